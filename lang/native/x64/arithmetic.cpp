// Arithmetic and comparisons.
#include "lang/vm/arithmetic.hpp"

#include "lang/native/x64/generator.hpp"

namespace scurry::native {

using x86::CondCode;
using x86::eax;
using x86::edx;
using x86::rax;
using x86::rdx;

namespace {

bool mentions(const asmjit::Operand& operand, const x86::Gp& wanted) {
    if (!operand.isMem())
        return operand == wanted;
    const auto& place = operand.as<x86::Mem>();
    return place.baseId() == wanted.id() || (place.hasIndex() && place.indexId() == wanted.id());
}

Value valueOf(const asmjit::Operand& immediate) {
    return immediate.as<asmjit::Imm>().valueAs<Value>();
}

} // namespace

// Sets the flags, and returns the condition under which the node's test passes.
CondCode Generator::compare() {
    using enum CondCode;
    constexpr CondCode conditions[] = {kE, kNE, kL, kGE, kLE, kG, kB, kAE, kBE, kA, kNE, kE}; // For each Test.
    const CondCode condition = conditions[static_cast<int>(node->test)];
    if (flagsOf != none && node->in[0] == flagsOf && node->test <= Test::NotEqual &&
        graph[node->in[1]].range == Range{0, 0})
        return condition;
    const bool testsBits = node->test >= Test::AnyBits;
    const bool isWide = graph[node->in[0]].bytes == 8;
    Operand left = operand(node->in[0], isWide ? 8 : 4);
    Operand right = operand(node->in[1], isWide ? 8 : 4);
    const bool swaps = left.isImm() || (testsBits && right.isMem());
    if (swaps)
        std::swap(left, right);
    if (left.isImm() || (left.isMem() && right.isMem())) {
        const x86::Gp spare = isWide ? x86::Gp(rdx) : x86::Gp(edx);
        copy(spare, testsBits && right.isMem() ? std::exchange(right, spare) : std::exchange(left, spare));
    }
    if (left.isReg() && right.isImm() && valueOf(right) == 0 && !testsBits)
        a.emit(x86::Inst::kIdTest, left, left);
    else
        a.emit(testsBits ? x86::Inst::kIdTest : x86::Inst::kIdCmp, left, right);
    return swaps ? x86::reverseCond(condition) : condition;
}

void Generator::binary(asmjit::InstId id, bool commutes) {
    const Operand place = result();
    Operand left = operand(node->in[0]);
    Operand right = operand(node->in[1]);
    if (commutes && right == place)
        std::swap(left, right);
    if (place == left && place.isMem() && id != x86::Inst::kIdImul && !right.isMem()) {
        a.emit(id, place, right);
        return;
    }
    const x86::Gp work = left != place && mentions(right, resultRegister()) ? x86::Gp(edx) : resultRegister();
    if (!takeShorterWay(work, left, right)) {
        copy(work, left);
        a.emit(id, work, right);
        flagsOf = id == x86::Inst::kIdImul ? none : current;
    }
    copy(place, work);
}

// For what needs no copy first, or no multiplication. Returns false if there is no such way.
bool Generator::takeShorterWay(const x86::Gp& work, const Operand& left, const Operand& right) {
    const x86::Gp wide = left.isReg() ? left.as<x86::Gp>().r64() : rax;
    if (node->kind == Kind::Add && left.isReg() && left != work && !right.isMem()) {
        a.lea(work, right.isImm() ? x86::ptr(wide, valueOf(right)) : x86::ptr(wide, right.as<x86::Gp>().r64()));
        return true;
    }
    if (node->kind != Kind::Multiply || !right.isImm())
        return false;
    const auto factor = static_cast<unsigned>(valueOf(right));
    if (left.isReg() && (factor == 2 || factor == 3 || factor == 5 || factor == 9)) {
        a.lea(work, x86::ptr(wide, wide, std::countr_zero(factor - 1)));
    } else if (left.isReg() && left != work && (factor == 4 || factor == 8)) {
        a.lea(work, x86::ptr(std::uint64_t{0}, wide, std::countr_zero(factor)));
    } else if (std::has_single_bit(factor)) {
        copy(work, left);
        a.shl(work, std::countr_zero(factor));
    } else {
        a.emit(x86::Inst::kIdImul, work, left, right);
    }
    return true;
}

// Doubles give the exact quotient too. AMD's processors before Zen 3 take longer over one such division, but can do
// several at a time.
bool Generator::dividesAsDoubles() const {
    const asmjit::CpuInfo& processor = asmjit::CpuInfo::host();
    const auto isAnotherDivision = [this](Id id) { return id != current && graph[id].kind == Kind::Divide; };
    return node->kind == Kind::Divide && processor.isVendor("AMD") && processor.familyId() < 0x19 &&
           std::ranges::any_of(graph.blocks[node->block].nodes, isAnotherDivision);
}

void Generator::divide() {
    if (dividesAsDoubles()) {
        loadAsDouble(x86::xmm0, node->in[0]);
        loadAsDouble(x86::xmm1, node->in[1]);
        a.divsd(x86::xmm0, x86::xmm1);
        a.cvttsd2si(resultRegister(), x86::xmm0);
        return copy(result(), resultRegister());
    }
    Operand divisor = operand(node->in[1]);
    if (divisor.isImm())
        copy(divisor = operandAt({Location::Kind::Frame, allocation.framePlaces}, 4), operand(node->in[1]));
    copy(eax, operand(node->in[0]));
    a.cdq();
    a.emit(x86::Inst::kIdIdiv, divisor);
    copy(result(), node->kind == Kind::Divide ? eax : edx);
}

void Generator::divideByConstant() {
    const auto divisor = static_cast<Value>(node->number);
    const bool isNatural = node->kind == Kind::DivideNaturalBy;
    const x86::Gp work = resultRegister();
    x86::Gp value = inRegister(node->in[0], work);
    if (!isNatural && std::has_single_bit(static_cast<unsigned>(divisor))) {
        // A shift rounds down, so a negative value is first moved up to round towards zero.
        const x86::Gp moved = value == work ? x86::Gp(eax) : work;
        a.lea(moved, x86::ptr(value.r64(), divisor - 1));
        a.test(value, value);
        value == work ? a.cmovs(work, moved) : a.cmovns(work, value);
        a.sar(work, std::countr_zero(static_cast<unsigned>(divisor)));
        return copy(result(), work);
    }

    const Reciprocal reciprocal = Reciprocal::of(divisor);
    if (!isNatural)
        a.movsxd(work.r64(), std::exchange(value, work));
    if (reciprocal.multiplier <= INT32_MAX) {
        a.imul(work.r64(), value.r64(), reciprocal.multiplier);
    } else {
        const x86::Gp factor = value == work ? x86::Gp(eax) : work;
        a.mov(factor, static_cast<std::uint32_t>(reciprocal.multiplier));
        a.imul(work.r64(), value == work ? rax : value.r64());
    }
    a.sar(work.r64(), reciprocal.shift);
    if (!isNatural) {
        a.cmp(work, INT32_MIN);
        a.sbb(work, -1);
    }
    copy(result(), work);
}

void Generator::invert() {
    const Operand divisor = operandAt({Location::Kind::Frame, allocation.framePlaces}, 8);
    copy(eax, operand(node->in[0]));
    copy(divisor, rax);
    a.mov(rax, INT64_MIN);
    a.xor_(edx, edx);
    a.emit(x86::Inst::kIdDiv, divisor);
    a.add(rax, 1);
    copy(result(), rax);
}

// This is exact, since the inverse is out by less than one part in the product of any two values.
void Generator::divideByInverse() {
    copy(eax, operand(node->in[0]));
    a.add(eax, eax);
    a.emit(x86::Inst::kIdMul, operand(node->in[1], 8));
    copy(result(), edx);
}

void Generator::absolute() {
    const x86::Gp work = resultRegister();
    const x86::Gp value = inRegister(node->in[0], eax);
    const x86::Gp negated = work == value ? x86::Gp(eax) : work;
    a.mov(negated, value);
    a.neg(negated);
    work == value ? a.cmovns(work, negated) : a.cmovs(work, value);
    copy(result(), work);
}

void Generator::select() {
    CondCode condition = compare();
    const x86::Gp work = resultRegister();
    Operand ifSo = operand(node->in[2]);
    Operand otherwise = operand(node->in[3]);
    if (ifSo == work || (ifSo.isImm() && otherwise != work)) {
        std::swap(ifSo, otherwise);
        condition = x86::negateCond(condition);
    }
    if (ifSo.isImm())
        copy(eax, std::exchange(ifSo, eax));
    copy(work, otherwise);
    a.emit(x86::Inst::cmovccFromCond(condition), work, ifSo);
    copy(result(), work);
}

void Generator::loadAsDouble(const x86::Xmm& to, Id value) {
    a.movd(to, inRegister(value, eax));
    a.cvtdq2pd(to, to);
}

void Generator::squareRoot() {
    loadAsDouble(x86::xmm0, node->in[0]);
    a.sqrtsd(x86::xmm0, x86::xmm0);
    a.cvtsd2si(resultRegister(), x86::xmm0);
    copy(result(), resultRegister());
}

} // namespace scurry::native
