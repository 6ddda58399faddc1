// Calls, what they must save, and inlining.
#include "lang/compiler/emitter.hpp"

namespace scurry::compiler {
namespace {

constexpr int noScript = -1;

// The value of a body that is nothing but `return(value)`.
const Node* onlyResult(const Node& body) {
    const bool returns = body.children.size() == 1 && (body[0].is(NodeKind::Return) || body[0].is(NodeKind::Exit));
    return returns && body[0].children.size() == 1 ? &body[0][0] : nullptr;
}

} // namespace

bool Emitter::isAncestor(int ancestor, int script) const {
    while (script >= 0 && program.scripts[script].parent != ancestor)
        script = program.scripts[script].parent;
    return script >= 0;
}

// While the callee runs, another call may use the slots of this script and of those that it is nested in. All are
// saved, except those of the scripts whose variables the callee itself shares.
int Emitter::callsite(int callee, Slot liveTop) {
    if (callee != noScript && !unit.scripts[callee].mayWait && unit.scripts[callee].cycle != unit.scripts[owner].cycle)
        return 0;
    Slot first = liveTop;
    for (int script = owner; script >= 0 && !isAncestor(script, callee); script = program.scripts[script].parent)
        first = program.scripts[script].firstSlot;
    program.callsites.push_back({first, liveTop - first, active.result, countedLoop});
    return static_cast<int>(program.callsites.size()) - 1;
}

Slot Emitter::call(const Node& node, Slot wanted) {
    if (node.is(NodeKind::CallScript) && shouldInline(node))
        return inlinedValue(node, wanted);

    const Slot mark = top;
    std::array<Slot, limits::arguments> storage{};
    const std::span slots(storage.data(), node.children.size());
    operands(node.children, slots.data());
    at(node);
    if (node.is(NodeKind::Fail)) {
        code.emit(Op::Fail, code.constant(node.value));
        top = mark;
        return moveTo(wanted, code.constant(0));
    }

    if (node.is(NodeKind::CallScript)) {
        // Arguments are copied in order, so in a recursive call one may be a parameter that is already overwritten.
        const Slot parameters = program.scripts[node.value].firstSlot;
        if (node.value == owner || isAncestor(node.value, owner))
            for (int i = 0; i < std::ssize(slots); ++i)
                if (slots[i] >= parameters && slots[i] < parameters + i)
                    slots[i] = moveTo(allocate(), slots[i]);
        program.lists.push_back(0);
    }
    const int list = code.list(slots);
    const Slot result = produce(wanted, mark);
    if (node.is(NodeKind::CallScript))
        code.emit(Op::Call, result, list, node.value, callsite(node.value, mark));
    else if (node.is(NodeKind::CallById))
        code.emit(Op::CallById, result, list, 0, callsite(noScript, mark));
    else if (program.commands[node.value]->waits)
        code.emit(Op::WaitingCommand, result, list, node.value, callsite(noScript, mark));
    else
        code.emit(Op::Command, result, list, node.value);
    return result;
}

// A script that waits keeps its own call, so a fibre's stack always shows where it is. A recursive one is inlined
// once in its own cycle, which halves its calls.
bool Emitter::shouldInline(const Node& call) const {
    constexpr int deepest = 4;
    const ScriptUnit& callee = unit.scripts[call.value];
    const ScriptUnit& caller = unit.scripts[owner];
    const int largest = callee.recursive ? 64 : loopDepth > 0 ? 300 : caller.recursive ? 160 : 32;
    if (callee.recursive &&
        (callee.cycle != caller.cycle || inlineDepth > 0 || program.scripts[call.value].parent >= 0))
        return false;
    return !callee.mayWait && callee.subscripts.empty() && callee.body->size <= std::min(largest, inlineBudget) &&
           callee.body->depth <= 32 && inlineDepth < deepest;
}

// Gives the callee's variables temporaries, except that a parameter which nothing changes is just its argument.
// Returns the caller, for leaveInlined.
Emitter::Activation Emitter::enterInlined(const Node& call) {
    const ScriptUnit& callee = unit.scripts[call.value];
    const bool sharesLocals = program.scripts[call.value].parent >= 0;
    const Slot mark = top;
    std::array<Slot, limits::arguments> arguments{};
    operands(call.children, arguments.data(), callee.body->effects & (sharesLocals ? ~0 : ChangesGlobals));
    at(call);
    Slots hidden;
    for (std::size_t i = 0; i < callee.variables.size(); ++i) {
        const Variable& variable = unit.variables[callee.variables[i]];
        Slot& slot = slotOf[callee.variables[i]];
        if (callee.recursive)
            hidden.push_back(slot);
        if (i >= call.children.size())
            slot = variable.readsInitialZero ? moveTo(allocate(), code.constant(0)) : allocate();
        else if (variable.changed && (arguments[i] < mark || arguments[i] >= top))
            slot = moveTo(allocate(), arguments[i]);
        else
            slot = arguments[i];
    }
    inlineBudget -= callee.body->size;
    ++inlineDepth;
    program.inlinedCalls.push_back(code.origin);
    return std::exchange(active, {.script = call.value,
                                  .inlinedAt = static_cast<int>(program.inlinedCalls.size()) - 1,
                                  .hiddenSlots = std::move(hidden)});
}

void Emitter::leaveInlined(Activation caller) {
    for (std::size_t i = 0; i < active.hiddenSlots.size(); ++i)
        slotOf[unit.scripts[active.script].variables[i]] = active.hiddenSlots[i];
    active = std::move(caller);
    --inlineDepth;
}

// The result is written last on every path, so it can go where an argument was.
Slot Emitter::inlinedValue(const Node& call, Slot wanted) {
    const Slot mark = top;
    Activation caller = enterInlined(call);
    active.destination = wanted == anywhere ? mark : wanted;
    if (top == mark)
        allocate();
    active.end = code.label();
    body(*unit.scripts[call.value].body);
    code.bind(active.end);
    leaveInlined(std::move(caller));
    at(call);
    return produce(wanted, mark);
}

bool Emitter::inlinedBranch(const Node& call, bool when, Label target) {
    const Node* result = onlyResult(*unit.scripts[call.value].body);
    if (result == nullptr || !shouldInline(call))
        return false;
    const Slot mark = top;
    Activation caller = enterInlined(call);
    branch(*result, when, target);
    leaveInlined(std::move(caller));
    top = mark;
    return true;
}

} // namespace scurry::compiler
