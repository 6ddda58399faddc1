// The one limit on what scripts can heap up in a world: extra data, the text of slices, and stored map states.
#pragma once

#include <cstddef>

namespace scurry {

struct World;

constexpr std::size_t mostStoredBytes = 256 << 20;

// Call this before adding to any of those. Throws RuleError if there is no room.
void reserveStoredData(World& world, std::size_t bytes);

// The same, before storing these mapParts of the current map.
void reserveMapState(World& world, int slot, int parts);

} // namespace scurry
