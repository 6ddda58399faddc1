// Arithmetic, which must agree with lang/vm/arithmetic.hpp.
#include "lang/native/translate/translator.hpp"

#include "lang/vm/arithmetic.hpp"

namespace scurry::native {

Test Translator::testOf(Op op) {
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

// Reads from an address into a slot, or writes the other way.
void Translator::transfer(Address address, int area, bool reads, Slot slot) {
    if (reads)
        write(slot, load(address, area));
    else
        store(address, read(slot), areasChangedAt(at));
}

} // namespace scurry::native
