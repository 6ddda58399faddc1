#include "runtime/builtins/own_state.hpp"
#include "runtime/game/state.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/walkers/steps.hpp"

namespace scurry {
namespace {

// Gives the world that it replaces.
World replacePlayThrough(State& state, World world, const SavedMemory& memory) {
    state.machine.stopAll();
    state.machine.restore(memory);
    world.random = state.world.random;
    world.input.keys = state.world.input.keys;
    return std::exchange(state.world, std::move(world));
}

} // namespace

World emptyWorld(std::shared_ptr<const Assets> assets, const Builtins& builtins) {
    World world{.assets = std::move(assets), .extensions = freshExtensions(builtins)};
    applySettings(world);
    resetScreen(world);
    resetSlices(world);
    return world;
}

void restoreWorld(World& world) {
    applySettings(world);
    restoreInput(world);
    restoreAudio(world);
    restoreScreen(world);
    restoreSlices(world);
    restoreMap(world);
    restoreWalkers(world);
    restoreCamera(world);
}

void startNewGame(State& state, const Game& game) {
    const World old = replacePlayThrough(state, emptyWorld(game.assets, *game.program->builtins), {});
    World& world = state.world;
    if (old.session.preferences[Preference::KeepMusicOnLoad]) {
        world.audio.song = old.audio.song;
        world.audio.songSerial = old.audio.songSerial;
    }
    world.triggers.push_back({game.firstScript, old.session.restartArguments});
    startWalkers(world);
}

void startSavedGame(State& state, World savedWorld, const SavedMemory& savedMemory) {
    const World old = replacePlayThrough(state, std::move(savedWorld), savedMemory);
    World& world = state.world;
    world.triggers.push_back({loadGameScript(world), old.session.restartArguments});
    queueAutorun(world);
}

} // namespace scurry
