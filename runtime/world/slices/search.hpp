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
bool collide(Rect a, Rect b);

struct HitSearch {
    int index = 0; // Which hit to return, from the back. A negative one asks how many there are.
    bool descend = true;
    bool shownOnly = false;
    int ignored = 0; // A slice that is left out, with its descendants.
};

// Searches the children of `parent` for those that collide with `target`. Returns a handle, 0 or the count.
int findHit(const World& world, const Slice& parent, Rect target, const HitSearch& search);

} // namespace scurry
