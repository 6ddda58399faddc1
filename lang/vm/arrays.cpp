#include "lang/vm/arrays.hpp"

#include "lang/vm/host.hpp"

#include <bit>
#include <functional>

#include <fmt/format.h>

namespace scurry {
namespace {

// Entries rest before they are reused, so that a handle comes round again only after 131,072 others are freed.
constexpr std::size_t restingEntries = 1024;

// These are apart so that the checks need no room for a message.
[[noreturn, gnu::noinline]] void refuseLength(std::int64_t length) {
    throw ScriptError(fmt::format("an array's length must be from 0 to {}, not {}", limits::arrayLength, length));
}

[[noreturn, gnu::noinline]] void refuseTotal() {
    throw ScriptError(fmt::format("all arrays together can hold at most {} values", limits::arrayValues));
}

[[noreturn, gnu::noinline]] void refuseIndex(Value index, std::size_t length) {
    throw ScriptError(fmt::format("index {} is outside an array of length {}", index, length));
}

void checkLength(std::int64_t length) {
    if (length < 0 || length > limits::arrayLength)
        refuseLength(length);
}

void checkTotal(std::int64_t total) {
    if (total > limits::arrayValues)
        refuseTotal();
}

} // namespace

void Arrays::makeRoom(std::size_t count) {
    entries.reserve(std::bit_ceil(count));
    while (entries.size() < std::bit_ceil(count))
        entries.push_back({{}, ~static_cast<Value>(entries.size())});
    entryMask = static_cast<Value>(entries.size() - 1);
}

Value Arrays::create(int length) {
    checkLength(length);
    checkTotal(totalLength + length);
    const bool full = used == limits::arrays;
    if (full && freed.empty())
        throw ScriptError(fmt::format("there can be at most {} arrays; free those no longer needed", limits::arrays));

    Value handle = handles::array | static_cast<Value>(used);
    if (full || freed.size() > restingEntries) {
        handle = handles::array | ((freed.front() + indexMask + 1) & handles::serialMask);
        freed.pop_front();
    } else {
        makeRoom(++used);
    }
    lookup().entryFor(handle) = {Array(length), handle};
    totalLength += length;
    return handle;
}

void Arrays::free(Value handle) {
    if (find(handle) == nullptr)
        throw ScriptError("that is not an array, or it has been freed already");
    totalLength -= std::ssize(*find(handle));
    lookup().entryFor(handle) = {{}, ~handle};
    freed.push_back(handle);
}

void Arrays::resize(Array& array, std::int64_t length, Host* host) {
    checkLength(length);
    const std::less<const void*> before;
    if (!before(&array, entries.data()) && before(&array, entries.data() + entries.size())) {
        checkTotal(totalLength + length - std::ssize(array));
        totalLength += length - std::ssize(array);
    } else if (host != nullptr && length > std::ssize(array)) {
        host->reserveExtraData((length - array.size()) * sizeof(Value));
    }
    array.resize(length);
    if (array.capacity() > spareFactor * array.size() + spareValues)
        array.shrink_to_fit();
}

void Arrays::save(SavedMemory& saved) const {
    for (const Entry& entry : entries)
        if (entry.handle > 0)
            saved.arrays[entry.handle] = entry.values;
    saved.freedArrays.assign(freed.begin(), freed.end());
}

Arrays Arrays::restore(const SavedMemory& saved) {
    Arrays arrays;
    arrays.used = std::min<std::size_t>(saved.arrays.size() + saved.freedArrays.size(), limits::arrays);
    arrays.makeRoom(arrays.used);
    const auto claim = [&](Value handle) -> Entry& {
        const auto index = static_cast<std::size_t>(handle & indexMask);
        if (!handles::is(handles::array, handle) || index >= arrays.used ||
            arrays.entries[index].handle != ~static_cast<Value>(index))
            throw ScriptError(fmt::format("{} is not the handle of an array", handle));
        return arrays.entries[index];
    };
    for (const auto& [handle, values] : saved.arrays) {
        checkLength(std::ssize(values));
        checkTotal(arrays.totalLength += std::ssize(values));
        claim(handle) = {values, handle};
    }
    for (const Value handle : saved.freedArrays) {
        claim(handle).handle = ~handle;
        arrays.freed.push_back(handle);
    }
    return arrays;
}

std::size_t elementPosition(const Array& array, Value index) {
    const std::int64_t position = index < 0 ? index + std::ssize(array) : index;
    if (position < 0 || position >= std::ssize(array))
        refuseIndex(index, array.size());
    return position;
}

} // namespace scurry
