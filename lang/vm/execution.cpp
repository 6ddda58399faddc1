#include "lang/vm/execution.hpp"

#include "lang/vm/arithmetic.hpp"
#include "lang/vm/linked_code.hpp"
#include "lang/vm/observer.hpp"

#include <array>
#include <numeric>

#include <fmt/format.h>

namespace scurry {
namespace {

Array& arrayFor(Execution& execution, int at) {
    const Step& step = execution.steps[at];
    const Value handle = execution.registers[step.b];
    Array& array = execution.machine.array(execution.host, handle);
    step.metExtraData |= !handles::is(handles::array, handle);
    return array;
}

} // namespace

Execution::Execution(Machine& machine, Host& host)
    : Call{machine, host, machine.registers.data() + machine.program().constants.size()}, program(machine.program()),
      linked(*machine.linked), steps(linked.steps.data()), lists(program.lists.data()), interrupt(&host.interrupt),
      strings(machine.strings.data()) {
    if (machine.running != nullptr)
        throw ScriptError("a command cannot run scripts itself; trigger or spawn them instead");
    machine.running = this;
}

Execution::~Execution() {
    machine.running = nullptr;
}

void Execution::advance(Fibre& next) {
    fibre = &next;
    top = next.stack.data() + next.stackUsed;
    stackEnd = next.stack.data() + next.stack.size();

    position = next.position;
    if (host.observer != nullptr)
        host.observer->beginTurn(*this);

    int start = paused;
    if (next.state == Fibre::State::New) {
        std::ranges::copy(next.arguments, registers + program.scriptAt(next.position).firstSlot);
        // Polling here stops scripts that start each other without end.
        if (!*interrupt || serveInterrupt(next.position))
            start = next.position;
    } else if (next.state == Fibre::State::Waiting && waitIsOver()) {
        start = returnTo(next.wait.result);
    }
    resumed = start != paused;
    if (resumed)
        interpret(*this, start);
    resumed = false;

    next.stackUsed = static_cast<int>(top - next.stack.data());
    if (host.observer != nullptr)
        host.observer->endTurn(*this);
    if (next.state == Fibre::State::Ended)
        machine.release(next);
    fibre = nullptr;
}

bool Execution::waitIsOver() {
    if (!fibre->wait.polls)
        return --fibre->wait.ticksLeft <= 0;

    std::array<Slot, limits::arguments + 1> slots{static_cast<Slot>(fibre->arguments.size())};
    std::iota(slots.begin() + 1, slots.begin() + 1 + slots[0], 0);
    const Instruction& instruction = program.code[position];
    const Builtin& command = *program.commands[instruction.c];
    // While the command runs, the stack must be as it was at the first call, for the sake of the call chain.
    const int pushed = program.callsites[instruction.d].savedCount + 1;
    Value* const real = std::exchange(registers, fibre->arguments.data());
    top -= pushed;
    wait = {};
    poll.count = ++fibre->poll.count;
    command.thunk(*this, command, &slots[1]);
    poll = {};
    top += pushed;
    registers = real;
    fibre->wait = wait;
    return wait.ticksLeft <= 0 && !wasStopped();
}

bool Execution::wasStopped() const {
    return fibre->state == Fibre::State::Ended ||
           (machine.anyStopped && fibre->handle != 0 && !machine.isRunning(fibre->handle));
}

bool Execution::growStack(int at, int count) {
    const std::size_t used = top - fibre->stack.data();
    const std::size_t size = std::min<std::size_t>(2 * (used + count), limits::fibreStack);
    const std::size_t total = machine.stackValues + size - fibre->stack.size();
    if (used + count > size || total > limits::allStacks) {
        report(at, "calls are nested too deeply, so the script was stopped; is this endless recursion?");
        fibre->state = Fibre::State::Ended;
        return false;
    }
    machine.stackValues = total;
    fibre->stack.resize(size);
    top = fibre->stack.data() + used;
    stackEnd = fibre->stack.data() + size;
    return true;
}

bool Execution::serveInterrupt(int at) {
    host.interrupt = false;
    movedStorage = true;
    position = at;
    if (host.keepRunning([&](std::string message) { return describe(at, std::move(message)); }) && !wasStopped())
        return true;
    fibre->state = Fibre::State::Ended;
    return false;
}

bool Execution::pushCall(int at) {
    const Callsite& site = program.callsites[program.code[at].d];
    if (!reserve(at, site.savedCount + 1))
        return false;
    for (int i = 0; i < site.savedCount; ++i)
        *top++ = registers[site.firstSaved + i];
    *top++ = at;
    return true;
}

int Execution::returnTo(Value result) {
    const int at = *--top;
    const Instruction& call = program.code[at];
    const Callsite& site = program.callsites[call.d];
    for (int i = site.savedCount; i-- > 0;)
        registers[site.firstSaved + i] = *--top;
    registers[call.a] = result;
    return at + 1;
}

int Execution::callWaitingCommand(int at) {
    const Instruction& instruction = program.code[at];
    const Builtin& command = *program.commands[instruction.c];
    const std::size_t stackBefore = machine.stack.size();
    position = at;
    wait = {};
    command.thunk(*this, command, lists + instruction.b);
    if (wasStopped()) {
        fibre->state = Fibre::State::Ended;
        return paused;
    }
    if (wait.ticksLeft <= 0 && !wait.polls && machine.stack.size() == stackBefore) {
        registers[instruction.a] = wait.result;
        return at + 1;
    }
    if (!pushCall(at))
        return paused;
    if (wait.polls) {
        fibre->arguments.clear();
        for (const Slot slot : program.list(instruction.b))
            fibre->arguments.push_back(registers[slot]);
    }
    fibre->state = Fibre::State::Waiting;
    fibre->position = at;
    fibre->wait = wait;
    fibre->poll = {};
    return paused;
}

int Execution::runSlowly(int at) noexcept {
    const auto [op, a, b, c, d] = program.code[at];
    Value* const r = registers;
    try {
        switch (op) {
        case Op::CallById:
            report(at, fmt::format("run script by id: there is no script with the id {}", r[lists[b]]));
            r[a] = -1;
            break;
        case Op::Command:
            position = at;
            r[a] = program.commands[c]->thunk(*this, *program.commands[c], lists + b);
            break;
        case Op::WaitingCommand: return callWaitingCommand(at);
        case Op::End:
            fibre->state = Fibre::State::Ended;
            returned = true;
            return paused;
        case Op::Fail: report(at, std::string(machine.text(r[a]))); break;
        case Op::ReadGlobal: r[a] = machine.global(compute(Op::Add, r[b], r[c])); break;
        case Op::WriteGlobal: machine.global(compute(Op::Add, r[b], r[c])) = r[a]; break;
        case Op::ReadCharacter: r[a] = characterAt(machine.text(r[b]), r[c]); break;
        case Op::WriteCharacter: setCharacter(machine.stringSlot(r[b]), r[c], r[a]); break;
        case Op::StringLength: r[a] = static_cast<Value>(machine.text(r[b]).size()); break;
        case Op::AddElement: {
            Array& array = arrayFor(*this, at);
            machine.resize(array, std::ssize(array) + 1);
            array.back() = r[c];
            r[a] = static_cast<Value>(array.size());
            break;
        }
        case Op::AddCharacter: {
            StringSlot string(r[b], machine.stringSlot(r[b]));
            const bool isCharacter = r[c] >= 0 && r[c] <= 255;
            if (isCharacter)
                string.append(static_cast<char>(r[c]));
            r[a] = isCharacter ? static_cast<Value>(string.text().size()) : 0;
            break;
        }
        case Op::ArrayLength: r[a] = static_cast<Value>(arrayFor(*this, at).size()); break;
        case Op::ReadElement:
        case Op::WriteElement: {
            Array& array = arrayFor(*this, at);
            Value& element = array[elementPosition(array, r[c])];
            op == Op::ReadElement ? r[a] = element : element = r[a];
            break;
        }
        default:
            if (const char* fault = arithmeticFault(op, r[b], r[c]))
                throw ScriptError(fault);
            r[a] = compute(op, r[b], r[c]);
        }
    } catch (const std::exception& error) {
        // Arithmetic and elements are usually written with operators, so they go without a command's name.
        const auto& commands = program.builtins->all();
        const auto command = std::ranges::find(commands, std::optional(op), &Builtin::instruction);
        const bool isNamed = !isArithmetic(op) && !accessesArray(op) && command != commands.end();
        report(at, isNamed ? fmt::format("{}: {}", command->name, error.what()) : error.what());
        if (infoOf(op).operands[0] == 'w')
            r[a] = 0;
    }
    return at + 1;
}

} // namespace scurry
