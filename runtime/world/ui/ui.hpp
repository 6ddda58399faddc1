// What the tick and the rest of the world need from text boxes and menus.
#pragma once

namespace scurry {

struct World;

// Step 1: the top menu takes its keys.
void controlMenus(World& world);

// Whether the top menu, if there is one, lets the tick go on and lets the player walk.
bool menusAllowGameplay(const World& world);
bool menusAllowPlayer(const World& world);

// The start of step 6, when the player has control: opens the main menu if its key is pressed.
void controlMainMenuKey(World& world);

// The end of step 6: the player picks a choice or advances the box.
void controlTextBox(World& world);

// Step 12, on every tick: reveals text and keeps each menu's cursor on an item.
void updateUi(World& world);

// Opens a box at once. `speaker` is the reference of the NPC that was spoken to, or 0. Box 0 does nothing.
void showTextBox(World& world, int id, int speaker = 0);
bool textBoxIsOpen(const World& world);

} // namespace scurry
