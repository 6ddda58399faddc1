// What the tick and the rest of the world need from text boxes and menus.
#pragma once

namespace scurry {

struct World;

// Before scripts run: the top menu takes its keys.
void controlMenus(World& world);

// Whether the top menu, if there is one, lets the tick go on and lets the player walk.
bool menusAllowGameplay(const World& world);
bool menusAllowPlayer(const World& world);

// After scripts run: opens the box that a script asked for, in a game that defers them.
void openRequestedTextBox(World& world);

// Before `controlHeroes`: if the player has control, the menu key runs the game's script for it or opens the main menu.
void controlMainMenuKey(World& world);

// After `controlHeroes`: the player picks a choice or advances the box.
void controlTextBox(World& world);

// At the end of a tick, even one that a menu has paused: reveals text and keeps each menu's cursor on an item.
void updateUi(World& world);

// Opens a box at once. Box 0 does nothing.
void showTextBox(World& world, int id);
bool textBoxIsOpen(const World& world);

// Shows a passage from its first page, without its actions.
void displayPassage(World& world, int id, int passage);

} // namespace scurry
