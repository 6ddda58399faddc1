#pragma once

#include "runtime/render/canvas.hpp"

namespace scurry {

struct World;

// Draws the layer at that position in MapData::layers, or with -1 the overhead tiles. `origin` is where the map's top
// left corner is on the canvas. The time it takes depends on the size of the canvas, not of the map.
void drawMapLayer(Canvas& canvas, const World& world, int position, Point origin, const DrawStyle& style = {});

// Calls `found` with some areas of the canvas in which that would hide all that is beneath.
void findOpaqueParts(const Canvas& canvas, const World& world, int position, Point origin, const DrawStyle& style,
                     const std::function<void(Rect)>& found);

} // namespace scurry
