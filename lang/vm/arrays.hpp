// The arrays that scripts create. A handle holds an index and a count of reuses, so a stale one is noticed.
#pragma once

#include "lang/vm/memory.hpp"

#include <deque>
#include <span>

namespace scurry {

class Host;

class Arrays {
public:
    struct Entry {
        Array values;
        Value handle = 0; // Complemented while the entry is vacant, so that no number leads to it and matches.
    };

    static constexpr Value indexMask = 0xf'ffff;

    // An array gives back its memory if it has room for more than this many times its length, and this many values.
    static constexpr int spareFactor = 4;
    static constexpr int spareValues = 64;

    Arrays() { makeRoom(2); }

    Value create(int length);
    void free(Value handle);

    // Finds arrays until the next is created. It is small enough to keep in registers of the processor.
    struct Lookup {
        Entry& entryFor(Value handle) const { return entries[static_cast<std::uint32_t>(handle & mask)]; }

        Array* find(Value handle) const {
            Entry& entry = entryFor(handle);
            return entry.handle == handle ? &entry.values : nullptr;
        }

        // Null unless the index counts from the start and is inside one of these arrays.
        Value* element(Value handle, Value index) const {
            Entry& entry = entryFor(handle);
            const std::size_t position = static_cast<std::uint32_t>(index);
            if (entry.handle != handle || position >= entry.values.size())
                return nullptr;
            Value* const found = &entry.values[position];
            [[assume(found != nullptr)]];
            return found;
        }

        Entry* entries;
        Value mask;
    };

    Lookup lookup() { return {entries.data(), entryMask}; }
    Array* find(Value handle) { return lookup().find(handle); }

    // Also takes extra data, which is not one of these arrays. `host`, if there is one, may refuse to let that grow.
    void resize(Array& array, std::int64_t length, Host* host);

    // The quick part of making one of these arrays longer by one. False unless it has room.
    bool appendInPlace(Array& array, Value value) {
        if (array.size() == array.capacity() || array.size() >= limits::arrayLength ||
            totalLength >= limits::arrayValues)
            return false;
        ++totalLength;
        array.push_back(value);
        return true;
    }

    void save(SavedMemory& saved) const;
    static Arrays restore(const SavedMemory& saved);

    // The entries that have ever been used.
    std::span<const Entry> table() const { return {entries.data(), used}; }

    // For native code.
    const std::vector<Entry>& allEntries() const { return entries; }
    std::int64_t& total() { return totalLength; }

private:
    void makeRoom(std::size_t count);

    std::vector<Entry> entries; // As many as a power of two, so that a mask keeps any handle among them.
    Value entryMask = 0;
    std::size_t used = 0;
    std::deque<Value> freed;
    std::int64_t totalLength = 0;
};

// The position that an index means, where negative ones count from the end. Throws ScriptError if there is none.
std::size_t elementPosition(const Array& array, Value index);

} // namespace scurry
