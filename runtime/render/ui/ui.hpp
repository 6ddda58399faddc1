#pragma once

namespace scurry {

class Canvas;
struct World;

// Draws what lies above the slice tree: the text box, menus, the `show string` line and plotstrings.
void drawUi(Canvas& canvas, const World& world);

} // namespace scurry
