// The commands that native code does itself. Each goes to the real command when one of its checks fails.
#include "lang/native/x64/generator.hpp"

namespace scurry::native {

using x86::eax;
using x86::edx;
using x86::rax;
using x86::rdx;
using enum Shortcut::Kind;

namespace {

// The members of the workspace that describe one place.
struct Place {
    explicit Place(int place)
        : width(of(offsetof(Workspace, placeWidth), place)), height(of(offsetof(Workspace, placeHeight), place)),
          zero(of(offsetof(Workspace, placeZero), place)), blank(of(offsetof(Workspace, placeBlank), place)),
          layer(of(offsetof(Workspace, placeLayer), place)), first(of(offsetof(Workspace, placeFirst), place, 8)) {}

    static x86::Mem of(std::size_t offset, std::size_t place, std::uint32_t size = 4) {
        return field(offset + place * size, size);
    }

    x86::Mem width, height, zero, blank, layer, first;
};

} // namespace

void Generator::takeShortcut() {
    const Shortcut& shortcut = *program.commands[current.c]->shortcut;
    const Storage& storage = *shortcut.storage;
    const auto slots = program.list(current.b);
    const std::optional<Slot> layer = layerOf(shortcut, slots);
    const bool layerVaries = layer && !Program::isConstant(*layer);
    const int place =
        places.reserve(storage, layerVaries ? std::nullopt : std::optional(layer ? program.constant(*layer) : 0));
    if (place == Places::none)
        return callCommand();

    const asmjit::Label slow = helperPath(&runShortcutSlowly, place);
    if (layerVaries) {
        a.cmp(inRegister(*layer, eax), Place(place).layer);
        a.jne(slow);
    }
    if (shortcut.kind == ReadCell)
        return readCell(storage, place, findCell(storage, place, slow));
    if (shortcut.kind == WriteCell) {
        writeCell(storage, place, findCell(storage, place, slow), slow);
    } else {
        x86::Mem target = views.ofRecord(at).view == ViewPlan::noView
                              ? findRecord(shortcut, place, operand(slots[0]), slow)
                              : findRecordThroughView(shortcut, place, slow);
        const bool isExtra = shortcut.kind == ReadExtra || shortcut.kind == WriteExtra;
        if (isExtra)
            target = findElement(target, slots[1], slow);
        if (shortcut.kind == ReadField || shortcut.kind == ReadExtra)
            return copy(operand(current.a), target);
        for (const Slot value : slots.subspan(isExtra ? 2 : 1)) {
            write(target, value, isExtra ? eax : edx);
            target.addOffset(sizeof(Value));
        }
    }
    if (current.a != program.scratchSlot())
        copy(operand(current.a), asmjit::imm(0));
}

// The result uses rax and rdx.
x86::Mem Generator::findCell(const Storage& storage, int place, const asmjit::Label& failed) {
    const Place grid(place);
    const auto slots = program.list(current.b);
    const x86::Gp x = inRegister(slots[0], edx);
    a.cmp(x, grid.width);
    a.jae(failed);
    copy(eax, operand(slots[1]));
    a.cmp(eax, grid.height);
    a.jae(failed);
    a.imul(eax, grid.width);
    a.add(eax, x);
    a.mov(rdx, grid.first);
    return x86::ptr(rdx, rax, std::countr_zero(static_cast<unsigned>(storage.itemBytes)), 0, storage.itemBytes);
}

void Generator::readCell(const Storage& storage, int place, const x86::Mem& cell) {
    const x86::Gp result = resultRegister(current.a);
    a.emit(storage.itemBytes == 4 ? x86::Inst::kIdMov : x86::Inst::kIdMovzx, result, cell);
    if (storage.valueMask != -1 || storage.hasZero)
        a.and_(result, storage.valueMask);
    if (storage.hasZero) {
        a.cmovz(result, Place(place).zero);
        a.sub(result, Place(place).zero);
    }
    copy(operand(current.a), result);
}

void Generator::writeCell(const Storage& storage, int place, const x86::Mem& cell, const asmjit::Label& failed) {
    const Slot slot = program.list(current.b)[2];
    a.lea(rdx, cell);
    copy(eax, operand(slot));
    a.cmp(eax, storage.valueLimit);
    a.jae(failed);
    if (storage.hasZero) {
        a.add(eax, Place(place).zero);
        a.cmp(eax, Place(place).zero);
        a.cmove(eax, Place(place).blank);
    }
    a.mov(x86::ptr(rdx, 0, storage.itemBytes), storage.itemBytes == 4 ? x86::Gp(eax) : x86::Gp(x86::al));
}

// Gives the shortcut's field, by way of rax. The key may be in edx.
x86::Mem Generator::findRecord(const Shortcut& shortcut, int place, const asmjit::Operand& key,
                               const asmjit::Label& failed) {
    const Storage& storage = *shortcut.storage;
    const Place records(place);
    if (const auto index = key.as<asmjit::Imm>().valueAs<unsigned>();
        key.isImm() && storage.firstHandle == 0 && index < 256) {
        a.cmp(records.width, index);
        a.jbe(failed);
        a.mov(rax, records.first);
        return x86::dword_ptr(rax, static_cast<int>(index) * storage.itemBytes + shortcut.offset);
    }

    const x86::Gp handle = key.isReg() ? key.as<x86::Gp>() : x86::Gp(edx);
    copy(handle, key);
    a.lea(eax, x86::ptr(handle.r64(), -storage.firstHandle));
    a.and_(eax, storage.indexMask);
    a.cmp(eax, records.width);
    a.jae(failed);
    a.imul(rax, rax, storage.itemBytes);
    a.add(rax, records.first);
    if (storage.firstHandle != 0) {
        a.cmp(x86::dword_ptr(rax), handle);
        a.jne(failed);
    }
    return x86::dword_ptr(rax, shortcut.offset);
}

x86::Mem Generator::findRecordThroughView(const Shortcut& shortcut, int place, const asmjit::Label& failed) {
    const ViewPlan::Access access = views.ofRecord(at);
    const x86::Mem viewHandle = Place::of(offsetof(Workspace, recordHandle), access.view, 8);
    const x86::Mem record = Place::of(offsetof(Workspace, record), access.view, 8);
    const x86::Gp handle = inRegister(program.list(current.b)[0], edx);
    const auto fill = [=, this] {
        findRecord(shortcut, place, handle, failed);
        a.mov(viewHandle, handle.r64());
        a.mov(record, rax);
    };
    if (access.check == ViewPlan::Check::LookUp) {
        fill();
    } else {
        const asmjit::Label found = a.newLabel();
        a.cmp(handle.r64(), viewHandle);
        a.jne(outOfLine([=, this] {
            fill();
            a.jmp(found);
        }));
        a.mov(rax, record);
        a.bind(found);
    }
    return x86::dword_ptr(rax, shortcut.offset);
}

// A subroutine. It looks up the handle in edx, and clears the zero flag if it has left extra data in rax. Extra data
// that is empty may only not have been made yet.
void Generator::findExtraData() {
    const asmjit::Label failed = a.newLabel();
    a.lea(rax, findRecord(*places.extraData, Places::ofExtraData, edx, failed));
    a.mov(rdx, x86::qword_ptr(rax));
    a.cmp(rdx, x86::qword_ptr(rax, 8));
    a.ret();
    a.bind(failed);
    a.xor_(eax, eax);
    a.ret();
}

} // namespace scurry::native
