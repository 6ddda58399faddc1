#pragma once

namespace scurry {

class Builtins;

// The commands about the screen's size, backdrops, the master palette and fades.
void addScreenCommands(Builtins& builtins);

} // namespace scurry
