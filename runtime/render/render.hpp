#pragma once

#include "runtime/render/canvas.hpp"

namespace scurry {

struct World;

// Draws the whole frame, at the screen's size. Keeping the canvas from frame to frame saves allocating it.
void render(const World& world, Canvas& canvas);

} // namespace scurry
