// Calls to scripts and commands. A script may use every register; a command keeps those that C++ does.
#include "lang/native/x64/generator.hpp"

namespace scurry::native {

using asmjit::imm;
using x86::eax;
using x86::edx;
using x86::rax;
using x86::rdx;

namespace {

int offsetWithin(const void* object, const void* member) {
    return static_cast<int>(static_cast<const char*>(member) - static_cast<const char*>(object));
}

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
    a.mov(x86::rdi, workspaceBase);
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
    static_assert(offsetof(Workspace, viewHandle) % 16 == 0);
    a.xorps(x86::xmm0, x86::xmm0);
    for (std::size_t offset = 0; offset < offsetof(Workspace, viewHandle); offset += 16)
        a.movaps(field(offset, 16), x86::xmm0);
}

void Generator::callCommand() {
    const Builtin* command = program.commands[current.c];
    prepareCommand();
    if (const int offset = offsetWithin(&execution, static_cast<const Call*>(&execution)); offset != 0)
        a.add(x86::rdi, offset);
    a.mov(x86::rsi, imm(command));
    a.mov(rdx, imm(program.list(current.b).data()));
    a.call(imm(command->thunk));
    if (command->movesStorage) {
        forgetViews();
    } else {
        const x86::Mem moved = x86::byte_ptr(rdx, offsetWithin(&execution, &execution.movedStorage));
        const asmjit::Label done = a.newLabel();
        a.mov(rdx, field(offsetof(Workspace, execution)));
        a.cmp(moved, 0);
        a.jne(outOfLine([this, moved, done] {
            a.mov(moved, 0);
            forgetViews();
            a.jmp(done);
        }));
        a.bind(done);
    }
    finishCommand();
}

void Generator::readGrid() {
    const GridAccess& access = program.commands[current.c]->grid;
    const auto slots = program.list(current.b);
    const bool thirdIsFixed = slots.size() > 2 && Program::isConstant(slots[2]);
    const GridUse use(current.c, thirdIsFixed ? std::optional(program.constant(slots[2])) : std::nullopt);
    const auto place = static_cast<int>(std::ranges::find(grids, use) - grids.begin());
    if (place == Workspace::gridCount)
        return callCommand();
    if (place == std::ssize(grids))
        grids.push_back(use);

    const asmjit::Label slow = outOfLine([this, place] {
        prepareCommand();
        a.mov(x86::rdi, workspaceBase);
        a.mov(x86::esi, at);
        a.mov(edx, place);
        a.call(imm(&readGridSlowly));
        finishCommand();
        a.jmp(labelAt(at + 1));
    });
    const auto of = [place](std::size_t offset, std::uint32_t size) { return field(offset + place * size, size); };
    if (slots.size() > 2 && !thirdIsFixed) {
        a.cmp(inRegister(slots[2], eax), of(offsetof(Workspace, gridThird), 4));
        a.jne(slow);
    }
    if (slots.size() == 1 && Program::isConstant(slots[0]) && static_cast<unsigned>(program.constant(slots[0])) < 256) {
        a.cmp(of(offsetof(Workspace, gridWidth), 4), program.constant(slots[0]));
        a.jbe(slow);
        a.mov(rax, of(offsetof(Workspace, gridCells), 8));
        return copy(operand(current.a), x86::dword_ptr(rax, program.constant(slots[0]) * access.cellBytes));
    }
    const x86::Gp x = inRegister(slots[0], edx);
    a.cmp(x, of(offsetof(Workspace, gridWidth), 4));
    a.jae(slow);
    if (slots.size() == 1) {
        a.imul(eax, x, access.cellBytes);
        a.add(rax, of(offsetof(Workspace, gridCells), 8));
        return copy(operand(current.a), x86::dword_ptr(rax));
    }
    copy(eax, operand(slots[1]));
    a.cmp(eax, of(offsetof(Workspace, gridHeight), 4));
    a.jae(slow);
    a.imul(eax, of(offsetof(Workspace, gridWidth), 4));
    a.add(eax, x);
    a.mov(rdx, of(offsetof(Workspace, gridCells), 8));
    const x86::Gp result = resultRegister(current.a);
    const x86::Mem cell =
        x86::ptr(rdx, rax, std::countr_zero(static_cast<unsigned>(access.cellBytes)), 0, access.cellBytes);
    a.emit(access.cellBytes == 4 ? x86::Inst::kIdMov : x86::Inst::kIdMovzx, result, cell);
    if (access.mask != -1)
        a.and_(result, access.mask);
    if (access.hasZero) {
        if (access.mask == -1)
            a.test(result, result);
        a.cmovz(result, of(offsetof(Workspace, gridZero), 4));
        a.sub(result, of(offsetof(Workspace, gridZero), 4));
    }
    copy(operand(current.a), result);
}

} // namespace scurry::native
