// The `scurry` command as a library. A player with commands of its own adds them to `allCommands()` and passes that on.
#pragma once

#include "lang/vm/builtins.hpp"

namespace scurry {

Builtins allCommands();

// Returns the exit status.
int runCommandLine(int argc, const char* const* argv, Builtins builtins);

} // namespace scurry
