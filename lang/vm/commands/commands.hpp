// The commands that need no engine, one file a topic.
#pragma once

#include "lang/vm/builtins.hpp"

namespace scurry {

void addMathCommands(Builtins& builtins);
void addStringCommands(Builtins& builtins);
void addArrayCommands(Builtins& builtins);
void addScriptCommands(Builtins& builtins);
void addTraceCommands(Builtins& builtins);

// `format` with each of %d, %s, %c, %x, %o and %b replaced by the next value, and %% by %.
std::string formatString(const Machine& machine, std::string_view format, Rest values);

} // namespace scurry
