// The parts of addUiCommands, one to a file.
#pragma once

namespace scurry {

class Builtins;

void addPlotStringCommands(Builtins& builtins);
void addTextSliceCommands(Builtins& builtins);
void addThemeCommands(Builtins& builtins);
void addTextBoxCommands(Builtins& builtins);
void addMenuCommands(Builtins& builtins);
void addMenuItemCommands(Builtins& builtins);

} // namespace scurry
