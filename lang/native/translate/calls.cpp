// Calls to scripts, to commands and to the interpreter's own functions.
#include "lang/native/translate/translator.hpp"

namespace scurry::native {

Id Translator::call(const void* function, Id first, Id second, Id third) {
    return append({Kind::Call, {first, second, third}, reinterpret_cast<std::intptr_t>(function)});
}

// The callee may leave for the interpreter, which must then find all the caller's variables where it would have put
// them.
void Translator::pushCall() {
    const Callsite& site = program.callsites[current.d];
    const Address stack{base(Base::StackTop)};
    const Id end = append(on(Kind::Address, stack.plus(site.savedCount * valueBytes), 8));
    leaveUnless({Test::Below, end, loadAfresh(field(offsetof(Workspace, stackEnd)), 8)}, at);
    pollInterrupt();

    const SlotSet kept = region[at].liveAfter & ~region[at].writes;
    for (int i = 0; i < site.savedCount; ++i)
        if (const SlotSet saved = region.setOf(site.firstSaved + i);
            saved == 0 || (saved & kept) != 0 || mayPause(program, current))
            store(stack.plus(i * valueBytes), read(site.firstSaved + i));
    store(stack.plus(site.savedCount * valueBytes), constant(at));
    flush((kept | region[at].shared) & ~region.setOfRange(site.firstSaved, site.savedCount));
}

void Translator::finishCall(Id code, Id first, Id second) {
    const Callsite& site = program.callsites[current.d];
    const Id result = append({Kind::CallScript, {code, first, second}, site.savedCount + 1});
    change(areas::all, result);
    if (site.savedCount > 0)
        forgetSlots();
    for (int i = 0; i < site.savedCount; ++i) {
        const Slot slot = site.firstSaved + i;
        if (region.variableOf(slot) < 0)
            write(slot, loadAfresh({base(Base::StackTop), i * valueBytes}));
    }
    reload(region[at].shared & ~region.setOfRange(site.firstSaved, site.savedCount));
    write(current.a, result);
}

// Arguments may be in the slots that they are copied to.
std::vector<Id> Translator::readAll(std::span<const Slot> slots) {
    std::vector<Id> values;
    values.reserve(slots.size());
    for (const Slot slot : slots)
        values.push_back(read(slot));
    return values;
}

void Translator::callScript() {
    const Script& callee = program.scripts[current.c];
    pushCall();
    for (Slot parameter = callee.firstSlot; const Id argument : readAll(program.list(current.b)))
        store(slotAddress(parameter++), argument);
    const bool isThisCode = callee.entry == region.start;
    finishCall(isThisCode ? none : loadAfresh({pointer(&scriptCode.direct[current.c])}, 8), constant(current.c));
}

// The arguments do not go straight to the callee's slots, so the processor can start on it before it has found those.
void Translator::callById() {
    const auto slots = program.list(current.b);
    const Id id = read(slots[0]);
    leaveUnless({Test::Below, id, constant(static_cast<Value>(scriptCode.byId.size()))}, at);
    const Id code = loadAfresh({pointer(scriptCode.byId.data()), 0, id, 3}, 8);
    leaveUnless({Test::NotEqual, code, constant(0)}, at);
    pushCall();
    const auto count = static_cast<Value>(slots.size()) - 1;
    for (int i = 1; i < count; ++i)
        store(field(offsetof(Workspace, arguments)).plus(i * valueBytes), read(slots[i + 1]));
    finishCall(code, constant(count), count > 0 ? read(slots[1]) : none);
}

Address Translator::executionMember(const void* member) {
    return {loadAfresh(field(offsetof(Workspace, execution)), 8), offsetWithin(&execution, member)};
}

// Runs the instruction as the interpreter would, on the slots.
void Translator::callInterpreter() {
    flush(region[at].reads);
    const Address top = executionMember(&execution.top);
    store(top, base(Base::StackTop), 0, 8);
    Id result = none;
    if (current.op == Op::Command) {
        const Builtin* command = program.commands[current.c];
        store({top.base, offsetWithin(&execution, &execution.position)}, constant(at));
        const int callOffset = offsetWithin(&execution, static_cast<const Call*>(&execution));
        const Id asCall = callOffset == 0 ? top.base : append(on(Kind::Address, {top.base, callOffset}, 8));
        const Id self = pointer(command);
        result =
            call(reinterpret_cast<const void*>(command->thunk), asCall, self, pointer(program.list(current.b).data()));
    } else {
        result = call(reinterpret_cast<const void*>(&runSlowly), top.base, constant(at));
    }
    change(areasChangedAt(at), result);
    if (infoOf(current.op).operands[0] == 'w')
        write(current.a, result);
    if (areasChangedAt(at) == areas::all)
        return forgetStorage();
    const Id moved = loadAfresh(executionMember(&execution.movedStorage), 1);
    leaveUnless({Test::Equal, moved, constant(0)}, at + 1, Assumption::NothingMoves);
}

// As Workspace::prepare does.
void Translator::forgetStorage() {
    store(executionMember(&execution.movedStorage), constant(0), 0, 1);
    store(field(offsetof(Workspace, foundPlaces)), constant(0));
    const Address entries{loadAfresh(field(offsetof(Workspace, entries)), 8)};
    const Id first = loadAfresh(entries, 8);
    const Id eighths = shiftRight(binary(Kind::Subtract, loadAfresh(entries.plus(8), 8), first), 3);
    store(field(offsetof(Workspace, firstEntry)), first, 0, 8);
    store(field(offsetof(Workspace, entryMask)), add(eighths, -Workspace::entrySpacing), areas::only(areas::tables));
}

} // namespace scurry::native
