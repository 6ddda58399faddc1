#pragma once

namespace scurry {

class Builtins;

// Every command about slices, except those about text slices and walkers.
void addSliceCommands(Builtins& builtins);

} // namespace scurry
