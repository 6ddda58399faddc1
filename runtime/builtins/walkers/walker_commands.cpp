#include "runtime/builtins/walkers/walker_commands.hpp"

namespace scurry {

void addWalkerCommands(Builtins& builtins) {
    addHeroMovementCommands(builtins);
    addPartyCommands(builtins);
    addNpcCommands(builtins);
    addNpcMovementCommands(builtins);
    addPathfindingCommands(builtins);
    addDoorCommands(builtins);
    addWalkerSliceCommands(builtins);
}

} // namespace scurry
