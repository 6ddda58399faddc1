#pragma once

namespace scurry {

class Builtins;

// Tells native code how to do the commonest of the engine's commands itself. They must have been added.
void addShortcuts(Builtins& builtins);

} // namespace scurry
