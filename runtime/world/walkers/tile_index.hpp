// Finds things by their tile, so that a step need not be tested against every NPC.
#pragma once

#include "runtime/world/geometry.hpp"

#include <bit>
#include <utility>
#include <vector>

namespace scurry {

// A grid that is folded over the map, so its size follows the number of things and not the size of the map.
// Nothing is ever taken out: it is quicker to fill it afresh.
class TileIndex {
public:
    void reset(std::size_t expectedCount) {
        newest.assign(std::bit_ceil(expectedCount * cellsPerThing), none);
        entries.clear();
    }

    void add(Point tile, int thing) {
        if (entries.size() >= newest.size()) [[unlikely]]
            grow();
        entries.push_back({tile, thing});
        link(static_cast<int>(entries.size()) - 1);
    }

    // Whether `test` accepts any of the things on the tile.
    bool any(Point tile, const auto& test) const {
        for (int index = newest[cellOf(tile)]; index != none; index = entries[index].next)
            if (entries[index].tile == tile && test(entries[index].thing))
                return true;
        return false;
    }

    bool contains(Point tile) const {
        return any(tile, [](int) { return true; });
    }

private:
    static constexpr int none = -1;
    static constexpr std::size_t cellsPerThing = 2;
    static constexpr unsigned rowStride = 40'503; // Odd, so that a column spreads over all the cells too.

    struct Entry {
        Point tile;
        int thing;
        int next = none;
    };

    std::size_t cellOf(Point tile) const {
        return (static_cast<unsigned>(tile.x) + static_cast<unsigned>(tile.y) * rowStride) & (newest.size() - 1);
    }

    void link(int index) { entries[index].next = std::exchange(newest[cellOf(entries[index].tile)], index); }

    void grow() {
        newest.assign(newest.size() * 4, none);
        for (int index = 0; index < std::ssize(entries); ++index)
            link(index);
    }

    std::vector<int> newest = {none};
    std::vector<Entry> entries;
};

} // namespace scurry
