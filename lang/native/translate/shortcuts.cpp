// The commands that native code does itself.
#include "lang/native/translate/translator.hpp"
#include "lang/vm/arithmetic.hpp"

namespace scurry::native {

using enum Shortcut::Kind;
using Key = Storage::Key;

// Another layer may take the place over, so all of it is read at once. What is not used costs nothing.
Translator::Place Translator::findPlace(int place, Id layer) {
    const Id found = share({.kind = Kind::Find, .in = {layer}, .number = place, .memory = versionOf(areas::tables)});
    const Address items = field(offsetof(Workspace, found) + place * sizeof(Workspace::Found));
    const auto member = [&](std::size_t offset, std::uint8_t bytes = 4) {
        Operation operation = on(Kind::Load, items.plus(offset), bytes);
        operation.memory = found;
        return share(operation);
    };
    return {member(offsetof(Items, first), 8),
            member(offsetof(Items, width)),
            member(offsetof(Items, height)),
            member(offsetof(Items, zero)),
            member(offsetof(Items, blank)),
            member(offsetof(Items, positions), 8),
            member(offsetof(Items, room), 8),
            {member(offsetof(Items, units)), member(offsetof(Items, units) + sizeof(Value))}};
}

void Translator::takeShortcut() {
    const Shortcut& shortcut = *program.commands[current.c]->shortcut;
    if (shortcut.formula != nullptr)
        return followFormula(shortcut);
    if (shortcut.storage == nullptr)
        return shorten(shortcut.kind == RemoveElement);
    const auto slots = program.list(current.b);
    const bool isCell = shortcut.kind == ReadCell || shortcut.kind == WriteCell;
    const bool hasLayer = shortcut.storage->key == Key::Point && slots.size() > (shortcut.kind == ReadCell ? 2 : 3);
    const Id layer = hasLayer ? read(slots.back()) : constant(0);
    const int place = places.reserve(*shortcut.storage, constantOf(layer));
    if (place == Places::none)
        return callInterpreter();
    const Place found = findPlace(place, layer);
    if (isCell)
        return accessCell(shortcut, found, layer);

    const Address record = findRecord(*shortcut.storage, found, read(slots[0]));
    if (shortcut.permitOffset != 0)
        require({Test::GreaterOrEqual, load(record.plus(shortcut.permitOffset), areas::tables, 1),
                 constant(shortcut.least)});
    const Address target = record.plus(shortcut.offset);
    switch (shortcut.kind) {
    case ReadField: {
        const Id value = load(target, areas::ofMember(shortcut.offset));
        if (shortcut.unit < 0)
            return write(current.a, value);
        require({Test::GreaterOrEqual, value, constant(0)});
        return write(current.a, divideNatural(value, found.units[shortcut.unit]));
    }
    case ReadExtra: return accessElement(target, slots[1], true, current.a);
    case WriteExtra: accessElement(target, slots[1], false, slots[2]); break;
    default:
        for (std::size_t i = 1; i < slots.size(); ++i)
            store(target.plus((i - 1) * sizeof(Value)), valueToWrite(shortcut, slots[i]), areasChangedAt(at));
    }
    write(current.a, constant(0));
}

void Translator::accessCell(const Shortcut& shortcut, const Place& grid, Id layer) {
    const Storage& storage = *shortcut.storage;
    const auto slots = program.list(current.b);
    const auto bytes = static_cast<std::uint8_t>(storage.itemBytes);
    const auto scale = static_cast<std::uint8_t>(std::countr_zero(bytes));
    Id row = grid.first;
    if (storage.key == Key::Point) {
        const Id y = read(slots[1]);
        requireIndex(y, grid.height);
        row = share(on(Kind::Address, {row, 0, binary(Kind::Multiply, y, grid.width), scale}, 8));
    }
    const Address cell = findItem(row, add(read(slots[0]), -storage.firstKey), grid.width, scale);

    if (shortcut.kind == ReadCell) {
        Id value = binary(Kind::And, load(cell, areas::cells, bytes), constant(storage.valueMask));
        if (storage.hasZero)
            value = binary(Kind::Subtract, select({Test::Equal, value, constant(0)}, grid.zero, value), grid.zero);
        return write(current.a, value);
    }
    Id value = valueToWrite(shortcut, slots[storage.key == Key::Point ? 2 : 1]);
    if (storage.hasZero) {
        const Id raised = binary(Kind::Add, value, grid.zero);
        value = constantOf(layer) == 0 ? raised : select({Test::Equal, value, constant(0)}, grid.blank, raised);
    }
    store(cell, value, areasChangedAt(at), bytes);
    write(current.a, constant(0));
}

Id Translator::valueToWrite(const Shortcut& shortcut, Slot slot) {
    const Id value = read(slot);
    if (shortcut.valueLimit != 0)
        require({Test::Below, value, constant(shortcut.valueLimit)});
    return value;
}

Address Translator::findRecord(const Storage& storage, const Place& records, Id key) {
    Id number = storage.key == Key::Reference ? binary(Kind::Xor, key, constant(-1))
                                              : binary(Kind::And, key, constant(storage.handleMask));
    require({Test::Below, add(number, -storage.firstKey), records.width});
    if (storage.key == Key::Reference) {
        number = load({records.positions, 0, number, 2}, areas::tables);
        require({Test::GreaterOrEqual, number, constant(0)});
    }

    // Taking off the first key last is often free, and following a chain of records waits for each step of this.
    const Id offset = add(binary(Kind::Multiply, number, constant(storage.itemBytes)),
                          compute(Op::Multiply, -storage.firstKey, storage.itemBytes));
    const std::optional<Value> fixed = constantOf(offset);
    const Address record = fixed && *fixed >= 0 && *fixed <= UINT16_MAX ? Address{records.first, *fixed}
                                                                        : Address{records.first, 0, offset};
    if (storage.key == Key::Handle)
        require({Test::Equal, load(record, areas::tables), key});
    return record;
}

Address Translator::followLink(const Storage& storage, const Place& records, Id key) {
    const Id position = binary(Kind::And, key, constant(storage.linkMask));
    if (constantOf(position) == 0)
        return {records.first};
    return {records.first, 0, binary(Kind::Multiply, position, constant(storage.itemBytes))};
}

} // namespace scurry::native
