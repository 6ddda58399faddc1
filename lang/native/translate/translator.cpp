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
                       const ScriptCode& scriptCode, Places& places)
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
    case Op::ModulusBy:
        return write(current.a, divide(current.op == Op::DivideBy, read(current.b), constant(current.c)));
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
    default:
        if (!isArithmetic(current.op))
            return conditionalJump();
        const Id left = read(current.b);
        const Id right = infoOf(current.op).operands[2] == 'r' ? read(current.c) : constant(0);
        write(current.a, calculate(current.op, left, right));
    }
}

Id Translator::calculate(Op op, Id left, Id right) {
    if (const auto one = constantOf(left), other = constantOf(right);
        one && other && arithmeticFault(op, *one, *other) == nullptr)
        return constant(compute(op, *one, *other));

    const auto difference = [&](Condition one, Condition minusOne) {
        const Id positive = compare(one);
        return binary(Kind::Subtract, positive, compare(minusOne));
    };
    const auto leftIs = [&](Value value) { return Condition{Test::Equal, left, constant(value)}; };
    switch (op) {
    case Op::Add: return binary(Kind::Add, left, right);
    case Op::Subtract: return binary(Kind::Subtract, left, right);
    case Op::Multiply: return binary(Kind::Multiply, left, right);
    case Op::And: return binary(Kind::And, left, right);
    case Op::Or: return binary(Kind::Or, left, right);
    case Op::Xor: return binary(Kind::Xor, left, right);
    case Op::Divide:
    case Op::Modulus: return divide(op == Op::Divide, left, right);
    case Op::Power: return power(left, right);
    case Op::Min:
    case Op::Max: return select({testOf(op), left, right}, left, right);
    case Op::Abs: return absolute(left);
    case Op::Sign: return difference({Test::Greater, left, right}, {Test::Less, left, right});
    case Op::DirectionX: return difference(leftIs(1), leftIs(3));
    case Op::DirectionY: return difference(leftIs(2), leftIs(0));
    case Op::Sqrt: require({Test::GreaterOrEqual, left, right}); return share({Kind::Sqrt, {left}}, {0, 1 << 16});
    default: return compare({testOf(op), left, right});
    }
}

Id Translator::divide(bool givesQuotient, Id value, Id divisor) {
    const bool isNatural = rangeOf(value).isNatural() || (assumes(Assumption::Natural) && rangeOf(value).highest >= 0);
    if (const Value fixed = constantOf(divisor).value_or(0); fixed > 1 && !constantOf(value)) {
        if (isNatural)
            require({Test::GreaterOrEqual, value, constant(0)}, Assumption::Natural);
        return givesQuotient ? divideBy(value, fixed, isNatural) : modulusBy(value, fixed, isNatural);
    }
    if (isNatural && assumes(Assumption::Natural) && !constantOf(divisor) && isWorthInverting(divisor)) {
        require({Test::Greater, divisor, constant(0)}, Assumption::Natural);
        require({Test::GreaterOrEqual, value, constant(0)}, Assumption::Natural);
        return givesQuotient ? divideNatural(value, divisor) : modulusNatural(value, divisor);
    }
    // The processor traps on a divisor of 0, and on the smallest value divided by -1.
    if (rangeOf(divisor).lowest <= 0)
        require({Test::Above, add(divisor, 1), constant(1)});
    return binary(givesQuotient ? Kind::Divide : Kind::Modulus, value, divisor);
}

Id Translator::power(Id base, Id exponent) {
    // The language has no shifts, so this is how scripts make a bit.
    if (constantOf(base) == 2) {
        require({Test::Below, exponent, constant(32)});
        return share({Kind::Bit, {exponent}});
    }
    require({Test::GreaterOrEqual, exponent, constant(0)});
    return call(reinterpret_cast<const void*>(&scurry::power), base, exponent);
}

// Reads from an address into a slot, or writes the other way.
void Translator::transfer(Address address, int area, bool reads, Slot slot) {
    if (reads)
        write(slot, load(address, area));
    else
        store(address, read(slot), areasChangedAt(at));
}

} // namespace scurry::native
