// How the debugger and the window show values.
// HamsterSpeak has only integers, but a handle says what it stands for.
#pragma once

#include "runtime/game/state.hpp"

namespace scurry {

// A number, a string literal in quotes, the start of an array, or a slice's handle and what that slice is.
std::string showValue(State& state, Value value);

// What tells a slice from others, in Latin-1: its lookup name, and its text, picture or type. Either may be empty.
std::string nameOf(const World& world, const Slice& slice);
std::string contentOf(const World& world, const Slice& slice);

std::string showString(std::string_view latin1);

} // namespace scurry
