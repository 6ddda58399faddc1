#include "lang/compiler/emitter.hpp"
#include "lang/vm/arithmetic.hpp"

namespace scurry::compiler {

// Nothing reads the scratch slot, so nothing need be moved there.
Slot Emitter::moveTo(Slot wanted, Slot slot) {
    if (wanted == anywhere || wanted == slot || wanted == program.scratchSlot())
        return slot;
    code.emit(Op::Move, wanted, slot);
    return wanted;
}

// Makes sure that a value will not change: it is a constant, or in a temporary from `mark` up.
Slot Emitter::keep(Slot slot, Slot mark) {
    return Program::isConstant(slot) || (slot >= mark && slot < top) ? slot : moveTo(allocate(), slot);
}

// Frees the temporaries from `mark` up, and returns the slot for the result of the instruction that used them.
Slot Emitter::produce(Slot wanted, Slot mark) {
    top = mark;
    return wanted == anywhere ? allocate() : wanted;
}

// A variable is read when its turn comes, so it is copied if what is evaluated after it could change it.
void Emitter::operands(Nodes nodes, Slot* slots, std::uint8_t laterEffects) {
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Slot mark = top;
        std::uint8_t effects = laterEffects;
        for (const Node* later : nodes.subspan(i + 1))
            effects |= later->effects;
        slots[i] = value(*nodes[i]);
        if ((effects & (slots[i] < program.globalCount ? ChangesGlobals : ChangesLocals)) != 0)
            slots[i] = keep(slots[i], mark);
    }
}

Slot Emitter::value(const Node& node, Slot wanted) {
    switch (node.kind) {
    case NodeKind::Number:
    case NodeKind::Literal: return moveTo(wanted, code.constant(node.value));
    case NodeKind::Variable: return moveTo(wanted, slotOf[node.value]);
    case NodeKind::Operation: return operation(node, wanted);
    case NodeKind::Assign: return assignment(node, wanted);
    case NodeKind::And:
    case NodeKind::Or: {
        const Label isFalse = code.label();
        const Label end = code.label();
        branch(node, false, isFalse);
        const Slot result = produce(wanted, top);
        moveTo(result, code.constant(1));
        code.jump(end);
        code.bind(isFalse);
        moveTo(result, code.constant(0));
        code.bind(end);
        return result;
    }
    default: return call(node, wanted);
    }
}

Slot Emitter::operation(const Node& node, Slot wanted) {
    if (const Slot hoisted = hoistedSlot(node); hoisted != anywhere)
        return moveTo(wanted, hoisted);
    if (node.op == Op::ReadGlobal || node.op == Op::WriteGlobal)
        return globalAccess(node, wanted);
    const Slot mark = top;
    Slot slots[3]{};
    operands(node.children, slots);
    const Slot left = slots[node.swapped ? 1 : 0];
    const Slot right = node.children.size() == 1 ? left : slots[node.swapped ? 0 : 1];
    at(node);
    if (node.op == Op::WriteElement || node.op == Op::WriteCharacter) {
        code.emit(node.op, slots[2], left, right);
        top = mark;
        return moveTo(wanted, code.constant(0));
    }
    // The arguments of an inlined script can make more constants.
    if (isArithmetic(node.op) && Program::isConstant(left) && Program::isConstant(right) &&
        arithmeticFault(node.op, constantAt(left), constantAt(right)) == nullptr) {
        top = mark;
        return moveTo(wanted, code.constant(compute(node.op, constantAt(left), constantAt(right))));
    }
    const Slot result = produce(wanted, mark);
    if ((node.op == Op::Divide || node.op == Op::Modulus) && Program::isConstant(right) && constantAt(right) > 1)
        code.emit(node.op == Op::Divide ? Op::DivideBy : Op::ModulusBy, result, left, constantAt(right));
    else if (node.op == Op::Power && Program::isConstant(right) && constantAt(right) == 2)
        code.emit(Op::Multiply, result, left, left);
    else
        code.emit(node.op, result, left, right);
    return result;
}

// The id is nearly always a base plus an index, and the instructions add the two.
Slot Emitter::globalAccess(const Node& node, Slot wanted) {
    const Node zero{.kind = NodeKind::Number};
    const bool isSum = node[0].is(Op::Add) && hoistedSlot(node[0]) == anywhere;
    const Node* const parts[] = {isSum ? &node[0][0] : &node[0], isSum ? &node[0][1] : &zero, node.children.back()};
    const bool reads = node.op == Op::ReadGlobal;
    const Slot mark = top;
    Slot slots[3]{};
    operands(std::span(parts, reads ? 2 : 3), slots);
    at(node);

    const bool isFixed = Program::isConstant(slots[0]) && Program::isConstant(slots[1]);
    const Slot global = isFixed ? compute(Op::Add, constantAt(slots[0]), constantAt(slots[1])) : -1;
    const bool isKnown = global >= 0 && global < program.globalCount;
    top = mark;
    if (reads && isKnown)
        return moveTo(wanted, global);
    if (reads) {
        const Slot result = produce(wanted, mark);
        code.emit(Op::ReadGlobal, result, slots[0], slots[1]);
        return result;
    }
    isKnown ? void(moveTo(global, slots[2])) : code.emit(Op::WriteGlobal, slots[2], slots[0], slots[1]);
    return moveTo(wanted, code.constant(0));
}

// `v += e` reads v after e is evaluated.
Slot Emitter::assignment(const Node& node, Slot wanted) {
    const Slot mark = top;
    if (node[0].is(NodeKind::Variable)) {
        const Slot variable = slotOf[node[0].value];
        const Slot amount = value(node[1], node.op == Op::Move ? variable : anywhere);
        at(node);
        if (node.op != Op::Move)
            code.emit(node.op, variable, variable, amount);
        top = mark;
        return moveTo(wanted, variable);
    }

    const Node* const parts[] = {&node[0][0], &node[0][1], &node[1]};
    Slot slots[3]{};
    operands(parts, slots);
    at(node[0]);
    Slot stored = slots[2];
    if (node.op != Op::Move) {
        stored = allocate();
        code.emit(Op::ReadElement, stored, slots[0], slots[1]);
        code.emit(node.op, stored, stored, slots[2]);
    }
    code.emit(Op::WriteElement, stored, slots[0], slots[1]);
    return moveTo(produce(wanted, mark), stored);
}

// Jumps if the condition's truth is `when`, and otherwise goes on.
void Emitter::branch(const Node& condition, bool when, Label target) {
    if (condition.is(NodeKind::And) || condition.is(NodeKind::Or)) {
        const bool decisive = condition.is(NodeKind::Or);
        const Label skip = code.label();
        branch(condition[0], decisive, decisive == when ? target : skip);
        branch(condition[1], when, target);
        return code.bind(skip);
    }
    if ((condition.is(Op::Equal) || condition.is(Op::NotEqual)) && condition[1].isNumber(0))
        return branch(condition[0], condition.is(Op::NotEqual) == when, target);
    if (condition.is(NodeKind::CallScript) && inlinedBranch(condition, when, target))
        return;

    const Slot mark = top;
    Slot slots[2]{0, code.constant(0)};
    Op op = Op::IfNotEqual;
    if (isComparison(condition) || condition.is(Op::And)) {
        operands(condition.children, slots);
        op = condition.is(Op::And) ? Op::IfAnyBits
                                   : static_cast<Op>(static_cast<int>(Op::IfEqual) + static_cast<int>(condition.op) -
                                                     static_cast<int>(Op::Equal));
        if (condition.swapped)
            std::swap(slots[0], slots[1]);
    } else {
        slots[0] = value(condition);
    }
    top = mark;
    at(condition);
    const Instruction test = when ? Instruction{op, slots[0], slots[1]} : inverted({op, slots[0], slots[1]});
    if (!Program::isConstant(test.a) || !Program::isConstant(test.b))
        code.jump(test.op, test.a, test.b, target);
    else if (holds(test.op, constantAt(test.a), constantAt(test.b)))
        code.jump(target);
}

} // namespace scurry::compiler
