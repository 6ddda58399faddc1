// Arithmetic and jumps. Each must agree with lang/vm/arithmetic.hpp.
#include "lang/vm/arithmetic.hpp"

#include "lang/native/x64/generator.hpp"
#include "lang/vm/linked_code.hpp"

namespace scurry::native {

using asmjit::imm;
using asmjit::Operand;
using x86::CondCode;
using x86::eax;
using x86::edx;
using x86::rax;

void Generator::binary(Id id, bool commutes) {
    const Operand result = operand(current.a);
    Operand left = operand(current.b);
    Operand right = operand(current.c);
    if (commutes && (left.isImm() || right == result))
        std::swap(left, right);
    const bool multiplies = id == x86::Inst::kIdImul;
    if (result == left && !multiplies && !(result.isMem() && right.isMem())) {
        a.emit(id, result, right);
        return;
    }

    const x86::Gp work = right == result && left != result ? x86::Gp(eax) : resultRegister(current.a);
    const Value factor = multiplies && right.isImm() && !left.isImm() ? right.as<asmjit::Imm>().valueAs<Value>() : 0;
    if (left.isReg() && (factor == 2 || factor == 3 || factor == 5 || factor == 9)) {
        const x86::Gp wide = left.as<x86::Gp>().r64();
        a.lea(work, x86::ptr(wide, wide, std::countr_zero(static_cast<unsigned>(factor - 1))));
    } else if (factor > 0 && std::has_single_bit(static_cast<unsigned>(factor))) {
        copy(work, left);
        a.shl(work, std::countr_zero(static_cast<unsigned>(factor)));
    } else if (factor != 0) {
        a.emit(id, work, left, right);
    } else {
        copy(work, left);
        a.emit(id, work, right);
    }
    copy(result, work);
}

// `result` may be the register of either operand.
void Generator::sum(const x86::Gp& result, Slot leftSlot, Slot rightSlot) {
    Operand left = operand(leftSlot);
    Operand right = operand(rightSlot);
    if (left.isImm() || right == result)
        std::swap(left, right);
    if (left.isReg() && left != result && right.isImm()) {
        a.lea(result, x86::ptr(left.as<x86::Gp>().r64(), right.as<asmjit::Imm>().valueAs<Value>()));
    } else if (left.isReg() && left != result && right.isReg()) {
        a.lea(result, x86::ptr(left.as<x86::Gp>().r64(), right.as<x86::Gp>().r64()));
    } else {
        copy(result, left);
        if (right != imm(0))
            a.emit(x86::Inst::kIdAdd, result, right);
    }
}

void Generator::add(Slot result, Slot left, Slot right) {
    if (operand(result).isMem() && result == left && !operand(right).isMem()) {
        a.emit(x86::Inst::kIdAdd, operand(result), operand(right));
        return;
    }
    sum(resultRegister(result), left, right);
    copy(operand(result), resultRegister(result));
}

// Sets the flags, and returns the condition under which a comparison is true or a jump is taken.
CondCode Generator::compare(Op op, Slot left, Slot right) {
    const bool testsBits = op == Op::IfAnyBits || op == Op::IfNoBits;
    const CondCode condition = op == Op::Equal || op == Op::IfEqual || op == Op::IfNoBits          ? CondCode::kE
                               : op == Op::NotEqual || op == Op::IfNotEqual || op == Op::IfAnyBits ? CondCode::kNE
                               : op == Op::Less || op == Op::IfLess                                ? CondCode::kL
                               : op == Op::LoopDown                                                ? CondCode::kGE
                                                                                                   : CondCode::kLE;
    const bool swaps = Program::isConstant(left);
    if (swaps)
        std::swap(left, right);
    const bool needsRegister = Program::isConstant(left) || operand(right).isMem();
    Operand first = needsRegister ? Operand(inRegister(left, eax)) : operand(left);
    Operand second = operand(right);
    if (testsBits && second.isMem())
        std::swap(first, second);
    a.emit(testsBits ? x86::Inst::kIdTest : x86::Inst::kIdCmp, first, second);
    return swaps ? x86::reverseCond(condition) : condition;
}

// The processor traps on a divisor of 0, and on the smallest value divided by -1.
void Generator::divide() {
    const Slot divisor = current.c;
    copy(eax, operand(divisor));
    a.inc(eax);
    a.cmp(eax, 1);
    a.jbe(slowPath());
    copy(eax, operand(current.b));
    a.cdq();
    a.emit(x86::Inst::kIdIdiv, Program::isConstant(divisor) ? memory(divisor) : operand(divisor));
    copy(operand(current.a), current.op == Op::Divide ? eax : edx);
}

// In 64 bits. It may use rdx.
void Generator::multiply(const x86::Gp& result, const x86::Gp& value, std::int64_t factor) {
    if (factor <= INT32_MAX) {
        a.imul(result.r64(), value.r64(), factor);
        return;
    }
    if (result != value)
        a.mov(result.r64(), value.r64());
    a.mov(edx, static_cast<std::uint32_t>(factor));
    a.imul(result.r64(), x86::rdx);
}

// Without negative numbers it is half the work, so unless the interpreter has met one they are sent out of line.
void Generator::divideByConstant() {
    if (execution.steps[at].division.signs < 0)
        return divideSigned();
    const x86::Gp value = inRegister(current.b, eax);
    a.test(value, value);
    a.js(outOfLine([this] {
        divideSigned();
        a.jmp(labelAt(at + 1));
    }));

    const auto divisor = static_cast<unsigned>(current.c);
    const bool divides = current.op == Op::DivideBy;
    const x86::Gp result = resultRegister(current.a);
    if (std::has_single_bit(divisor)) {
        copy(result, value);
        divides ? a.shr(result, std::countr_zero(divisor)) : a.and_(result, divisor - 1);
        return copy(operand(current.a), result);
    }
    const Reciprocal reciprocal = Reciprocal::of(current.c);
    const x86::Gp quotient = divides ? result : x86::Gp(eax);
    multiply(quotient, value, reciprocal.multiplier);
    a.shr(quotient.r64(), reciprocal.shift);
    if (divides)
        return copy(operand(current.a), quotient);
    a.imul(eax, eax, current.c);
    takeRemainder();
}

// Given in eax the multiple of the divisor to take away.
void Generator::takeRemainder() {
    const x86::Gp work = operand(current.a).isReg() ? resultRegister(current.a) : x86::Gp(edx);
    copy(work, operand(current.b));
    a.sub(work, eax);
    copy(operand(current.a), work);
}

void Generator::divideSigned() {
    const Value divisor = current.c;
    const Operand value = Program::isConstant(current.b) ? memory(current.b) : operand(current.b);
    const bool divides = current.op == Op::DivideBy;
    if (std::has_single_bit(static_cast<unsigned>(divisor))) {
        // A shift rounds down, so a negative value is first moved up to round towards zero.
        const x86::Gp whole = inRegister(current.b, edx);
        a.lea(eax, x86::ptr(whole.r64(), divisor - 1));
        a.test(whole, whole);
        a.cmovns(eax, whole);
        divides ? a.sar(eax, std::countr_zero(static_cast<unsigned>(divisor))) : a.and_(eax, -divisor);
    } else {
        const Reciprocal reciprocal = Reciprocal::of(divisor);
        const x86::Gp quotient = divides ? resultRegister(current.a) : x86::Gp(eax);
        a.emit(x86::Inst::kIdMovsxd, quotient.r64(), value);
        multiply(quotient, quotient, reciprocal.multiplier);
        a.sar(quotient.r64(), reciprocal.shift);
        a.cmp(quotient, INT32_MIN);
        a.sbb(quotient, -1);
        if (divides)
            return copy(operand(current.a), quotient);
        a.imul(eax, eax, divisor);
    }
    divides ? copy(operand(current.a), eax) : takeRemainder();
}

void Generator::power() {
    copy(edx, operand(current.c));
    // The language has no shifts, so this is how scripts make a bit.
    if (operand(current.b) == imm(2)) {
        a.cmp(edx, 31);
        a.ja(slowPath());
        a.xor_(eax, eax);
        a.bts(eax, edx);
        return copy(operand(current.a), eax);
    }
    a.test(edx, edx);
    a.js(slowPath());
    store(region[at].liveAfter & ~region[at].writes & ~region.inPreservedRegisters);
    copy(x86::edi, operand(current.b));
    a.mov(x86::esi, edx);
    a.call(imm(&scurry::power));
    finishCommand();
}

void Generator::absolute() {
    const x86::Gp result = resultRegister(current.a);
    const x86::Gp value = inRegister(current.b, edx);
    const x86::Gp negated = result == value ? x86::Gp(edx) : result;
    a.mov(negated, value);
    a.neg(negated);
    result == value ? a.cmovns(result, negated) : a.cmovs(result, value);
    copy(operand(current.a), result);
}

void Generator::mathFunction() {
    copy(eax, operand(current.b));
    if (current.op == Op::Min || current.op == Op::Max) {
        const x86::Gp other = inRegister(current.c, edx);
        a.cmp(eax, other);
        a.cmov(current.op == Op::Min ? CondCode::kG : CondCode::kL, eax, other);
    } else if (current.op == Op::DirectionX || current.op == Op::DirectionY) {
        const Value forwards = current.op == Op::DirectionX ? 1 : 2;
        a.xor_(edx, edx);
        a.cmp(eax, forwards);
        a.sete(x86::dl);
        a.xor_(eax, forwards ^ 2);
        a.cmp(eax, 1);
        a.sbb(edx, 0);
        a.mov(eax, edx);
    } else if (current.op == Op::Sign) {
        a.cdq();
        a.neg(eax);
        a.shr(eax, 31);
        a.or_(eax, edx);
    } else {
        a.test(eax, eax);
        a.js(slowPath());
        a.xorps(x86::xmm0, x86::xmm0);
        a.cvtsi2sd(x86::xmm0, eax);
        a.sqrtsd(x86::xmm0, x86::xmm0);
        a.cvtsd2si(eax, x86::xmm0);
    }
    copy(operand(current.a), eax);
}

void Generator::jump() {
    const asmjit::Label target =
        views.keepsAssumptions(at) ? passLabels[region.loopStartingAt(current.c)] : labelAt(current.c);
    if (current.op == Op::Jump) {
        a.jmp(target);
    } else if (current.op == Op::IfWithin) {
        const asmjit::Label down = a.newLabel();
        copy(edx, operand(current.d));
        a.test(edx, edx);
        a.jz(target);
        a.js(down);
        a.j(compare(Op::LoopUp, current.a, current.b), target);
        a.jmp(labelAt(at + 1));
        a.bind(down);
        a.j(compare(Op::LoopDown, current.a, current.b), target);
    } else {
        if (current.op == Op::LoopUp || current.op == Op::LoopDown)
            a.emit(x86::Inst::kIdAdd, operand(current.a), imm(current.d));
        a.j(compare(current.op, current.a, current.b), target);
    }
}

void Generator::jumpTable() {
    std::vector<asmjit::Label> targets;
    for (const int position : program.list(current.b))
        targets.push_back(labelAt(position));
    const asmjit::Label table = a.newLabel();
    copy(eax, operand(current.a));
    a.sub(eax, current.c);
    a.cmp(eax, targets.size());
    a.jae(labelAt(at + 1));
    a.lea(x86::rdx, x86::ptr(table));
    a.jmp(x86::qword_ptr(x86::rdx, rax, 3));
    outOfLine([this, table, targets] {
        a.align(asmjit::AlignMode::kData, 8);
        a.bind(table);
        for (const asmjit::Label& target : targets)
            a.embedLabel(target);
    });
}

} // namespace scurry::native
