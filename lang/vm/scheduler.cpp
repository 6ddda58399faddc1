// Which of a machine's fibres runs when.
#include "lang/vm/execution.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

bool hasEnded(const Fibre& fibre) {
    return fibre.state == Fibre::State::Ended;
}

} // namespace

Fibre Machine::startFibre(Value id, std::span<const Value> arguments, bool useDefaults) {
    const Script* script = code->findScript(id);
    if (script == nullptr)
        throw ScriptError(fmt::format("there is no script with the id {}", id));
    if (stack.size() + spawnedHandles.size() >= limits::fibres)
        throw ScriptError(fmt::format("at most {} scripts can be running at once", limits::fibres));

    Fibre fibre;
    fibre.position = script->entry;
    fibre.arguments = useDefaults ? script->defaults : std::vector<Value>(script->parameterCount);
    std::copy_n(arguments.begin(), std::min(arguments.size(), fibre.arguments.size()), fibre.arguments.begin());
    fibre.stack.assign(16, Program::rootCall);
    fibre.stackUsed = 1;
    stackValues += fibre.stack.size();
    return fibre;
}

void Machine::release(Fibre& fibre) {
    fibre.state = Fibre::State::Ended;
    stackValues -= std::exchange(fibre.stack, {}).size();
    fibre.stackUsed = 0;
    spawnedHandles.erase(std::exchange(fibre.handle, 0));
}

void Machine::trigger(Value script, std::span<const Value> arguments) {
    stack.push_back(startFibre(script, arguments, false));
}

Value Machine::spawn(Value script, std::span<const Value> arguments, Schedule schedule) {
    // Stopped scripts keep their place until the end of the tick.
    if (spawned.size() >= 4 * limits::fibres)
        throw ScriptError(fmt::format("at most {} scripts can be spawned in one tick", 3 * limits::fibres));
    Fibre& fibre = spawned.emplace_back(startFibre(script, arguments, true));
    do
        lastHandle = handles::fibre | ((lastHandle + 1) & handles::serialMask);
    while (!spawnedHandles.insert(lastHandle).second);
    fibre.handle = lastHandle;
    fibre.schedule = schedule;
    return lastHandle;
}

void Machine::runStack(Host& host, bool skipsWaits) {
    // A script that only made way for one that it triggered has no wait to poll.
    const auto isWaiting = [](const Fibre& fibre) {
        return fibre.state == Fibre::State::Waiting && (fibre.wait.polls || fibre.wait.ticksLeft > 0);
    };
    Execution execution(*this, host);
    ++stackPhase;
    for (bool mayRepeat = false; !stack.empty();) {
        Fibre& fibre = stack.back();
        if (hasEnded(fibre)) {
            release(fibre);
            stack.pop_back();
            mayRepeat = skipsWaits && !stack.empty() && !isWaiting(stack.back());
            continue;
        }
        if (isWaiting(fibre) && fibre.waitPhase == stackPhase && !std::exchange(mayRepeat, false))
            return;
        fibre.waitPhase = stackPhase;
        execution.advance(fibre);
    }
}

void Machine::runSpawned(Host& host, Schedule schedule) {
    if (spawned.empty())
        return;
    Execution execution(*this, host);
    const auto isOver = [this](Fibre& fibre) {
        if (hasEnded(fibre) || (anyStopped && !isRunning(fibre.handle)))
            release(fibre);
        return hasEnded(fibre);
    };
    bool anyEnded = false;
    for (std::size_t i = 0; i < spawned.size(); ++i) { // NOLINT(modernize-loop-convert): fibres add to it
        Fibre& fibre = spawned[i];
        if (fibre.schedule == schedule && !isOver(fibre))
            execution.advance(fibre);
        anyEnded = anyEnded || hasEnded(fibre);
    }
    if (anyEnded || anyStopped)
        std::erase_if(spawned, isOver);
    anyStopped = false;
}

Value Machine::evaluate(Host& host, Value script, std::span<const Value> arguments) {
    Execution execution(*this, host);
    Fibre fibre = startFibre(script, arguments, true);
    Value& result = execution.registers[code->scratchSlot()];
    execution.advance(fibre);
    if (hasEnded(fibre))
        return execution.returned ? result : 0;
    release(fibre);
    host.report({Severity::Error,
                 code->sources.place(code->origins[fibre.position].span),
                 "this script was run for its result, so it cannot wait",
                 {}});
    return 0;
}

void Machine::stop(Value fibre) {
    anyStopped = spawnedHandles.erase(fibre) > 0 || anyStopped;
}

void Machine::stopAll(Schedule schedule) {
    if (schedule == Schedule::WithGame)
        for (Fibre& fibre : stack)
            fibre.state = Fibre::State::Ended;
    for (const Fibre& fibre : spawned)
        if (fibre.schedule == schedule)
            stop(fibre.handle);
}

bool Machine::idle() const {
    return std::ranges::all_of(stack, hasEnded) && std::ranges::none_of(spawned, [this](const Fibre& fibre) {
               return fibre.schedule == Schedule::WithGame && isRunning(fibre.handle);
           });
}

Value Machine::topScript() const {
    if (stack.empty() || hasEnded(stack.back()))
        return 0;
    const bool isCurrent = running != nullptr && running->fibre == &stack.back();
    if (!isCurrent && stack.back().state == Fibre::State::New)
        return code->scriptAt(stack.back().position).id;
    return code->scripts[code->origins[isCurrent ? running->position : stack.back().position].script].id;
}

const Builtin* Machine::topWait() const {
    if (stack.empty() || stack.back().state != Fibre::State::Waiting)
        return nullptr;
    return code->commands[code->code[stack.back().position].c];
}

} // namespace scurry
