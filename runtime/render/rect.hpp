#pragma once

#include "runtime/render/canvas.hpp"
#include "runtime/world/slices/slice_kinds.hpp"

namespace scurry {

struct World;

// Draws a box with its border, which may reach outside the area if it is a sprite.
void drawRect(Canvas& canvas, const World& world, const RectSlice& rect, Rect area);

} // namespace scurry
