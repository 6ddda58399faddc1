// The commands for heroes, NPCs and doors.
#pragma once

namespace scurry {

class Builtins;

void addWalkerCommands(Builtins& builtins);

// Its parts.
void addHeroMovementCommands(Builtins& builtins);
void addPartyCommands(Builtins& builtins);
void addNpcCommands(Builtins& builtins);
void addNpcMovementCommands(Builtins& builtins);
void addPathfindingCommands(Builtins& builtins);
void addDoorCommands(Builtins& builtins);
void addWalkerSliceCommands(Builtins& builtins);

} // namespace scurry
