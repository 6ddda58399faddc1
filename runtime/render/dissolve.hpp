#pragma once

#include "runtime/render/canvas.hpp"
#include "runtime/world/slices/slice_kinds.hpp"

namespace scurry {

// Draws a frame part of the way through a dissolve. The style may flip it, but not diagonally.
void drawDissolved(Canvas& canvas, const Image& image, Rect frame, Point corner, const DrawStyle& style,
                   const Dissolve& dissolve);

} // namespace scurry
