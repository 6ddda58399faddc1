#include "lang/vm/inspection.hpp"

#include "lang/text/text.hpp"
#include "lang/vm/execution.hpp"

namespace scurry {
namespace {

// Pops a fibre's calls without disturbing it, and follows where each slot's value is as they are popped.
class Unwinder {
public:
    Unwinder(const Program& program, Value* registers, Value* top) : program(program), registers(registers), top(top) {}

    // Returns the position of the call.
    int pop() {
        const int at = *--top;
        const Callsite& site = program.callsites[program.code[at].d];
        top -= site.savedCount;
        for (int i = 0; i < site.savedCount; ++i)
            saved[site.firstSaved + i] = top + i;
        return at;
    }

    Frame frameAt(int position, bool isInCall) const {
        const Script& script = program.scriptAt(position);
        Frame frame{&script, position};
        addLocals(frame, script);
        if (isInCall) {
            const Callsite& site = program.callsites[program.code[position].d];
            const auto firstTemporary = static_cast<Slot>(script.firstSlot + script.variables.size());
            for (Slot slot = firstTemporary; slot < site.firstSaved + site.savedCount; ++slot)
                frame.held.push_back(*find(slot));
        }
        return frame;
    }

private:
    Value* find(Slot slot) const {
        const auto found = saved.find(slot);
        return found == saved.end() ? registers + slot : found->second;
    }

    void addLocals(Frame& frame, const Script& script) const {
        const auto inner = std::ssize(frame.locals);
        for (Slot slot = script.firstSlot; const std::string& name : script.variables) {
            const auto hides = [&](const Local& local) { return nameKey(local.name) == nameKey(name); };
            if (std::none_of(frame.locals.begin(), frame.locals.begin() + inner, hides))
                frame.locals.push_back({name, find(slot)});
            ++slot;
        }
        if (script.parent >= 0)
            addLocals(frame, program.scripts[script.parent]);
    }

    const Program& program;
    Value* registers;
    Value* top;
    std::unordered_map<Slot, Value*> saved;
};

} // namespace

std::vector<Fibre*> Inspector::fibres() const {
    std::vector<Fibre*> all;
    for (auto* group : {&machine.stack, &machine.spawned})
        for (Fibre& fibre : *group)
            if (fibre.state != Fibre::State::Ended && (fibre.handle == 0 || machine.isRunning(fibre.handle)))
                all.push_back(&fibre);
    return all;
}

Fibre* Inspector::running() const {
    return machine.running != nullptr ? machine.running->fibre : nullptr;
}

std::vector<Frame> Inspector::frames(Fibre& fibre, std::size_t most) const {
    const Program& program = machine.program();
    const bool isPaused = &fibre != running() || !machine.running->resumed;
    std::vector<Frame> all;
    if (isPaused && fibre.state == Fibre::State::Ended)
        return all;
    if (isPaused && fibre.state == Fibre::State::New) {
        Frame& frame = all.emplace_back(Frame{&program.scriptAt(fibre.position), fibre.position});
        for (std::size_t i = 0; i < fibre.arguments.size(); ++i)
            frame.locals.push_back({frame.script->variables[i], &fibre.arguments[i]});
        return all;
    }

    Unwinder unwinder(program, &machine.global(0),
                      isPaused ? fibre.stack.data() + fibre.stackUsed : machine.running->top);
    if (!isPaused)
        all.push_back(unwinder.frameAt(machine.running->position, false));
    for (int at = 0; all.size() < most && (at = unwinder.pop()) != Program::rootCall;)
        all.push_back(unwinder.frameAt(at, true));
    return all;
}

} // namespace scurry
