#include "lang/native/containers.hpp"

#include "lang/vm/arrays.hpp"

#include <array>
#include <cstring>

namespace scurry::native {
namespace {

template <std::size_t count, class Container>
std::array<std::uintptr_t, count> firstWords(const Container& container) {
    std::array<std::uintptr_t, count> words{};
    std::memcpy(words.data(), static_cast<const void*>(&container), sizeof words);
    return words;
}

std::uintptr_t address(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
}

} // namespace

// A vector is pointers to its first element, its end and the end of its room.
bool vectorsAreAsExpected() {
    Array array(3);
    array.reserve(5);
    return firstWords<3>(array) ==
               std::array{address(array.data()), address(array.data() + 3), address(array.data() + array.capacity())} &&
           sizeof(Arrays::Entry) == 32;
}

// A string starts with its characters and length. Then comes its capacity, or the characters of a short one.
bool stringsAreAsExpected() {
    const std::string small = "abc";
    const std::string large(100, 'a');
    return firstWords<2>(small) == std::array{address(&small) + 16, std::uintptr_t{3}} &&
           small.capacity() == shortStringLength &&
           firstWords<3>(large) == std::array<std::uintptr_t, 3>{address(large.data()), large.size(), large.capacity()};
}

} // namespace scurry::native
