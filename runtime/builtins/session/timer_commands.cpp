#include "runtime/builtins/engine_host.hpp"
#include "runtime/builtins/session/session_commands.hpp"

namespace scurry {

template <>
struct Argument<Timer> {
    static Timer& from(Call& call, Value id) { return Context<World>::from(call).timers.at(id); }
};

namespace {

void setTimer(Machine& machine, Timer& timer, int count, int speed, int trigger,
              InRange<-1, limits::stringSlots - 1> string, int flags) {
    constexpr int unchanged = -1;
    constexpr int defaultSpeed = 18;
    timer.fired = false;
    if (count >= 0) {
        timer.count = count;
        timer.ticks = 0;
    }
    if (speed >= 0)
        timer.speed = speed;
    else if (timer.speed == 0)
        timer.speed = defaultSpeed;
    if (trigger != unchanged && trigger != timer.trigger) {
        timer.trigger = trigger;
        timer.arguments.reset();
    }
    if (string != unchanged)
        timer.string = string;
    if (flags != unchanged)
        timer.flags = flags;
    if (timer.string >= 0)
        machine.stringSlot(timer.string) = timer.text();
}

void setTimerArguments(Timer& timer, Rest arguments) {
    if (timer.trigger <= 0)
        throw ScriptError("this timer runs no script: give it one with `set timer` first");
    timer.arguments = arguments.values();
}

} // namespace

void addTimerCommands(Builtins& builtins) {
    builtins.topic("Timers");
    builtins.add("set timer", {"id", "count", "speed", "trigger", "string", "flags"},
                 "Starts a timer that counts down every `speed` ticks and runs `trigger` on passing 0. "
                 "-1 keeps a setting as it is.",
                 setTimer);
    builtins.add("set timer args", {"id", "arguments"},
                 "Sets what a timer passes to its script in place of its number.", setTimerArguments);
    builtins.add("stop timer", {"id"}, "Stops a timer and keeps its count.", [](Timer& timer) { timer.speed = 0; });
    builtins.add("read timer", {"id"}, "Returns a timer's count, which is -1 once it has fired.",
                 [](Timer& timer) { return timer.count; });
    builtins.add("allocate timers", {"count"}, "Sets how many timers there are. A new game has 16.",
                 [](World& world, InRange<0, Timers::most> count) { world.timers.all.resize(count); });
}

} // namespace scurry
