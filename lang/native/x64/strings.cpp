// Checked access to the characters of strings.
#include "lang/native/x64/containers.hpp"
#include "lang/native/x64/generator.hpp"

namespace scurry::native {

using x86::eax;
using x86::edx;
using x86::rax;
using x86::rdx;

// Leaves the string in rax. Returns false if the slow path is the only one.
bool Generator::findString() {
    static const bool canRead = stringsAreAsExpected();
    if (!canRead) {
        a.jmp(slowPath());
        return false;
    }
    copy(eax, operand(current.b));
    if (!Program::isConstant(current.b) || static_cast<unsigned>(program.constant(current.b)) >= limits::stringSlots) {
        a.cmp(eax, limits::stringSlots);
        a.jae(slowPath());
    }
    a.imul(eax, eax, sizeof(std::string));
    a.add(rax, field(offsetof(Workspace, strings)));
    return true;
}

void Generator::addCharacter() {
    if (!findString())
        return;
    const asmjit::Label slow = slowPath();
    const asmjit::Label hasRoom = a.newLabel();
    const x86::Mem length = x86::qword_ptr(rax, 8);
    a.cmp(inRegister(current.c, edx), 255);
    a.ja(slow);
    a.cmp(length, shortStringLength);
    a.jb(hasRoom);
    a.lea(rdx, x86::ptr(rax, 16));
    a.cmp(rdx, x86::qword_ptr(rax));
    a.je(slow);
    a.mov(rdx, length);
    a.cmp(rdx, x86::qword_ptr(rax, 16));
    a.jae(slow);
    a.cmp(rdx, limits::stringLength);
    a.jae(slow);

    // One store of two bytes writes the character and the zero that ends the string.
    a.bind(hasRoom);
    a.mov(rdx, length);
    a.inc(length);
    a.add(rdx, x86::qword_ptr(rax));
    const bool resultIsUsed = current.a != program.scratchSlot();
    if (resultIsUsed)
        a.movd(x86::xmm0, x86::dword_ptr(rax, 8));
    a.mov(x86::word_ptr(rdx), inRegister(current.c, eax).r16());
    if (resultIsUsed)
        a.emit(x86::Inst::kIdMovd, operand(current.a), x86::xmm0);
}

void Generator::writeCharacter() {
    if (!findString())
        return;
    copy(edx, operand(current.c));
    a.dec(edx);
    a.cmp(edx, x86::dword_ptr(rax, 8));
    a.jae(labelAt(at + 1));
    a.add(rdx, x86::qword_ptr(rax));
    const x86::Gp character = inRegister(current.a, eax);
    a.cmp(character, 255);
    a.ja(labelAt(at + 1));
    a.mov(x86::byte_ptr(rdx), character.r8());
}

void Generator::readString() {
    if (!findString())
        return;
    if (current.op == Op::StringLength)
        return copy(operand(current.a), x86::dword_ptr(rax, 8));

    copy(edx, operand(current.c));
    a.dec(edx);
    a.cmp(edx, x86::dword_ptr(rax, 8));
    a.jae(outOfLine([this] {
        copy(operand(current.a), asmjit::imm(0));
        a.jmp(labelAt(at + 1));
    }));
    a.mov(rax, x86::qword_ptr(rax));
    a.movzx(resultRegister(current.a), x86::byte_ptr(rax, rdx));
    copy(operand(current.a), resultRegister(current.a));
}

} // namespace scurry::native
