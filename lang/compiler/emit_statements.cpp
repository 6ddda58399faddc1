#include "lang/compiler/emitter.hpp"
#include "lang/vm/arithmetic.hpp"

#include <map>

namespace scurry::compiler {
namespace {

// Whether a `return` is followed by more of the script, so that its value must be kept.
bool recordsResult(const Node& node, bool last) {
    if (node.kind < NodeKind::Block || node.is(NodeKind::Return))
        return node.is(NodeKind::Return) && !last;
    const bool branches = node.is(NodeKind::If) || node.is(NodeKind::Switch) || node.is(NodeKind::Case);
    return std::ranges::any_of(node.children, [&](const Node* child) {
        return recordsResult(*child, last && (branches || (node.is(NodeKind::Block) && child == node.children.back())));
    });
}

} // namespace

Emitter::Emitter(Unit& unit, bool optimises) : unit(unit), program(unit.program), code(program), optimises(optimises) {
    slotOf.reserve(unit.variables.size());
    for (const Variable& variable : unit.variables)
        slotOf.push_back(variable.slot);
    program.slotCount = program.scratchSlot() + 1;
    program.code.reserve(unit.tokens.list.size() / 2);
    program.origins.reserve(unit.tokens.list.size() / 2);
    program.callsites.emplace_back();
    code.emit(Op::CallById, program.scratchSlot(), code.list({}));
    code.emit(Op::End);
}

Slot Emitter::allocate() {
    program.slotCount = std::max(program.slotCount, top + 1);
    return top++;
}

void Emitter::emitScript(int index) {
    const ScriptUnit& source = unit.scripts[index];
    Script& script = program.scripts[index];
    owner = index;
    active = {index};
    inlineBudget = optimises ? 600 + 2 * source.body->size : 0;
    code.startScript();
    code.origin = {script.declaration, index};
    script.mayWait = source.mayWait;
    script.entry = code.position();
    script.firstSlot = top = program.slotCount;

    // A script that waits has all its variables copied into its fibre, where none may be left over from another call.
    Slots cleared;
    for (const int variable : source.variables) {
        slotOf[variable] = allocate();
        if (unit.variables[variable].slot >= script.parameterCount &&
            (source.mayWait || !optimises || unit.variables[variable].readsInitialZero))
            cleared.push_back(slotOf[variable]);
    }
    if (cleared.size() > 2)
        code.emit(Op::Clear, cleared.front(), cleared.back() - cleared.front() + 1);
    else
        for (const Slot slot : cleared)
            code.emit(Op::Move, slot, code.constant(0));

    body(*source.body);
    code.finishScript();
    script.end = code.position();
    script.slotCount = program.slotCount - script.firstSlot;
}

void Emitter::body(const Node& block) {
    active.result = code.constant(0);
    if (recordsResult(block, true))
        active.result = moveTo(allocate(), active.result);
    statement(block, true);
}

void Emitter::leave(const Node* result) {
    const Slot mark = top;
    const Slot slot =
        result != nullptr ? value(*result, active.destination) : moveTo(active.destination, active.result);
    top = mark;
    if (active.destination == anywhere)
        code.emit(Op::Return, slot);
    else
        code.jump(active.end);
}

// Unoptimised code gives a debugger one place to stop before each statement: a move from the scratch slot to itself.
void Emitter::markStatement(const Node& node) {
    at(node);
    if (!optimises)
        code.emit(Op::Move, program.scratchSlot(), program.scratchSlot());
}

void Emitter::statement(const Node& node, bool last) {
    const Slot mark = top;
    node.is(NodeKind::Block) ? at(node) : markStatement(node);
    switch (node.kind) {
    case NodeKind::Block:
        for (const Node* child : node.children)
            statement(*child, last && child == node.children.back());
        break;
    case NodeKind::If: ifStatement(node, last); break;
    case NodeKind::Switch: switchStatement(node, last); break;
    case NodeKind::While: whileStatement(node); break;
    case NodeKind::For: forStatement(node); break;
    case NodeKind::Do: {
        const Breakable targets{code.label(), code.label()};
        code.bindLoop(targets.next);
        breakable(node[0], targets, false);
        code.bind(targets.end);
        break;
    }
    case NodeKind::Break:
    case NodeKind::Continue: breakStatement(node); break;
    case NodeKind::Return: last ? leave(&node[0]) : void(value(node[0], active.result)); break;
    case NodeKind::Exit: leave(node.children.empty() ? nullptr : &node[0]); break;
    default: value(node, program.scratchSlot());
    }
    top = mark;
    if (last && !optimises)
        markStatement(*unit.scripts[active.script].body); // Its span is the script's `end`.
    if (last)
        leave(nullptr);
}

void Emitter::ifStatement(const Node& node, bool last) {
    const Label end = code.label();
    for (std::size_t i = 0; i + 1 < node.children.size(); i += 2) {
        const Label otherwise = code.label();
        if (i > 0)
            markStatement(node[i]);
        branch(node[i], false, otherwise);
        statement(node[i + 1], last);
        if (i + 3 < node.children.size() || !node.children.back()->children.empty())
            code.jump(end);
        code.bind(otherwise);
    }
    statement(*node.children.back(), last);
    code.bind(end);
}

void Emitter::breakable(const Node& block, Breakable targets, bool last) {
    active.breakables.push_back(targets);
    statement(block, last);
    active.breakables.pop_back();
}

// A short test is emitted twice, before the loop and at its foot, which saves a jump on each pass.
void Emitter::whileStatement(const Node& node) {
    constexpr int longestCopied = 40;
    const bool copied = node[0].size <= longestCopied;
    withInvariantsHoisted(node, [&] {
        const Breakable targets{code.label(), code.label()};
        const Label start = code.label();
        if (!copied)
            code.bindLoop(start);
        branch(node[0], false, targets.end);
        if (copied)
            code.bindLoop(start);
        breakable(node[1], targets, false);
        code.bind(targets.next);
        markStatement(node);
        copied ? branch(node[0], true, start) : code.jump(start);
        code.bind(targets.end);
    });
}

void Emitter::forStatement(const Node& node) {
    if (unrolledFor(node))
        return;
    const Slot counter = slotOf[node[0].value];
    const Slot mark = top;
    const Label end = code.label();
    const Slot first = value(node[1], node[1].is(NodeKind::Number) ? anywhere : counter);
    moveTo(counter, first);
    const int afterFirst = code.position();
    top = mark;
    const Slot limit = keep(value(node[2]), mark);
    const Slot afterLimit = top;
    const Slot step = keep(value(node[3]), afterLimit);
    const Value direction = Program::isConstant(step) ? constantAt(step) : 0;
    const bool mustPass = direction != 0 && Program::isConstant(first) && Program::isConstant(limit) &&
                          code.position() == afterFirst &&
                          holds(direction > 0 ? Op::LoopUp : Op::LoopDown, constantAt(first), constantAt(limit));

    at(node);
    if (direction == 0) {
        const Label enter = code.label();
        code.jump(Op::IfWithin, counter, limit, enter, step);
        code.jump(end);
        code.bind(enter);
    } else if (!mustPass) {
        code.jump(Op::IfLess, direction > 0 ? limit : counter, direction > 0 ? counter : limit, end);
    }
    const int outerLoop = countedLoop;
    if (unit.scripts[active.script].mayWait) {
        countedLoop = static_cast<int>(program.loops.size());
        program.loops.push_back({outerLoop, std::string(program.sources.text(node[0].span)), limit, step});
    }
    withInvariantsHoisted(node, [&] {
        const Breakable targets{end, code.label()};
        const Label start = code.label();
        // Native code knows from this, just before the loop, how many passes there will be.
        if (mustPass && code.position() != afterFirst)
            moveTo(counter, first);
        code.bindLoop(start);
        breakable(node[4], targets, false);
        code.bind(targets.next);
        markStatement(node);
        if (direction == 0) {
            code.emit(Op::Add, counter, counter, step);
            code.jump(Op::IfWithin, counter, limit, start, step);
        } else {
            code.jump(direction > 0 ? Op::LoopUp : Op::LoopDown, counter, limit, start, direction);
        }
    });
    countedLoop = outerLoop;
    code.bind(end);
}

// Finds a key among sorted constants: by a table where they are dense, and by halving where they are many.
void Emitter::dispatch(Slot key, std::span<const std::pair<Value, Label>> cases, Label otherwise) {
    const std::int64_t range = cases.empty() ? 0 : std::int64_t{cases.back().first} - cases.front().first + 1;
    if (cases.size() >= 4 && range <= 8 * std::ssize(cases)) {
        std::vector<Label> table(range, otherwise);
        for (const auto& [label, target] : cases)
            table[label - cases.front().first] = target;
        code.jumpTable(key, cases.front().first, table);
    } else if (cases.size() > 6) {
        const std::size_t half = cases.size() / 2;
        const Label lower = code.label();
        code.jump(Op::IfLess, key, code.constant(cases[half].first), lower);
        dispatch(key, cases.subspan(half), otherwise);
        code.bind(lower);
        return dispatch(key, cases.first(half), otherwise);
    } else {
        for (const auto& [label, target] : cases)
            code.jump(Op::IfEqual, key, code.constant(label), target);
    }
    code.jump(otherwise);
}

void Emitter::switchStatement(const Node& node, bool last) {
    const auto cases = node.children.subspan(1);
    std::vector<Label> bodies(cases.size() + 1);
    std::ranges::generate(bodies, [&] { return code.label(); });
    const Label end = bodies.back();
    const Label otherwise = !cases.empty() && cases.back()->value != 0 ? bodies[cases.size() - 1] : end;

    std::vector<std::pair<const Node*, Label>> labels;
    for (std::size_t i = 0; i < cases.size(); ++i)
        for (const Node* label : cases[i]->children.first(cases[i]->children.size() - 1))
            labels.emplace_back(label, bodies[i]);

    const Slot mark = top;
    Slot key = value(node[0]);
    at(node);
    if (std::ranges::all_of(labels, [](const auto& label) { return label.first->is(NodeKind::Number); })) {
        std::map<Value, Label> firstMatches;
        for (const auto& [label, target] : labels)
            firstMatches.try_emplace(label->value, target);
        dispatch(key, std::vector<std::pair<Value, Label>>(firstMatches.begin(), firstMatches.end()), otherwise);
    } else {
        key = keep(key, mark);
        for (const Slot afterKey = top; const auto& [label, target] : labels) {
            code.jump(Op::IfEqual, key, value(*label), target);
            top = afterKey;
        }
        code.jump(otherwise);
    }
    top = mark;

    for (std::size_t i = 0; i < cases.size(); ++i) {
        code.bind(bodies[i]);
        breakable(*cases[i]->children.back(), {end, bodies[i + 1]}, last);
        code.jump(end);
    }
    code.bind(end);
}

void Emitter::breakStatement(const Node& node) {
    const bool breaks = node.is(NodeKind::Break);
    const std::string_view word = breaks ? "break" : "continue";
    const Slot levels = value(node[0]);
    const auto count = static_cast<Value>(active.breakables.size());
    const auto target = [&](Value level) {
        return breaks ? active.breakables[count - level].end : active.breakables[count - level].next;
    };
    const auto fail = [&](std::string_view why) {
        code.emit(Op::Fail, code.constant(unit.literal(fmt::format("`{}` {}", word, why))));
    };
    at(node);
    if (Program::isConstant(levels) && constantAt(levels) >= 1 && constantAt(levels) <= count)
        return code.jump(target(constantAt(levels)));

    const Label tooFew = code.label();
    for (Value level = 1; level <= count && !Program::isConstant(levels); ++level)
        code.jump(Op::IfEqual, levels, code.constant(level), target(level));
    if (!Program::isConstant(levels) || constantAt(levels) < 1)
        code.jump(Op::IfLess, levels, code.constant(1), tooFew);
    if (!breaks)
        fail("has no loop to continue, so the script ends");
    leave(nullptr);
    code.bind(tooFew);
    fail("needs a number of levels above 0");
}

void Emitter::finishProgram() {
    // A script can be called before it is emitted, when its slots are not known yet.
    for (const Instruction& instruction : program.code)
        if (instruction.op == Op::Call)
            program.lists[instruction.b - 2] = program.scripts[instruction.c].firstSlot;
}

void emitProgram(Unit& unit, bool optimises) {
    Emitter emitter(unit, optimises);
    for (int index = 0; index < std::ssize(unit.scripts); ++index)
        emitter.emitScript(index);
    emitter.finishProgram();
}

} // namespace scurry::compiler
