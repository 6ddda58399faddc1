#pragma once

namespace scurry {

class Builtins;

// The commands for the screen's resolution, backdrops, the master palette and fades.
void addScreenCommands(Builtins& builtins);

} // namespace scurry
