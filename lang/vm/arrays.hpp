// The arrays that scripts create. A handle holds an index and a count of reuses, so a stale one is noticed.
#pragma once

#include "lang/vm/memory.hpp"

#include <deque>

namespace scurry {

class Host;

class Arrays {
public:
    struct Entry {
        Array values;
        Value handle = 0; // Complemented while the entry is vacant.
    };

    static constexpr Value indexMask = 0xf'ffff;

    Value create(int length);
    void free(Value handle);

    Array* find(Value handle) {
        const auto index = static_cast<std::size_t>(handle & indexMask);
        return index < entries.size() && entries[index].handle == handle && handle > 0 ? &entries[index].values
                                                                                       : nullptr;
    }

    // Null unless the index counts from the start and is inside one of these arrays. A vacant entry has no elements.
    Value* element(Value handle, Value index) {
        const std::size_t entryOffset = (handle & indexMask) * sizeof(Entry);
        if (entryOffset >= entries.size() * sizeof(Entry))
            return nullptr;
        Entry& entry = entries[handle & indexMask];
        const std::size_t position = static_cast<std::uint32_t>(index);
        if (entry.handle != handle || position >= entry.values.size())
            return nullptr;
        return &entry.values[position];
    }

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

    // For native code.
    const std::vector<Entry>& table() const { return entries; }
    std::int64_t& total() { return totalLength; }

private:
    std::vector<Entry> entries;
    std::deque<Value> freed;
    std::int64_t totalLength = 0;
};

// The position that an index means, where negative ones count from the end. Throws ScriptError if there is none.
std::size_t elementPosition(const Array& array, Value index);

} // namespace scurry
