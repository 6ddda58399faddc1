#pragma once

#include <cstdint>
#include <string>

namespace scurry::test {

// A valid program that ends, with recursion, subscripts, waits, arrays, strings and run-time errors. With `opaque`,
// the same program gets its numbers from globals, where the compiler cannot fold them.
std::string randomProgram(std::uint32_t seed, bool opaque);

} // namespace scurry::test
