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
    if (node.is(NodeKind::CallScript) && shouldInline(node.value))
        return inlinedValue(node, wanted);

    const Slot mark = top;
    std::array<Slot, limits::arguments> storage{};
    const std::span slots(storage.data(), node.children.size());
    const std::vector<int> guesses = node.is(NodeKind::CallById) ? likelyCallees(node) : std::vector<int>();
    operands(node.children, slots.data(), guesses.empty() ? ChangesNothing : ChangesGlobals);
    const Label end = guesses.empty() ? Label{} : code.label();
    for (const int script : guesses)
        if (shouldInline(script))
            inlineIfCalled(node, script, slots, mark, wanted, end);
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
    if (!guesses.empty())
        code.bind(end);
    return result;
}

// A script that waits keeps its own call, so a fibre's stack always shows where it is. A recursive one is inlined
// once in its own cycle, which halves its calls.
bool Emitter::shouldInline(int script) const {
    constexpr int deepest = 4;
    const ScriptUnit& callee = unit.scripts[script];
    const ScriptUnit& caller = unit.scripts[owner];
    const int largest = callee.recursive ? 64 : loopDepth > 0 ? 300 : caller.recursive ? 160 : 32;
    if (callee.recursive && (callee.cycle != caller.cycle || inlineDepth > 0 || program.scripts[script].parent >= 0))
        return false;
    return !callee.mayWait && callee.subscripts.empty() && callee.body->size <= std::min(largest, inlineBudget) &&
           callee.body->depth <= 32 && inlineDepth < deepest;
}

Emitter::Activation Emitter::enterInlined(const Node& call) {
    const bool sharesLocals = program.scripts[call.value].parent >= 0;
    const Slot mark = top;
    std::array<Slot, limits::arguments> arguments{};
    operands(call.children, arguments.data(),
             unit.scripts[call.value].body->effects & (sharesLocals ? ~0 : ChangesGlobals));
    return enterInlined(call, call.value, std::span(arguments).first(call.children.size()), mark);
}

// Gives the callee's variables temporaries, except that a parameter which nothing changes is just its argument. The
// temporaries from `mark` up are the arguments' own. Returns the caller, for leaveInlined.
Emitter::Activation Emitter::enterInlined(const Node& call, int script, std::span<const Slot> arguments, Slot mark) {
    const ScriptUnit& callee = unit.scripts[script];
    at(call);
    Slots hidden;
    for (std::size_t i = 0; i < callee.variables.size(); ++i) {
        const Variable& variable = unit.variables[callee.variables[i]];
        Slot& slot = slotOf[callee.variables[i]];
        if (callee.recursive)
            hidden.push_back(slot);
        if (i >= arguments.size())
            slot = variable.readsInitialZero ? moveTo(allocate(), code.constant(0)) : allocate();
        else if (variable.changed && (arguments[i] < mark || arguments[i] >= top))
            slot = moveTo(allocate(), arguments[i]);
        else
            slot = arguments[i];
    }
    inlineBudget -= callee.body->size;
    ++inlineDepth;
    program.inlinedCalls.push_back(code.origin);
    return std::exchange(active, {.script = script,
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
void Emitter::inlinedBody(Activation caller, Slot destination) {
    active.destination = destination;
    if (top == destination)
        allocate();
    active.end = code.label();
    body(*unit.scripts[active.script].body);
    code.bind(active.end);
    leaveInlined(std::move(caller));
}

Slot Emitter::inlinedValue(const Node& call, Slot wanted) {
    const Slot mark = top;
    inlinedBody(enterInlined(call), wanted == anywhere ? mark : wanted);
    at(call);
    return produce(wanted, mark);
}

// The states of a machine, or the handlers of some event, are mostly written near the script that calls them by id.
// A wrong guess costs one comparison.
std::vector<int> Emitter::likelyCallees(const Node& callById) const {
    constexpr int furthest = 16;
    constexpr std::size_t most = 4;
    std::vector<int> found;
    const auto consider = [&](int script) {
        if (script >= 0 && script < std::ssize(unit.scripts) && found.size() < most && unit.scripts[script].idIsTaken &&
            program.scripts[script].parameterCount + 1 == std::ssize(callById.children) &&
            (!callById[0].is(NodeKind::Number) || callById[0].value == program.scripts[script].id) &&
            !unit.scripts[script].recursive && shouldInline(script))
            found.push_back(script);
    };
    for (int distance = 1; distance <= furthest; ++distance) {
        consider(active.script - distance);
        consider(active.script + distance);
    }
    return found;
}

// `slots` are those of the id and the arguments.
void Emitter::inlineIfCalled(const Node& callById, int script, std::span<const Slot> slots, Slot mark, Slot wanted,
                             Label end) {
    const Slot afterArguments = top;
    const Label otherwise = code.label();
    at(callById);
    code.jump(Op::IfNotEqual, slots[0], code.constant(program.scripts[script].id), otherwise);
    inlinedBody(enterInlined(callById, script, slots.subspan(1), mark), wanted == anywhere ? mark : wanted);
    at(callById);
    code.jump(end);
    code.bind(otherwise);
    top = afterArguments;
}

bool Emitter::inlinedBranch(const Node& call, bool when, Label target) {
    const Node* result = onlyResult(*unit.scripts[call.value].body);
    if (result == nullptr || !shouldInline(call.value))
        return false;
    const Slot mark = top;
    Activation caller = enterInlined(call);
    branch(*result, when, target);
    leaveInlined(std::move(caller));
    top = mark;
    return true;
}

} // namespace scurry::compiler
