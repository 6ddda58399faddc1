// Checked access to globals by number and to arrays.
#include "lang/native/x64/generator.hpp"

namespace scurry::native {

using x86::eax;
using x86::edx;
using x86::rax;
using x86::rdx;

namespace {

x86::Mem handleOf(std::size_t view) {
    return field(offsetof(Workspace, viewHandle) + 4 * view, 4);
}

x86::Mem lengthOf(std::size_t view) {
    return field(offsetof(Workspace, viewLength) + 4 * view, 4);
}

x86::Mem valuesOf(std::size_t view) {
    return field(offsetof(Workspace, viewValues) + 8 * view);
}

} // namespace

// Reads `place` into the instruction's first operand, or writes that to it.
void Generator::transfer(const x86::Mem& place, bool reads, const x86::Gp& spare) {
    if (reads)
        copy(operand(current.a), place);
    else
        write(place, current.a, spare);
}

void Generator::accessGlobal() {
    sum(eax, current.b, current.c);
    a.cmp(eax, program.globalCount);
    a.jae(slowPath());
    transfer(x86::dword_ptr(slotBase, rax, 2), current.op == Op::ReadGlobal, edx);
}

// Leaves the array's entry in rax.
void Generator::findArray(const asmjit::Label& failed) {
    const x86::Gp handle = inRegister(current.b, edx);
    a.mov(eax, handle);
    a.shl(eax, 5);
    a.and_(eax, field(offsetof(Workspace, entryOffsetMask), 4));
    a.add(rax, field(offsetof(Workspace, firstEntry)));
    a.cmp(x86::dword_ptr(rax, sizeof(Array)), handle);
    a.jne(failed);
}

void Generator::findArrayOrExtraData(const asmjit::Label& failed) {
    if (places.extraData == nullptr)
        return findArray(failed);
    const asmjit::Label found = a.newLabel();
    findArray(outOfLine([=, this] {
        copy(edx, operand(current.b));
        a.call(extraDataFinder);
        a.jnz(found);
        a.jmp(failed);
    }));
    a.bind(found);
}

// Makes the length of the entry in rax the instruction's result.
void Generator::copyLength() {
    a.mov(rdx, x86::qword_ptr(rax, 8));
    a.sub(rdx, x86::qword_ptr(rax));
    a.shr(rdx, 2);
    copy(operand(current.a), edx);
}

// Empties each view that is not of its owner's array.
void Generator::checkViews(const ViewPlan::Owners& owners) {
    for (int view = 0; view < ViewPlan::viewCount; ++view) {
        if (owners[view] == ViewPlan::noSlot)
            continue;
        const asmjit::Label same = a.newLabel();
        a.cmp(inRegister(owners[view], eax), handleOf(view));
        a.short_().je(same);
        a.mov(lengthOf(view), 0);
        a.bind(same);
    }
}

void Generator::fillView(int view, const asmjit::Label& failed) {
    findArrayOrExtraData(failed);
    a.mov(handleOf(view), inRegister(current.b, edx));
    a.mov(rdx, x86::qword_ptr(rax));
    a.mov(valuesOf(view), rdx);
    a.mov(rax, x86::qword_ptr(rax, 8));
    a.sub(rax, rdx);
    a.shr(rax, 2);
    a.mov(lengthOf(view), eax);
}

// The index, if it is a constant that counts from the start, as that of a record's field is.
std::optional<Value> Generator::fixedIndex(Slot index) const {
    const bool isFixed =
        Program::isConstant(index) && program.constant(index) >= 0 && program.constant(index) < limits::arrayLength;
    return isFixed ? std::optional(program.constant(index)) : std::nullopt;
}

// The array is reached by way of rax, and the result by way of rdx.
x86::Mem Generator::findElement(const x86::Mem& array, Slot index, const asmjit::Label& failed) {
    const x86::Mem first = x86::qword_ptr(rax, array.offsetLo32());
    if (const std::optional<Value> fixed = fixedIndex(index)) {
        a.mov(rdx, first);
        if (*fixed != 0)
            a.add(rdx, *fixed * sizeof(Value));
    } else if (operand(index).isReg()) {
        a.mov(rdx, first);
        a.lea(rdx, x86::ptr(rdx, inRegister(index, edx).r64(), 2));
    } else {
        copy(edx, operand(index));
        a.shl(rdx, 2);
        a.add(rdx, first);
    }
    a.cmp(rdx, first.cloneAdjusted(8));
    a.jae(failed);
    return x86::dword_ptr(rdx);
}

void Generator::accessElement() {
    if (views[at].view != ViewPlan::noView)
        return accessThroughView(views[at]);
    const asmjit::Label slow = helperPath(&accessElementSlowly, ViewPlan::noView);
    findArrayOrExtraData(slow);
    if (current.op == Op::ArrayLength)
        return copyLength();
    transfer(findElement(x86::ptr(rax), current.c, slow), current.op == Op::ReadElement, eax);
}

void Generator::tryElement() {
    const asmjit::Label missing = labelAt(current.c);
    findArray(missing);
    copy(operand(current.a), findElement(x86::ptr(rax), current.d, missing));
}

void Generator::accessThroughView(ViewPlan::Access access) {
    const int view = access.view;
    const asmjit::Label slow = helperPath(&accessElementSlowly, view);
    const asmjit::Label retry = a.newLabel();
    const asmjit::Label lookUp = outOfLine([=, this] {
        fillView(view, slow);
        if (current.op == Op::ArrayLength) {
            copy(operand(current.a), eax);
            a.jmp(labelAt(at + 1));
            return;
        }
        a.cmp(inRegister(current.c, edx), eax);
        a.jb(retry);
        a.jmp(slow);
    });
    if (access.check == ViewPlan::Check::LookUp) {
        fillView(view, slow);
    } else if (access.check == ViewPlan::Check::Compare) {
        a.cmp(inRegister(current.b, eax), handleOf(view));
        a.jne(lookUp);
    }
    a.bind(retry);
    if (current.op == Op::ArrayLength) {
        a.mov(eax, lengthOf(view));
        a.test(eax, eax);
        a.jz(lookUp);
        return copy(operand(current.a), eax);
    }

    const bool reads = current.op == Op::ReadElement;
    const std::optional<Value> fixed = fixedIndex(current.c);
    const x86::Gp index = fixed ? x86::Gp() : inRegister(current.c, edx);
    fixed ? a.cmp(lengthOf(view), *fixed) : a.cmp(lengthOf(view), index);
    a.jbe(lookUp);
    a.mov(rax, valuesOf(view));
    x86::Mem element = fixed ? x86::dword_ptr(rax, *fixed * 4) : x86::dword_ptr(rax, index.r64(), 2);
    if (index == edx && operand(current.a).isMem()) {
        a.lea(rax, element);
        element = x86::dword_ptr(rax);
    }
    transfer(element, reads, edx);
}

void Generator::addElement() {
    const asmjit::Label slow = slowPath();
    const x86::Mem end = x86::qword_ptr(rax, 8);
    forgetViews();
    findArray(slow);
    a.mov(rdx, end);
    a.cmp(rdx, x86::qword_ptr(rax, 16));
    a.jae(slow);
    a.sub(rdx, x86::qword_ptr(rax));
    a.cmp(rdx, limits::arrayLength * sizeof(Value));
    a.jae(slow);
    a.mov(rdx, field(offsetof(Workspace, arrayValues)));
    a.cmp(x86::qword_ptr(rdx), limits::arrayValues);
    a.jae(slow);
    a.inc(x86::qword_ptr(rdx));

    const bool resultIsUsed = current.a != program.scratchSlot();
    if (resultIsUsed)
        a.movq(x86::xmm0, rax);
    a.mov(rdx, end);
    a.add(end, sizeof(Value));
    a.mov(x86::dword_ptr(rdx), inRegister(current.c, eax));
    if (resultIsUsed) {
        a.movq(rax, x86::xmm0);
        copyLength();
    }
}

} // namespace scurry::native
