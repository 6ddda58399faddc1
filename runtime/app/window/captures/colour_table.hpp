#pragma once

#include "runtime/world/graphics/pixel.hpp"

#include <span>
#include <vector>

namespace scurry {

struct IndexedColours {
    std::vector<Pixel> table;
    std::vector<std::uint8_t> indices; // One for each pixel.
};

// Exact if the pixels have no more than `limit` colours, which is at most 256. Otherwise the table has those that
// leave little error.
IndexedColours indexColours(std::span<const Pixel> pixels, int limit);

} // namespace scurry
