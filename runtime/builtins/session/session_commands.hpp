#pragma once

namespace scurry {

class Builtins;

// The commands that concern the play-through as a whole. It calls those below.
void addSessionCommands(Builtins& builtins);

void addSaveCommands(Builtins& builtins);
void addSettingCommands(Builtins& builtins);
void addSuspensionCommands(Builtins& builtins);
void addTagCommands(Builtins& builtins);
void addTimeCommands(Builtins& builtins);
void addTimerCommands(Builtins& builtins);

} // namespace scurry
