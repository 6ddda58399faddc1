#pragma once

#include "runtime/builtins/engine_host.hpp"

namespace scurry {

// Stops the game's scripts, the caller among them, and has the play-through end once this tick is over.
inline Wait endPlayThrough(World& world, Machine& machine, Ending ending, std::vector<int> arguments = {}) {
    world.session.ending = ending;
    world.session.restartArguments = std::move(arguments);
    machine.stopAll();
    return Wait::ticks(1);
}

} // namespace scurry
