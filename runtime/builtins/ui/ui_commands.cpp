#include "runtime/builtins/ui/ui_commands.hpp"

#include "runtime/builtins/ui/topics.hpp"

namespace scurry {

void addUiCommands(Builtins& builtins) {
    addPlotStringCommands(builtins);
    addTextSliceCommands(builtins);
    addThemeCommands(builtins);
    addTextBoxCommands(builtins);
    addMenuCommands(builtins);
    addMenuItemCommands(builtins);
}

} // namespace scurry
