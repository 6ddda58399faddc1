#pragma once

#include "runtime/world/slices/slice.hpp"

namespace scurry {

struct World;

// A tree of slices from a file, which scripts make copies of.
struct SliceCollection {
    struct Part {
        int parent = -1; // An earlier part. Only the first has none.
        SliceProperties properties;
    };

    std::vector<Part> parts;
};

// Builds a collection as the last child of the script layer, and returns the handle of its top slice.
int instantiate(World& world, const SliceCollection& collection);

} // namespace scurry
