// Arithmetic and jumps. Each must agree with lang/vm/arithmetic.hpp.
#include "lang/native/translate/translator.hpp"

#include "lang/vm/arithmetic.hpp"

namespace scurry::native {
namespace {

Test testOf(Op op) {
    switch (op) {
    case Op::Equal:
    case Op::IfEqual: return Test::Equal;
    case Op::NotEqual:
    case Op::IfNotEqual: return Test::NotEqual;
    case Op::Min:
    case Op::Less:
    case Op::IfLess: return Test::Less;
    case Op::Max: return Test::Greater;
    case Op::LoopDown: return Test::GreaterOrEqual;
    case Op::IfAnyBits: return Test::AnyBits;
    case Op::IfNoBits: return Test::NoBits;
    default: return Test::LessOrEqual;
    }
}

} // namespace

Translator::Translator(const Region& region, const Assumptions& assumptions, const Execution& execution,
                       std::span<const void* const> scriptCode, Places& places)
    : Builder(region, assumptions), region(region), program(region.program), execution(execution),
      scriptCode(scriptCode), places(places) {}

Graph Translator::translate() {
    for (at = region.start; at < region.end; ++at) {
        if (!startInstruction(at))
            continue;
        current = program.code[at];
        instruction();
        if (startFallback())
            current.op == Op::TryElement ? jump(current.c) : callInterpreter();
        finishInstruction();
    }
    return finish();
}

void Translator::instruction() {
    switch (current.op) {
    case Op::Move: return write(current.a, read(current.b));
    case Op::Clear:
        for (Slot slot = current.a; slot < current.a + current.b; ++slot)
            write(slot, constant(0));
        return;
    case Op::DivideBy:
    case Op::ModulusBy: return divide(current.op == Op::DivideBy, read(current.b), constant(current.c));
    case Op::ReadGlobal:
    case Op::WriteGlobal: return accessGlobal();
    case Op::ArrayLength:
    case Op::AddElement:
    case Op::ReadElement:
    case Op::WriteElement: return accessArray();
    case Op::TryElement:
        return accessElement(findArray(read(current.b), Assumption::Passes), current.d, true, current.a);
    case Op::ReadCharacter:
    case Op::StringLength:
    case Op::WriteCharacter:
    case Op::AddCharacter: return accessString();
    case Op::Switch: return jumpTable();
    case Op::Call: return callScript();
    case Op::CallById: return callById();
    case Op::Command: return program.commands[current.c]->shortcut ? takeShortcut() : callInterpreter();
    case Op::Return: return returnWith(read(current.a));
    case Op::Fail: return callInterpreter();
    case Op::WaitingCommand:
    case Op::End: return leave();
    case Op::Jump: return jump(current.c);
    default: return isArithmetic(current.op) ? arithmetic() : conditionalJump();
    }
}

void Translator::arithmetic() {
    const Id left = read(current.b);
    const Id right = infoOf(current.op).operands[2] == 'r' ? read(current.c) : constant(0);
    if (const auto one = constantOf(left), other = constantOf(right);
        one && other && arithmeticFault(current.op, *one, *other) == nullptr)
        return write(current.a, constant(compute(current.op, *one, *other)));

    const auto give = [&](Kind kind) { write(current.a, binary(kind, left, right)); };
    const auto giveDifference = [&](Condition one, Condition minusOne) {
        const Id positive = compare(one);
        write(current.a, binary(Kind::Subtract, positive, compare(minusOne)));
    };
    const auto leftIs = [&](Value value) { return Condition{Test::Equal, left, constant(value)}; };
    switch (current.op) {
    case Op::Add: return give(Kind::Add);
    case Op::Subtract: return give(Kind::Subtract);
    case Op::Multiply: return give(Kind::Multiply);
    case Op::And: return give(Kind::And);
    case Op::Or: return give(Kind::Or);
    case Op::Xor: return give(Kind::Xor);
    case Op::Divide:
    case Op::Modulus: return divide(current.op == Op::Divide, left, right);
    case Op::Power: return power(left, right);
    case Op::Min:
    case Op::Max: return write(current.a, select({testOf(current.op), left, right}, left, right));
    case Op::Abs: return write(current.a, absolute(left));
    case Op::Sign: return giveDifference({Test::Greater, left, right}, {Test::Less, left, right});
    case Op::DirectionX: return giveDifference(leftIs(1), leftIs(3));
    case Op::DirectionY: return giveDifference(leftIs(2), leftIs(0));
    case Op::Sqrt:
        require({Test::GreaterOrEqual, left, right});
        return write(current.a, share({Kind::Sqrt, {left}}, {0, 1 << 16}));
    default: return write(current.a, compare({testOf(current.op), left, right}));
    }
}

void Translator::divide(bool givesQuotient, Id value, Id divisor) {
    const Value fixed = constantOf(divisor).value_or(0);
    if (fixed <= 1 || constantOf(value)) {
        // The processor traps on a divisor of 0, and on the smallest value divided by -1.
        if (rangeOf(divisor).lowest <= 0)
            require({Test::Above, add(divisor, 1), constant(1)});
        return write(current.a, binary(givesQuotient ? Kind::Divide : Kind::Modulus, value, divisor));
    }
    const bool isNatural = rangeOf(value).isNatural() || (assumes(Assumption::Natural) && rangeOf(value).highest >= 0);
    if (isNatural)
        require({Test::GreaterOrEqual, value, constant(0)}, Assumption::Natural);
    write(current.a, givesQuotient ? divideBy(value, fixed, isNatural) : modulusBy(value, fixed, isNatural));
}

void Translator::power(Id base, Id exponent) {
    // The language has no shifts, so this is how scripts make a bit.
    if (constantOf(base) == 2) {
        require({Test::Below, exponent, constant(32)});
        return write(current.a, share({Kind::Bit, {exponent}}));
    }
    require({Test::GreaterOrEqual, exponent, constant(0)});
    write(current.a, call(reinterpret_cast<const void*>(&scurry::power), base, exponent));
}

void Translator::conditionalJump() {
    if (current.op == Op::LoopUp || current.op == Op::LoopDown)
        write(current.a, add(read(current.a), current.d));
    const Id left = read(current.a);
    const Id right = read(current.b);
    if (jumpByRange())
        return;
    if (current.op != Op::IfWithin)
        return jumpIf({testOf(current.op), left, right}, current.c);

    // Complementing both reverses their order. A step of 0 never passes the limit.
    const Id step = read(current.d);
    const Id flip = select({Test::Less, step, constant(0)}, constant(-1), constant(0));
    const Id last = select({Test::Equal, step, constant(0)}, constant(INT32_MAX), binary(Kind::Xor, right, flip));
    jumpIf({Test::LessOrEqual, binary(Kind::Xor, left, flip), last}, current.c);
}

// The values for which an instruction jumps, if it compares a slot with a constant.
std::optional<Range> Translator::jumpingRange(const Instruction& jump, Slot slot) const {
    const Slot other = jump.a == slot ? jump.b : jump.a;
    if ((jump.op != Op::IfLess && jump.op != Op::IfLessOrEqual) || (jump.a != slot && jump.b != slot) ||
        !Program::isConstant(other))
        return std::nullopt;
    const std::int64_t bound = program.constant(other);
    const int gap = jump.op == Op::IfLess ? 1 : 0;
    return jump.a == slot ? Range{INT32_MIN, bound - gap} : Range{bound + gap, INT32_MAX};
}

// Makes one test of two, as in `x < 0 || x > 312`. Returns false if this instruction and the next are not such a pair.
bool Translator::jumpByRange() {
    if (!region.contains(at + 1) || isJumpedTo(at + 1))
        return false;
    const Instruction& next = program.code[at + 1];
    const Slot slot = Program::isConstant(current.a) ? current.b : current.a;
    const std::optional<Range> first = jumpingRange(current, slot);
    const std::optional<Range> second = jumpingRange(next, slot);
    const bool bothLeave = current.c == next.c;
    if (!first || !second || next.c <= at + 1 || (!bothLeave && current.c != at + 2))
        return false;
    const auto others = [](Range range) {
        return range.lowest == INT32_MIN ? Range{range.highest + 1, INT32_MAX} : Range{INT32_MIN, range.lowest - 1};
    };
    const Range one = others(*first);
    const Range other = bothLeave ? others(*second) : *second;
    const Range inside{std::max(one.lowest, other.lowest), std::min(one.highest, other.highest)};
    if (inside.lowest > inside.highest)
        return false;
    const Id distance = binary(Kind::Subtract, read(slot), constant(static_cast<Value>(inside.lowest)));
    jumpIf({bothLeave ? Test::Above : Test::BelowOrEqual, distance,
            constant(static_cast<Value>(inside.highest - inside.lowest))},
           next.c);
    ++at;
    return true;
}

void Translator::jumpTable() {
    const auto targets = program.list(current.b);
    const Id index = binary(Kind::Subtract, read(current.a), constant(current.c));
    const Condition isOutside{Test::AboveOrEqual, index, constant(static_cast<Value>(targets.size()))};
    jumpIf(isOutside, at + 1);
    if (decide(isOutside) != true)
        jumpByTable(index, targets);
}

// Reads from an address into a slot, or writes the other way.
void Translator::transfer(Address address, int area, bool reads, Slot slot) {
    if (reads)
        write(slot, load(address, area));
    else
        store(address, read(slot), areasChangedAt(at));
}

} // namespace scurry::native
