// Finding slices by lookup code, type and place.
#pragma once

#include "runtime/world/slices/slices.hpp"

namespace scurry {

struct World;

// These return a handle, or 0. The first searches `root` depth first, from `start` on.
int findLookup(const Slices& slices, int code, int root, int start);
int findAncestor(const Slices& slices, int code, const Slice& slice);
int findSiblingOfType(const Slices& slices, int start, int type);

// Edges that only touch do not collide.
inline bool collide(Rect a, Rect b) {
    const auto overlap = [](std::int64_t start, int length, std::int64_t otherStart, int otherLength) {
        return start < otherStart + otherLength && otherStart < start + length;
    };
    return overlap(a.x, a.width, b.x, b.width) && overlap(a.y, a.height, b.y, b.height);
}

struct HitSearch {
    int index = 0; // Which hit to return, from the back. A negative one asks how many there are.
    bool descend = true;
    bool shownOnly = false;
    int ignored = 0; // A slice that is left out, with its descendants.
};

// Searches the children of `parent` for those that collide with `target`. Returns a handle, 0 or the count.
int findHit(const World& world, const Slice& parent, Rect target, const HitSearch& search);

} // namespace scurry
