#pragma once

#include "runtime/render/canvas.hpp"

namespace scurry {

struct Slice;
struct World;

DrawStyle blendingOf(const Slice& slice);

// Draws them on black, in place of all that was on the canvas.
void drawSlices(Canvas& canvas, const World& world);

} // namespace scurry
