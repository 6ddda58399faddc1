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
        copy(place, operand(current.a).isMem() ? inRegister(current.a, spare) : operand(current.a));
}

void Generator::accessGlobal() {
    sum(eax, current.b, current.c);
    a.cmp(eax, program.globalCount);
    a.jae(slowPath());
    transfer(x86::dword_ptr(slotBase, rax, 2), current.op == Op::ReadGlobal, edx);
}

// Leaves the array's entry in rax.
void Generator::findArray(const asmjit::Label& failed) {
    copy(eax, operand(current.b));
    a.and_(eax, Arrays::indexMask);
    a.shl(eax, 5);
    a.mov(rdx, field(offsetof(Workspace, arrays)));
    a.add(rax, x86::qword_ptr(rdx));
    a.cmp(rax, x86::qword_ptr(rdx, 8));
    a.jae(failed);
    a.cmp(x86::dword_ptr(rax, sizeof(Array)), inRegister(current.b, edx));
    a.jne(failed);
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
    findArray(failed);
    a.mov(handleOf(view), inRegister(current.b, edx));
    a.mov(rdx, x86::qword_ptr(rax));
    a.mov(valuesOf(view), rdx);
    a.mov(rax, x86::qword_ptr(rax, 8));
    a.sub(rax, rdx);
    a.shr(rax, 2);
    a.mov(lengthOf(view), eax);
}

// The index, if it is a constant that counts from the start, as that of a record's field is.
std::optional<Value> Generator::fixedIndex() const {
    const bool isFixed = Program::isConstant(current.c) && program.constant(current.c) >= 0 &&
                         program.constant(current.c) < limits::arrayLength;
    return isFixed ? std::optional(program.constant(current.c)) : std::nullopt;
}

// Extra data comes this way every time, so it is a direct call.
asmjit::Label Generator::elementSlowPath(int view) {
    return outOfLine([this, view] {
        prepareCommand();
        a.mov(x86::rdi, workspaceBase);
        a.mov(x86::esi, at);
        a.mov(edx, view);
        a.call(asmjit::imm(&accessElementSlowly));
        finishCommand();
        a.jmp(labelAt(at + 1));
    });
}

void Generator::accessElement() {
    if (views[at].view != ViewPlan::noView)
        return accessThroughView(views[at]);
    const asmjit::Label slow = elementSlowPath(ViewPlan::noView);
    findArray(slow);
    if (current.op == Op::ArrayLength)
        return copyLength();
    a.mov(rdx, x86::qword_ptr(rax));
    if (const std::optional<Value> index = fixedIndex()) {
        if (*index != 0)
            a.add(rdx, *index * sizeof(Value));
    } else if (operand(current.c).isReg()) {
        a.lea(rdx, x86::ptr(rdx, inRegister(current.c, edx).r64(), 2));
    } else {
        copy(edx, operand(current.c));
        a.shl(rdx, 2);
        a.add(rdx, x86::qword_ptr(rax));
    }
    a.cmp(rdx, x86::qword_ptr(rax, 8));
    a.jae(slow);
    transfer(x86::dword_ptr(rdx), current.op == Op::ReadElement, eax);
}

void Generator::accessThroughView(ViewPlan::Access access) {
    const int view = access.view;
    const asmjit::Label slow = elementSlowPath(view);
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
    const std::optional<Value> fixed = fixedIndex();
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
