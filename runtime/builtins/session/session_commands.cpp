#include "runtime/builtins/session/session_commands.hpp"

#include "lang/vm/program.hpp"
#include "runtime/builtins/session/ending.hpp"

namespace scurry {
namespace {

void addEndingCommands(Builtins& builtins) {
    builtins.topic("Starting and ending");
    builtins.add("game over", {}, "Stops every script and leaves the game when this tick is over.",
                 [](World& world, Machine& machine) { return endPlayThrough(world, machine, Ending::GameOver); });
    builtins.add("reset game", {"arguments"},
                 "Stops every script and starts a new game, passing any arguments to its first script.",
                 [](World& world, Machine& machine, Rest arguments) {
                     return endPlayThrough(world, machine, Ending::Reset, arguments.values());
                 });
    builtins.add("launch game", {"name"},
                 "Plays a bundled game and waits for it to end. Only a bundled game may do so.",
                 [](EngineHost& host, std::string_view name) {
                     host.launch(name);
                     return Wait::ticks(1);
                 });
    builtins.add("_checkpoint", {}, "Does nothing. The OHRRPGCE's own tests mark with it where to take screenshots.",
                 [] {});
    builtins.add("was launched", {}, "Returns whether `game over` will go back to a launcher.",
                 [](EngineHost& host) { return host.wasLaunched(); });
}

int checkedScript(const Machine& machine, int script) {
    if (script > 0 && !machine.program().findScript(script))
        throw ScriptError("there is no script " + std::to_string(script));
    return script;
}

void addMapTrigger(Builtins& builtins, std::string_view getter, std::string_view setter, std::string_view what,
                   int MapSettings::* trigger) {
    builtins.property(
        getter, setter, {}, what,
        [=](World& world, Machine& machine) { return scriptIdOf(world, machine, world.map.settings.*trigger); },
        [=](World& world, Machine& machine, int script) {
            world.map.settings.*trigger = checkedScript(machine, script);
        });
}

void addTriggerCommands(Builtins& builtins) {
    builtins.topic("Triggers");
    addMapTrigger(builtins, "get each step script", "set each step script",
                  "the script that this map runs after each of the leader's steps: 0 for the game's, -1 for none.",
                  &MapSettings::eachStep);
    addMapTrigger(builtins, "get on keypress script", "set on keypress script",
                  "the script that this map runs while a key is down: 0 for the game's, -1 for none.",
                  &MapSettings::onKeypress);
    builtins.property(
        "get load script", "set load script", {}, "the script that runs when a save made from now on is loaded.",
        [](World& world, Machine& machine) { return scriptIdOf(world, machine, loadGameScript(world)); },
        [](World& world, Machine& machine, int script) {
            world.session.changedLoadScript = checkedScript(machine, script);
        });
    builtins.add("get current map autorun script", {}, "Returns the script that runs on entering this map.",
                 [](World& world, Machine& machine) { return scriptIdOf(world, machine, world.map.settings.autorun); });
    builtins.add("get current map autorun script argument", {}, "Returns what this map passes to its autorun script.",
                 [](World& world) { return world.map.settings.autorunArgument; });
}

} // namespace

void addSessionCommands(Builtins& builtins) {
    addEndingCommands(builtins);
    addTagCommands(builtins);
    addTriggerCommands(builtins);
    addSettingCommands(builtins);
    addSaveCommands(builtins);
    addSuspensionCommands(builtins);
    addTimeCommands(builtins);
    addTimerCommands(builtins);
}

} // namespace scurry
