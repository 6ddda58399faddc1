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

// The Slice::owner of the slices made from a part, by which a reload finds them.
int ownerOfPart(int collection, int part);

// Builds a collection as the last child of the script layer, and returns the handle of its top slice.
// Throws RuleError if there is no such collection.
int instantiate(World& world, int id);

} // namespace scurry
