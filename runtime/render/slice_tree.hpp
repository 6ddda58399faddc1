#pragma once

namespace scurry {

class Canvas;
struct World;

void drawSlices(Canvas& canvas, const World& world);

} // namespace scurry
