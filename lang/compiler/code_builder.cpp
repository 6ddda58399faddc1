#include "lang/compiler/code_builder.hpp"

namespace scurry::compiler {
namespace {

bool isInvertible(Op op) {
    return op >= Op::IfEqual && op <= Op::IfNoBits;
}

} // namespace

Instruction inverted(Instruction jump) {
    if (jump.op == Op::IfLess || jump.op == Op::IfLessOrEqual)
        std::swap(jump.a, jump.b);
    // Each conditional jump is listed next to its opposite.
    const int first = static_cast<int>(Op::IfEqual);
    jump.op = static_cast<Op>(first + ((static_cast<int>(jump.op) - first) ^ 1));
    return jump;
}

void CodeBuilder::emit(Op op, int a, int b, int c, int d) {
    if (!reachable)
        return;
    program.code.push_back({op, a, b, c, d});
    program.origins.push_back(origin);
    reachable = fallsThrough(op);
}

void CodeBuilder::jump(Op op, Slot a, Slot b, Label target, Slot d) {
    labels[static_cast<int>(target)].used |= reachable;
    emit(op, a, b, static_cast<int>(target), d);
}

void CodeBuilder::jumpTable(Slot key, Value lowest, std::span<const Label> targets) {
    std::vector<std::int32_t> items;
    for (const Label target : targets)
        labels[items.emplace_back(static_cast<int>(target))].used |= reachable;
    emit(Op::Switch, key, list(items), lowest);
}

Label CodeBuilder::label() {
    labels.emplace_back();
    return static_cast<Label>(labels.size() - 1);
}

void CodeBuilder::bind(Label label) {
    const auto index = static_cast<int>(label);
    std::vector<Instruction>& code = program.code;
    if (position() > lastTarget && code.back().op == Op::Jump) {
        Instruction& before = code[code.size() - 2];
        const bool jumpsToNext = code.back().c == index;
        const bool isSkipped = position() - 1 > lastTarget && isInvertible(before.op) && before.c == index;
        if (isSkipped && !jumpsToNext) {
            before = inverted(before);
            before.c = code.back().c;
            // An endless loop is reported at its backward jump, which should be on the loop's own line.
            program.origins[code.size() - 2] = program.origins.back();
        }
        if (isSkipped || jumpsToNext) {
            code.pop_back();
            program.origins.pop_back();
            reachable = true;
        }
    }
    labels[index].position = position();
    if (labels[index].used) {
        reachable = true;
        lastTarget = position();
    }
}

void CodeBuilder::bindLoop(Label label) {
    labels[static_cast<int>(label)].position = lastTarget = position();
}

Slot CodeBuilder::constant(Value value) {
    const auto [entry, added] = constants.try_emplace(value, -1 - static_cast<Slot>(program.constants.size()));
    if (added)
        program.constants.push_back(value);
    return entry->second;
}

int CodeBuilder::list(std::span<const std::int32_t> items) {
    program.lists.push_back(static_cast<std::int32_t>(items.size()));
    program.lists.insert(program.lists.end(), items.begin(), items.end());
    return static_cast<int>(program.lists.size() - items.size());
}

void CodeBuilder::startScript() {
    labels.clear();
    scriptStart = lastTarget = position();
    reachable = true;
}

// A jump to a forward jump goes straight to the end of it.
int CodeBuilder::resolve(int label, int from) const {
    const int target = labels[label].position;
    const Instruction& there = program.code[target];
    return target > from && there.op == Op::Jump && there.c > target ? there.c : target;
}

void CodeBuilder::finishScript() {
    // Going backwards, the jumps that a forward jump leads to are already resolved.
    for (int at = position() - 1; at >= scriptStart; --at) {
        Instruction& instruction = program.code[at];
        if (isJump(instruction.op))
            instruction.c = resolve(instruction.c, at);
        if (instruction.op == Op::Jump && program.code[instruction.c].op == Op::Return)
            instruction = program.code[instruction.c];
        if (instruction.op == Op::Switch)
            for (int i = 0; i < program.lists[instruction.b - 1]; ++i)
                program.lists[instruction.b + i] = resolve(program.lists[instruction.b + i], at);
    }
}

} // namespace scurry::compiler
