#include "runtime/world/slices/search.hpp"

#include "runtime/world/slices/layout.hpp"
#include "runtime/world/world.hpp"

namespace scurry {
namespace {

struct HitFinder {
    // Returns false once the wanted hit has been found.
    bool searchChildren(const Slice& parent, Rect parentArea) {
        return visitChildren(slices, parent, parentArea, search.shownOnly, [&](const Slice& child, Rect area, Rect) {
            if (child.handle == search.ignored)
                return true;
            const bool hits = collide(area, target);
            if (hits && !child.is<SpecialSlice>() && count++ == search.index) {
                found = child.handle;
                return false;
            }
            return !search.descend || child.firstChild == 0 || (child.clips && !hits) || searchChildren(child, area);
        });
    }

    const Slices& slices;
    Rect target;
    HitSearch search;
    int count = 0;
    int found = 0;
};

} // namespace

int findLookup(const Slices& slices, int code, int root, int start) {
    if (code == 0)
        return 0;
    while (start != 0 && slices[start].lookup != code)
        start = slices.next(start, root);
    return start;
}

int findAncestor(const Slices& slices, int code, const Slice& slice) {
    int handle = slice.parent;
    while (handle != 0 && slices[handle].lookup != code)
        handle = slices[handle].parent;
    return handle;
}

int findSiblingOfType(const Slices& slices, int start, int type) {
    while (start != 0 && typeNumber(slices[start].kind) != type)
        start = slices[start].nextSibling;
    return start;
}

int findHit(const World& world, const Slice& parent, Rect target, const HitSearch& search) {
    HitFinder finder{world.slices, target, search};
    finder.searchChildren(parent, screenRect(world, parent));
    return search.index < 0 ? finder.count : finder.found;
}

} // namespace scurry
