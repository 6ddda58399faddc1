// Moves a world onto assets that the author has edited.
#pragma once

#include <memory>

namespace scurry {

struct Assets;
struct World;

// The world as it is with `edited` in place of its own assets, which may be any earlier edition of the same game.
// What the author has changed between the two shows, and everything else stays as play has left it. Call it between
// ticks. Throws RuleError, saying why, if the world cannot go on.
World carryOver(World world, std::shared_ptr<const Assets> edited);

} // namespace scurry
