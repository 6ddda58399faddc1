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

} // namespace scurry
