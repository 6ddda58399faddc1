// The `scurry` command as a library.
#pragma once

#include "lang/vm/builtins.hpp"

namespace scurry {

// Those of the language, the engine and `scurry test`.
Builtins allCommands();

// Returns the exit status. Every subcommand also knows what `addCommands` adds; if that throws, the reason is shown.
int runCommandLine(int argc, const char* const* argv, const std::function<void(Builtins&)>& addCommands = {});

} // namespace scurry
