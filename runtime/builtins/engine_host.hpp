// How the engine's commands reach the world: by taking a World& parameter.
#pragma once

#include "lang/vm/builtins.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

// The host of every machine that runs the engine's commands.
class EngineHost : public Host {
public:
    World* world = nullptr;
};

template <>
struct Context<World> {
    static World& from(Call& call) { return *static_cast<EngineHost&>(call.host).world; }
};

// The id by which scripts know a Trigger::script. 0 and negative numbers stay as they are.
Value scriptIdOf(const World& world, const Machine& machine, int script);

// Puts the world's queued triggers from position `first` on onto the script stack. The tick does this for all of them;
// a command that causes a trigger does it for its own and returns Wait::none(), so that the script starts at once.
void startTriggers(World& world, Machine& machine, std::size_t first = 0);

} // namespace scurry
