// Where slices are. Nothing is stored, so the answers are always up to date.
#pragma once

#include "runtime/world/slices/slice.hpp"

namespace scurry {

struct World;

// Takes time in proportion to the depth of the slice.
Rect screenRect(const World& world, const Slice& slice);

// Its `size`, unless it fills its parent or is text.
Size sizeOf(const World& world, const Slice& slice);

} // namespace scurry
