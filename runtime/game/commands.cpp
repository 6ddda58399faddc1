#include "runtime/builtins/audio/audio_commands.hpp"
#include "runtime/builtins/input/input_commands.hpp"
#include "runtime/builtins/map/map_commands.hpp"
#include "runtime/builtins/screen/screen_commands.hpp"
#include "runtime/builtins/session/session_commands.hpp"
#include "runtime/builtins/shortcuts.hpp"
#include "runtime/builtins/slices/slice_commands.hpp"
#include "runtime/builtins/ui/ui_commands.hpp"
#include "runtime/builtins/walkers/walker_commands.hpp"
#include "runtime/game/game.hpp"

namespace scurry {

void addEngineCommands(Builtins& builtins) {
    addSessionCommands(builtins);
    addInputCommands(builtins);
    addWalkerCommands(builtins);
    addMapCommands(builtins);
    addSliceCommands(builtins);
    addScreenCommands(builtins);
    addUiCommands(builtins);
    addAudioCommands(builtins);
    addShortcuts(builtins);
}

} // namespace scurry
