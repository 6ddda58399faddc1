// All of a game in play as one copyable value, and the steps from one such value to the next.
#pragma once

#include "runtime/builtins/engine_host.hpp"
#include "runtime/game/game.hpp"

namespace scurry {

struct State {
    World world;
    Machine machine;
};

// A new game, before its first tick.
State newGame(const Game& game, MachineOptions options);

// One tick. `host.world` must be the state's. What the tick ends the play-through with is left in Session::ending.
void tick(State& state, const InputSample& input, EngineHost& host);

// Replaces the play-through with a new one or a saved one. Drivers, the dice and the keys that are held carry on.
void restartGame(State& state, const Game& game);
void resumeGame(State& state, World savedWorld, const SavedMemory& savedMemory);

} // namespace scurry
