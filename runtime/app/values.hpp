// How the debugger and the window show values.
// HamsterSpeak has only integers, but a handle says what it stands for.
#pragma once

#include "lang/vm/machine.hpp"

namespace scurry {

// A number, a string literal in quotes, or the start of an array.
std::string showValue(Machine& machine, Value value);

std::string showString(std::string_view latin1);

} // namespace scurry
