#pragma once

#include "lang/vm/call.hpp"

namespace scurry {

class Builtins;

// 0 is any player. Those above playerCount are allowed, as in the OHRRPGCE, and never press anything.
using PlayerNumber = InRange<0, 15>;

void addKeyCommands(Builtins& builtins);
void addMouseCommands(Builtins& builtins);
void addGamepadCommands(Builtins& builtins);

inline void addInputCommands(Builtins& builtins) {
    addKeyCommands(builtins);
    addMouseCommands(builtins);
    addGamepadCommands(builtins);
}

} // namespace scurry
