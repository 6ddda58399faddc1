// Checked access to globals by number, arrays and strings.
#include "lang/native/x64/generator.hpp"

#include <cstring>

namespace scurry::native {

using x86::eax;
using x86::edx;
using x86::rax;
using x86::rdx;

namespace {

template <std::size_t count, class Container>
std::array<std::uintptr_t, count> firstWords(const Container& container) {
    std::array<std::uintptr_t, count> words{};
    std::memcpy(words.data(), static_cast<const void*>(&container), sizeof words);
    return words;
}

std::uintptr_t address(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
}

constexpr int shortStringLength = 15;

// A string starts with its characters and length. Then comes its capacity, or the characters of a short one.
bool stringsAreAsExpected() {
    const std::string small = "abc";
    const std::string large(100, 'a');
    return firstWords<2>(small) == std::array{address(&small) + 16, std::uintptr_t{3}} &&
           small.capacity() == shortStringLength &&
           firstWords<3>(large) == std::array<std::uintptr_t, 3>{address(large.data()), large.size(), large.capacity()};
}

} // namespace

// A vector starts with its first and end pointers.
bool containersAreAsExpected() {
    const Array array(3);
    return firstWords<2>(array) == std::array{address(array.data()), address(array.data() + 3)} &&
           sizeof(Arrays::Entry) == 32;
}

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

// Whether the instruction is likely to find the same array, in the same place, as the last access to it. Looking up
// a view anew costs more than two plain accesses, so an array that changes on each pass needs several to pay for it.
bool Generator::keepsItsArray() const {
    constexpr int furthest = 200;
    constexpr int fewestAccesses = 4;
    const Loop loop = region[at].loop >= 0 ? region.loops[region[at].loop] : Loop{region.start, region.end - 1};
    int changes = 0;
    int accesses = 0;
    for (int other = std::max(loop.head, at - furthest); other <= std::min(loop.last, at + furthest); ++other) {
        const Instruction& instruction = program.code[other];
        const bool movesStorage = instruction.op == Op::Command && program.commands[instruction.c]->movesStorage;
        changes += movesStorage || (instruction.a == current.b && infoOf(instruction.op).operands[0] == 'w') ? 1 : 0;
        accesses +=
            (instruction.op == Op::ReadElement || instruction.op == Op::WriteElement) && instruction.b == current.b ? 1
                                                                                                                    : 0;
    }
    return accesses >= changes * fewestAccesses;
}

// Each loop hands out the workspace's views of arrays afresh. Returns -1 if the instruction gets none.
int Generator::chooseView() {
    if (std::exchange(viewedLoop, region[at].loop) != region[at].loop)
        viewedArrays.clear();
    auto known = std::ranges::find(viewedArrays, current.b);
    if (known == viewedArrays.end()) {
        if (viewedArrays.size() == Workspace::viewCount || !keepsItsArray())
            return -1;
        known = viewedArrays.insert(known, current.b);
    }
    // An inner loop starts elsewhere, so that it seldom takes the views of the loop around it.
    return static_cast<int>(known - viewedArrays.begin() + 2 * region[at].loopDepth) % Workspace::viewCount;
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
    if (const int view = chooseView(); view >= 0)
        return accessThroughView(view);
    const asmjit::Label slow = elementSlowPath(-1);
    findArray(slow);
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

void Generator::accessThroughView(int view) {
    const x86::Mem handle = field(offsetof(Workspace, viewHandle) + 4 * view, 4);
    const x86::Mem length = field(offsetof(Workspace, viewLength) + 4 * view, 4);
    const x86::Mem values = field(offsetof(Workspace, viewValues) + 8 * view);
    const asmjit::Label slow = elementSlowPath(view);
    const asmjit::Label retry = a.newLabel();
    const asmjit::Label lookUp = outOfLine([=, this] {
        findArray(slow);
        a.mov(handle, inRegister(current.b, edx));
        a.mov(rdx, x86::qword_ptr(rax));
        a.mov(values, rdx);
        a.mov(rax, x86::qword_ptr(rax, 8));
        a.sub(rax, rdx);
        a.shr(rax, 2);
        a.mov(length, eax);
        a.cmp(inRegister(current.c, edx), eax);
        a.jb(retry);
        a.jmp(slow);
    });
    a.bind(retry);
    a.cmp(inRegister(current.b, eax), handle);
    a.jne(lookUp);

    const bool reads = current.op == Op::ReadElement;
    const std::optional<Value> fixed = fixedIndex();
    const x86::Gp index = fixed ? x86::Gp() : inRegister(current.c, edx);
    fixed ? a.cmp(length, *fixed) : a.cmp(length, index);
    a.jbe(lookUp);
    a.mov(rax, values);
    x86::Mem element = fixed ? x86::dword_ptr(rax, *fixed * 4) : x86::dword_ptr(rax, index.r64(), 2);
    if (index == edx && operand(current.a).isMem()) {
        a.lea(rax, element);
        element = x86::dword_ptr(rax);
    }
    transfer(element, reads, edx);
}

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
