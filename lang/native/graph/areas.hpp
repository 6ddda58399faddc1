// Memory is divided into areas that do not overlap, so that a load can outlive the stores to all the others.
#pragma once

#include "lang/native/region.hpp"

#include <optional>

namespace scurry::native {

using AreaSet = std::uint64_t;

namespace areas {

constexpr int tables = 0;  // Of arrays and of records, with their handles, and the places.
constexpr int extents = 1; // Where each array starts and ends.
constexpr int strings = 2; // The same for strings.
constexpr int characters = 3;
constexpr int cells = 4;
constexpr int settings = 5; // What only a call to a command changes.

// What is read by a variable index is in one area. Each field or name has one of several, to which a store changes
// both.
constexpr int anyElement = 6;
constexpr int anyGlobal = 7;
constexpr int firstField = 8;
constexpr int firstMember = 16;
constexpr int firstSlot = 24;
constexpr int count = 48;

constexpr int ofElement(std::optional<Value> index) {
    return index && *index >= 0 ? firstField + *index % (firstMember - firstField) : anyElement;
}

constexpr int ofMember(int offset) {
    return firstMember + offset / static_cast<int>(sizeof(Value)) % (firstSlot - firstMember);
}

constexpr int ofSlot(Slot slot) {
    return firstSlot + slot % (count - firstSlot);
}

constexpr AreaSet only(int area) {
    return AreaSet{1} << area;
}

constexpr AreaSet all = only(count) - 1;

} // namespace areas

// What writing to a slot changes.
AreaSet areasOfSlot(const Region& region, Slot slot);

// What an instruction may change, unless it sets Call::movedStorage, and apart from the slots that it writes.
AreaSet areasChangedBy(const Program& program, const Instruction& instruction);

} // namespace scurry::native
