#pragma once

#include <vector>

namespace scurry {

class Builtins;
class Machine;
struct World;

// Strings on screen, text slices, the theme, text boxes and menus.
void addUiCommands(Builtins& builtins);

// The world cannot see the machine, so this copies in the visible strings and fills in the codes of a new text box
// and of menu captions. Call it at the end of every tick, before updateUi.
void copyScriptText(World& world, Machine& machine);

std::vector<int>* extraDataOfMenuItem(World& world, int handle);

} // namespace scurry
