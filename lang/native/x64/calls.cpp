// Calls to scripts and commands. A script may use every register; a command keeps those that C++ does.
#include "lang/native/x64/generator.hpp"

namespace scurry::native {

using asmjit::imm;
using x86::eax;
using x86::edx;
using x86::rax;
using x86::rdx;

namespace {

x86::Mem onStack(int index) {
    return x86::dword_ptr(stackTop, index * static_cast<int>(sizeof(Value)));
}

// The slots that the instruction saves and that matter. The rest keep their place on the stack, but are not written.
template <class Visit>
void forEachSaved(const Region& region, int at, SlotSet live, Visit visit) {
    const Callsite& site = region.program.callsites[region.program.code[at].d];
    for (int i = 0; i < site.savedCount; ++i)
        if (const SlotSet slot = region.setOf(site.firstSaved + i); slot == 0 || (slot & live) != 0)
            visit(site.firstSaved + i, onStack(i));
}

SlotSet savedSet(const Region& region, int at) {
    const Callsite& site = region.program.callsites[region.program.code[at].d];
    return region.setOfRange(site.firstSaved, site.savedCount);
}

} // namespace

// Leaves rdx alone.
void Generator::pushCall(const asmjit::Label& interrupted) {
    const int count = program.callsites[current.d].savedCount;
    a.lea(rax, onStack(count));
    a.cmp(rax, field(offsetof(Workspace, stackLimit)));
    a.jae(interrupted);
    pollInterrupt(interrupted);

    const SlotSet kept = region[at].liveAfter & ~region[at].writes;
    const bool isShared = current.op == Op::Call && program.scripts[current.c].parent >= 0;
    forEachSaved(region, at, mayPause(program, current) ? ~SlotSet{0} : kept,
                 [&](Slot slot, const x86::Mem& place) { copy(place, operand(slot)); });
    store((kept | (isShared ? region[at].reads : 0)) & ~savedSet(region, at));
    a.mov(onStack(count), at);
    a.add(stackTop, (count + 1) * sizeof(Value));
}

void Generator::finishCall() {
    const SlotSet kept = region[at].liveAfter & ~region[at].writes;
    a.sub(stackTop, (program.callsites[current.d].savedCount + 1) * sizeof(Value));
    forEachSaved(region, at, kept, [&](Slot slot, const x86::Mem& place) {
        if (operand(slot).isMem())
            a.mov(edx, place);
        copy(operand(slot), operand(slot).isMem() ? asmjit::Operand(edx) : asmjit::Operand(place));
    });
    load(kept & ~savedSet(region, at));
    copy(operand(current.a), eax);
}

void Generator::callScript() {
    const Script& callee = program.scripts[current.c];
    pushCall(stopHere());
    for (Slot parameter = callee.firstSlot; const Slot argument : program.list(current.b))
        copy(memory(parameter++), operand(argument));
    if (callee.entry == region.start) {
        a.call(callEntry);
    } else if (callEntries[current.c] != gateway.notCompiled) {
        a.call(imm(callEntries[current.c]));
    } else {
        a.mov(eax, callee.entry);
        a.mov(rdx, field(offsetof(Workspace, callEntries)));
        a.call(x86::qword_ptr(rdx, current.c * static_cast<int>(sizeof(void*))));
    }
    finishCall();
}

void Generator::callById() {
    const asmjit::Label interpreted = stopHere();
    const auto slots = program.list(current.b);
    copy(edx, operand(slots[0]));
    a.cmp(edx, program.scriptsById.size());
    a.jae(interpreted);
    a.mov(rax, imm(program.scriptsById.data()));
    a.mov(edx, x86::dword_ptr(rax, rdx, 2));
    a.test(edx, edx);
    a.js(interpreted);
    pushCall(interpreted);

    // The arguments go by way of the workspace, because they may be in the slots that they are copied to.
    for (std::size_t i = 1; i < slots.size(); ++i)
        copy(field(offsetof(Workspace, arguments) + (i - 1) * sizeof(Value), 4), operand(slots[i]));
    a.lea(x86::rdi, field(0));
    a.mov(x86::esi, slots.size() - 1);
    a.call(imm(&passArguments));
    a.call(rdx);
    finishCall();
}

// Puts the arguments in their slots, and leaves the Execution in rdi.
void Generator::prepareCommand() {
    store(region[at].reads | (region[at].liveAfter & ~region[at].writes & ~region.inPreservedRegisters));
    a.mov(x86::rdi, field(offsetof(Workspace, execution)));
    a.mov(x86::dword_ptr(x86::rdi, offsetWithin(&execution, &execution.position)), at);
    a.mov(x86::qword_ptr(x86::rdi, offsetWithin(&execution, &execution.top)), stackTop);
}

void Generator::finishCommand() {
    load(region[at].liveAfter & ~region[at].writes & ~region.inPreservedRegisters);
    if (current.a != program.scratchSlot() && current.op != Op::WriteElement)
        copy(operand(current.a), eax);
}

void Generator::forgetViews() {
    static_assert(offsetof(Workspace, recordHandle) % 16 == 0 && sizeof(Workspace::recordHandle) == 16);
    a.xorps(x86::xmm0, x86::xmm0);
    for (std::size_t offset = 0; offset < offsetof(Workspace, recordHandle); offset += 16)
        a.movaps(field(offset, 16), x86::xmm0);
    a.pcmpeqd(x86::xmm0, x86::xmm0);
    a.movaps(field(offsetof(Workspace, recordHandle), 16), x86::xmm0);
}

void Generator::findEntries() {
    a.mov(rdx, field(offsetof(Workspace, arrays)));
    a.mov(rax, x86::qword_ptr(rdx));
    a.mov(field(offsetof(Workspace, firstEntry)), rax);
    a.mov(edx, x86::dword_ptr(rdx, 8));
    a.sub(edx, eax);
    a.sub(edx, sizeof(Arrays::Entry));
    a.mov(field(offsetof(Workspace, entryOffsetMask), 4), edx);
}

void Generator::callCommand() {
    const Builtin* command = program.commands[current.c];
    prepareCommand();
    if (const int offset = offsetWithin(&execution, static_cast<const Call*>(&execution)); offset != 0)
        a.add(x86::rdi, offset);
    a.mov(x86::rsi, imm(command));
    a.mov(rdx, imm(program.list(current.b).data()));
    a.call(imm(command->thunk));
    finishCommand();
    if (command->movesStorage) {
        forgetViews();
        return findEntries();
    }
    const x86::Mem moved = x86::byte_ptr(rdx, offsetWithin(&execution, &execution.movedStorage));
    a.mov(rdx, field(offsetof(Workspace, execution)));
    a.cmp(moved, 0);
    a.jne(outOfLine([this, moved] {
        a.mov(moved, 0);
        forgetViews();
        findEntries();
        a.jmp(labelAt(at + 1));
    }));
}

} // namespace scurry::native
