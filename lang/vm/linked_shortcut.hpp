// How the interpreter takes shortcuts. Each of these gives null or false to leave the work to the command.
#pragma once

#include "lang/vm/shortcut.hpp"

namespace scurry {

// A shortcut with all that does not change from call to call.
struct LinkedShortcut {
    Shortcut shortcut;
    Storage storage;
    int place = 0; // In Execution::found.
    Value layer = 0;
    int lastOffset = 0; // Of the last field that it writes.

    bool allows(Value value) const { return shortcut.valueLimit == 0 || isBelow(value, shortcut.valueLimit); }

    template <bool byHandle>
    [[gnu::always_inline]] std::byte* findRecord(const Items& records, Value key) const {
        const bool isReference = !byHandle && storage.key == Storage::Key::Reference;
        Value number = (isReference ? ~key : key & storage.handleMask) - storage.firstKey;
        if (!isBelow(number, records.width) || (isReference && (number = records.positions[number]) < 0))
            return nullptr;
        std::byte* const record = itemAt(records, number);
        return byHandle && at<Value>(record, 0) != key ? nullptr : record;
    }

    bool permits(std::byte* record) const { return at<std::uint8_t>(record, shortcut.permitOffset) >= shortcut.least; }

    template <bool byHandle>
    [[gnu::always_inline]] Value* findExtra(const Items& records, Value key, Value index) const {
        std::byte* const record = findRecord<byHandle>(records, key);
        if (record == nullptr)
            return nullptr;
        auto& extra = at<Array>(record, shortcut.offset);
        const std::size_t position = static_cast<std::uint32_t>(index);
        if (position >= extra.size())
            return nullptr;
        Value* const found = &extra[position];
        [[assume(found != nullptr)]];
        return found;
    }

    [[gnu::always_inline]] std::byte* findCell(const Items& grid, Value x, Value y) const {
        if (storage.key != Storage::Key::Point)
            return isBelow(x - storage.firstKey, grid.width) ? itemAt(grid, x - storage.firstKey) : nullptr;
        return isBelow(x, grid.width) && isBelow(y, grid.height) ? itemAt(grid, y * grid.width + x) : nullptr;
    }

    Value readCell(const Items& grid, std::byte* cell) const {
        const Value value =
            storage.valueMask & (storage.itemBytes == 1 ? at<std::uint8_t>(cell, 0) : at<Value>(cell, 0));
        return value == 0 ? 0 : value - grid.zero;
    }

    void writeCell(const Items& grid, std::byte* cell, Value value) const {
        value = value == 0 ? grid.blank : value + grid.zero;
        if (storage.itemBytes == 1)
            at<std::uint8_t>(cell, 0) = static_cast<std::uint8_t>(value);
        else
            at<Value>(cell, 0) = value;
    }

    template <class Field>
    static Field& at(std::byte* record, int offset) {
        return *reinterpret_cast<Field*>(record + offset);
    }

private:
    static bool isBelow(Value value, Value limit) {
        return static_cast<std::uint32_t>(value) < static_cast<std::uint32_t>(limit);
    }

    std::byte* itemAt(const Items& items, Value number) const {
        std::byte* const item = static_cast<std::byte*>(const_cast<void*>(items.first)) +
                                static_cast<std::uint32_t>(number * storage.itemBytes);
        [[assume(item != nullptr)]];
        return item;
    }
};

} // namespace scurry
