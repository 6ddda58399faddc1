// How values are shown. HamsterSpeak has only integers, but a handle says what it stands for.
#pragma once

#include "lang/vm/machine.hpp"

namespace scurry::debug {

// A number, a string literal in quotes, or the start of an array.
std::string showValue(Machine& machine, Value value);

std::string showString(std::string_view latin1);

} // namespace scurry::debug
