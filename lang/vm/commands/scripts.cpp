#include "lang/text/text.hpp"
#include "lang/vm/commands/commands.hpp"
#include "lang/vm/execution.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

// What `spawn script` returned, or 0 for none.
struct Spawned {
    Value handle;
};

} // namespace

template <>
struct Argument<Spawned> {
    static Spawned from(Call&, Value value) {
        if (value != 0 && !handles::is(handles::fibre, value))
            throw ScriptError(fmt::format("{} is not a handle from `spawn script`", value));
        return {value};
    }
};

void addScriptCommands(Builtins& builtins) {
    builtins.topic("Running scripts");
    builtins.add("noop", {}, "Does nothing.", [] {});
    builtins.add("wait", {"ticks"}, "Pauses the script for a number of ticks.",
                 [](int ticks) { return Wait::ticks(ticks); });
    builtins.addInstruction("run script by id", {"script", "arguments"},
                            "Calls the script @name and returns its result. Missing arguments are 0.", Op::CallById,
                            "vr");
    builtins.add(
        "spawn script", {"script", "arguments"},
        "Starts the script @name beside this one, later in this tick. Returns a handle to it.",
        [](Machine& machine, int script, Rest arguments) { return machine.spawn(script, arguments.values()); });
    builtins.add("script is running", {"handle"}, "Returns whether a spawned script has yet to end.",
                 [](Machine& machine, Spawned script) { return machine.isRunning(script.handle); });
    builtins.add("wait for script", {"handle"}, "Pauses until a spawned script has ended, unless it already has.",
                 [](Call& call, Machine& machine, Spawned script) {
                     if (script.handle != 0 && script.handle == static_cast<Execution&>(call).fibre->handle)
                         throw ScriptError("a script cannot wait for itself");
                     return machine.isRunning(script.handle) ? Wait::until(false) : Wait::none();
                 });
    builtins.add("stop script", {"handle"}, "Ends a spawned script where it is. A script may stop itself.",
                 [](Machine& machine, Spawned script) {
                     machine.stop(script.handle);
                     return Wait::none();
                 });
    builtins.add("get script name", {"string", "script"}, "Sets a string to the name of the script @name.",
                 [](Machine& machine, StringSlot string, int id) {
                     const Script* script = machine.program().findScript(id);
                     if (script == nullptr)
                         throw ScriptError(fmt::format("there is no script with the id {}", id));
                     string.assign(toLatin1(nameKey(script->name)));
                 });
    builtins.add("get calling script id", {"depth"},
                 "Returns the id of the script that called this one, or of one further up, or 0.",
                 [](Call& call, InRange<1, INT32_MAX> depth) { return call.callingScript(depth); });
}

} // namespace scurry
