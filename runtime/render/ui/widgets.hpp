// The pieces that text boxes and menus are made of.
#pragma once

#include "runtime/render/canvas.hpp"
#include "runtime/world/ui/dialogue.hpp"

namespace scurry {

struct Menu;
struct World;

void drawFrame(Canvas& canvas, const World& world, Rect area, int style, BoxFrame frame);

// Outlined, in the game's font.
void drawLabel(Canvas& canvas, const World& world, std::string_view text, Point corner, int colour);
void drawIcon(Canvas& canvas, const World& world, char icon, Point corner, int colour);

// 0 and 1 by turns, for a pointer that asks for the player's attention.
int nudge(const World& world);

// The colour of a selected item. It flashes if the theme has no pointer to mark it with.
int selectionColour(const World& world, bool disabled = false);

void drawTextBox(Canvas& canvas, const World& world);
void drawMenu(Canvas& canvas, const World& world, const Menu& menu, bool active);

} // namespace scurry
