#pragma once

namespace scurry {

class Builtins;

// Tells both tiers how to do the commonest of the engine's commands themselves. They must have been added.
void addShortcuts(Builtins& builtins);

} // namespace scurry
