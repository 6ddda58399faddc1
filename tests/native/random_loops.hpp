#pragma once

#include <cstdint>
#include <string>

namespace scurry::test {

// A game of nested loops over arrays, globals, strings, the map and slices. Its indices are mostly in range, so that
// native code makes its assumptions, and each loop runs again with other bounds and handles, so that some then fail.
std::string randomLoops(std::uint32_t seed);

} // namespace scurry::test
