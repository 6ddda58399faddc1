// Lines, ellipses, grids and borders. However large, only the part inside the clip takes time.
#pragma once

#include "runtime/render/canvas.hpp"
#include "runtime/world/graphics/sprite_sheet.hpp"

namespace scurry {

// Includes both ends.
void drawLine(Canvas& canvas, Point from, Point offset, Pixel colour);

// A transparent colour leaves that part out.
void drawEllipse(Canvas& canvas, Rect area, Pixel border, Pixel fill);

// An outline, and lines along the top and left of each cell.
void drawGrid(Canvas& canvas, Rect area, Size cell, Size cellCount, Pixel colour);

// A frame of 16 pieces, centred on the edges of the area and numbered in reading order.
void drawBorder(Canvas& canvas, Rect area, const SpriteSheet& pieces);

} // namespace scurry
