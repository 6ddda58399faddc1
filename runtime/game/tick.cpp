#include "runtime/builtins/ui/ui_commands.hpp"
#include "runtime/game/state.hpp"
#include "runtime/world/map/tiles.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/ui/ui.hpp"
#include "runtime/world/walkers/steps.hpp"

namespace scurry {
namespace {

void queueKeypressScript(World& world, const Machine& machine) {
    const int script = scriptOrDefault(world.map.settings.onKeypress, world.assets->settings.scripts.onKeypress);
    if (script <= 0 || !world.input.anythingPressed())
        return;
    // Otherwise it would bury the waiting script on the very tick of the key that it is waiting for.
    const Builtin* wait = machine.topWait();
    if (!wait || (wait->name != "wait for key" && wait->name != "wait for scancode"))
        world.triggers.push_back({script});
}

// Runs the steps of one tick. A step that breaks a rule is reported, and the others still run.
class Steps {
public:
    Steps(State& state, EngineHost& host) : world(state.world), machine(state.machine), host(host) {}

    void run(const InputSample& input) {
        const int length = world.session.tickMicroseconds;
        world.input.update(input, world.session);
        if (!world.screen.fade.running()) {
            attempt(finishTravel);
            attempt(controlMenus);
            if (menusAllowGameplay(world))
                play();
            else
                countDown(true);
            attempt([&](World&) { copyScriptText(world, machine); });
            attempt(arrangeForDrawing);
            advanceTileAnimations(world.map, length);
            fadeInAfterTravel(world);
        }
        advanceFade(world);
        advanceAudio(world, length);
        world.session.playMicroseconds += length;
        ++world.session.tick;
    }

private:
    void attempt(auto step) {
        try {
            step(world);
        } catch (const std::runtime_error& error) {
            host.report({.message = error.what()});
        }
    }

    void play() {
        queueKeypressScript(world, machine);
        attempt([&](World&) { startTriggers(world, machine); });
        machine.runStack(host, world.session.preferences[Preference::SkippedWaits]);
        machine.runSpawned(host);
        attempt(openRequestedTextBox);
        attempt(carryOutTravelRequests);
        countDown(false);
        attempt(controlMainMenuKey);
        attempt(controlHeroes);
        attempt(controlTextBox);
        attempt(moveWalkers);
        attempt(moveSlices);
        for (Extension& extension : world.extensions.all)
            tickExtension(extension);
    }

    // A user's code may throw more than RuleError.
    void tickExtension(Extension& extension) {
        try {
            extension.type->tick(extension.state, world);
        } catch (const std::exception& error) {
            host.report({.message = std::string(extension.type->name) + ": " + error.what()});
        }
    }

    void countDown(bool inMenu) {
        attempt([&](World&) {
            countDownTimers(world, inMenu, [&](int id) -> std::string& { return machine.stringSlot(id); });
        });
    }

    static void arrangeForDrawing(World& world) {
        updateWalkerSlices(world);
        updateCamera(world);
        fitWalkersToView(world);
        autosortSlices(world);
        updateUi(world);
    }

    World& world;
    Machine& machine;
    EngineHost& host;
};

} // namespace

void tick(State& state, const InputSample& input, EngineHost& host) {
    Steps(state, host).run(input);
}

} // namespace scurry
