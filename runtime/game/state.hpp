// All of a game in play as one copyable value, and the steps from one such value to the next.
#pragma once

#include "runtime/builtins/engine_host.hpp"
#include "runtime/game/game.hpp"

#include <utility>

namespace scurry {

struct State {
    World world;
    Machine machine;
};

// A world with the game's settings and nothing in it, for a new game or a saved one to fill.
World emptyWorld(std::shared_ptr<const Assets> assets, const Builtins& builtins);

// Checks a world that was read from a save, and rebuilds what follows from it. Throws RuleError if it is damaged.
void restoreWorld(World& world);

// One tick. `host.world` must be the state's. What the tick ends the play-through with is left in Session::ending.
void tick(State& state, const InputSample& input, EngineHost& host);

// These replace the play-through with a new one or a saved one. Drivers, the dice and the keys that are held carry on.
void startNewGame(State& state, const Game& game);
void startSavedGame(State& state, World savedWorld, const SavedMemory& savedMemory);

} // namespace scurry
