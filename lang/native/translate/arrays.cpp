// Checked access to globals by number and to arrays.
#include "lang/native/translate/translator.hpp"

namespace scurry::native {
namespace {

constexpr std::uint8_t valueScale = 2;

// Of a vector's pointers.
constexpr int endOffset = 8;
constexpr int capacityOffset = 16;

} // namespace

void Translator::accessGlobal() {
    const Id left = read(current.b);
    const Id number = binary(Kind::Add, left, read(current.c));
    transfer(findItem(base(Base::Slots), number, constant(program.globalCount), valueScale), areas::anyGlobal,
             current.op == Op::ReadGlobal, current.a);
}

Address Translator::findArray(Id handle, Assumption assumption) {
    const Id first = load(field(offsetof(Workspace, firstEntry)), areas::tables, 8);
    const Id mask = load(field(offsetof(Workspace, entryMask)), areas::tables);
    const Id steady = steadyHandle(handle);
    const Id spaced = binary(Kind::Multiply, steady, constant(Workspace::entrySpacing));
    const Address entry{first, 0, binary(Kind::And, spaced, mask), 3};
    require({Test::Equal, load(entry.plus(sizeof(Array)), areas::tables), steady}, assumption);
    return entry;
}

Id Translator::bytesOf(Address array) {
    const Id first = load(array, areas::extents, 8);
    return binary(Kind::Subtract, load(array.plus(endOffset), areas::extents, 8), first);
}

Id Translator::lengthOf(Address array) {
    return shiftRight(bytesOf(array), valueScale);
}

void Translator::accessElement(Address array, Slot indexSlot, bool reads, Slot slot) {
    const Id first = load(array, areas::extents, 8);
    const Id index = read(indexSlot);
    const std::optional<Value> fixed = constantOf(index);
    Address element{first, 0, index, valueScale};
    if (fixed && *fixed > -limits::arrayLength && *fixed < 0 && current.op != Op::TryElement) {
        element = {load(array.plus(endOffset), areas::extents, 8), *fixed * valueBytes};
        requireAbove(bytesOf(array), -element.offset - valueBytes);
    } else if (fixed && *fixed >= 0 && *fixed < limits::arrayLength) {
        element = {first, *fixed * valueBytes};
        requireAbove(bytesOf(array), element.offset);
    } else if (isKnownBeforeLoop(first)) {
        element = findItem(first, index, lengthOf(array), valueScale);
    } else {
        // For one access, this is less work than finding the length.
        const Id end = load(array.plus(endOffset), areas::extents, 8);
        require({Test::Below, share(on(Kind::Address, element, 8)), end});
    }
    transfer(element, areas::ofElement(fixed), reads, slot);
}

// The handle is taken for an array's until that fails, then for a record's, and at last for either.
void Translator::accessArray() {
    const auto access = [this](Address array, Id room) {
        if (current.op == Op::ArrayLength)
            write(current.a, lengthOf(array));
        else if (current.op == Op::AddElement)
            addElement(array, room);
        else
            accessElement(array, current.c, current.op == Op::ReadElement, current.a);
    };
    const Id handle = read(current.b);
    if (assumes(Assumption::IsArray) || places.extraData == nullptr)
        return access(findArray(handle, assumes(Assumption::IsArray) ? Assumption::IsArray : Assumption::Passes), none);
    if (!assumes(Assumption::Passes)) {
        access(findArray(handle, Assumption::Passes), none);
        startFallback();
    }
    const Place records = findPlace(Places::ofExtraData, constant(0));
    const Address extra = findRecord(*places.extraData->storage, records, handle).plus(places.extraData->offset);
    // Extra data that is empty may only not have been made yet.
    if (current.op == Op::ArrayLength || current.op == Op::AddElement)
        require({Test::NotEqual, lengthOf(extra), constant(0)},
                current.op == Op::AddElement ? Assumption::None : Assumption::Passes);
    access(extra, records.room);
}

// The command does the rest: an array that grows, one that should give back its memory, and extra data.
void Translator::shorten(bool removesLast) {
    const auto slots = program.list(current.b);
    const Address array = findArray(read(slots[0]), Assumption::Passes);
    const Id first = load(array, areas::extents, 8);
    const Id length = lengthOf(array);
    const Id argument = read(slots[1]);
    const Id shorter = removesLast ? add(length, -1) : argument;
    require({removesLast ? Test::Below : Test::BelowOrEqual, shorter, length}, Assumption::None);
    if (removesLast)
        require({Test::Equal, argument, constantOf(argument) == -1 ? argument : shorter}, Assumption::None);
    const Id capacity = binary(Kind::Subtract, load(array.plus(capacityOffset), areas::extents, 8), first);
    const Id allowed = add(binary(Kind::Multiply, shorter, constant(Arrays::spareFactor * valueBytes)),
                           Arrays::spareValues * valueBytes);
    require({Test::LessOrEqual, capacity, allowed}, Assumption::None);

    const Address end{first, 0, shorter, valueScale};
    const Id result = removesLast ? loadAfresh(end) : constant(0);
    const Address total{loadAfresh(field(offsetof(Workspace, arrayValues)), 8)};
    store(total, binary(Kind::Subtract, loadAfresh(total), binary(Kind::Subtract, length, shorter)));
    store(array.plus(endOffset), share(on(Kind::Address, end, 8)), areasChangedAt(at), 8);
    write(current.a, result);
}

// Extra data takes from the bytes at `room`. An array, which has none, adds to the total of all arrays' values.
void Translator::addElement(Address array, Id room) {
    const Id value = read(current.c);
    const Id end = load(array.plus(endOffset), areas::extents, 8);
    const Id length = lengthOf(array);
    require({Test::Less, length, constant(limits::arrayLength)});
    const Address account{room != none ? room : loadAfresh(field(offsetof(Workspace, arrayValues)), 8)};
    const Id balance = loadAfresh(account);
    if (room != none)
        require({Test::GreaterOrEqual, balance, constant(valueBytes)}, Assumption::None);
    else
        require({Test::Less, balance, constant(limits::arrayValues)});
    require({Test::Below, end, load(array.plus(capacityOffset), areas::extents, 8)}, Assumption::None);
    store(account, add(balance, room != none ? -valueBytes : 1));
    store({end}, value);
    store(array.plus(endOffset), share(on(Kind::Address, {end, valueBytes}, 8)), areasChangedAt(at), 8);
    write(current.a, add(length, 1));
}

} // namespace scurry::native
