// Which NPCs are heading for which tile, so that a step need not be tested against every NPC.
#pragma once

#include "runtime/world/geometry.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace scurry {

// A grid that is folded over the map, so its size follows the number of NPCs and not the size of the map. It is
// filled afresh in each tick that needs it, and claims are never withdrawn: whoever asks checks that one still holds.
class Occupancy {
public:
    bool stale = true;

    void reset(std::size_t npcCount) {
        newest.assign(std::bit_ceil(npcCount * cellsPerNpc), none);
        claims.clear();
        stale = false;
    }

    void claim(Point tile, int npc) {
        int& first = newest[cellOf(tile)];
        claims.push_back({tile, npc, first});
        first = static_cast<int>(claims.size()) - 1;
    }

    // Whether `test` accepts any of the NPCs that have claimed the tile.
    bool any(Point tile, const auto& test) const {
        for (int index = newest[cellOf(tile)]; index != none; index = claims[index].next)
            if (claims[index].tile == tile && test(claims[index].npc))
                return true;
        return false;
    }

private:
    static constexpr int none = -1;
    static constexpr std::size_t cellsPerNpc = 2;
    static constexpr unsigned rowStride = 40'503; // Odd, so that a column of NPCs spreads over all the cells too.

    struct Claim {
        Point tile;
        int npc;
        int next;
    };

    std::size_t cellOf(Point tile) const {
        return (static_cast<unsigned>(tile.x) + static_cast<unsigned>(tile.y) * rowStride) & (newest.size() - 1);
    }

    std::vector<int> newest;
    std::vector<Claim> claims;
};

} // namespace scurry
