#pragma once

#include "runtime/world/map/map.hpp"

namespace scurry {

namespace walls {
constexpr int north = 1;
constexpr int east = 2;
constexpr int south = 4;
constexpr int west = 8;
constexpr int all = 15;
constexpr int vehicleA = 16;
constexpr int vehicleB = 32;
constexpr int harm = 64;
constexpr int overhead = 128;
constexpr int oneWay = 256; // Only in files. On the map it is the zone Zones::oneWayExit.

inline int facing(Direction direction) {
    return 1 << static_cast<int>(direction);
}
} // namespace walls

// Whether a wall, or the edge of a map that does not wrap, stops a step from a tile, which may be off the map.
inline bool wallBlocks(const Map& map, Point tile, Direction direction) {
    const Point from = map.wrapTile(tile);
    const Point to = map.wrapTile(tile + stepOf(direction));
    if (!map.contains(from) || !map.contains(to) || (map.walls[to] & walls::facing(turned(direction, 2))) != 0)
        return true;
    return (map.walls[from] & walls::facing(direction)) != 0 && !map.zones.contains(Zones::oneWayExit, from);
}

inline void setWalls(Map& map, Point tile, int bits) {
    map.walls.set(tile, static_cast<std::uint8_t>(bits));
    map.mayHaveOverheadTiles |= (bits & walls::overhead) != 0;
}

struct Sweep {
    Point moved;
    int hit = 0; // The wall bits of the sides of the box that hit. For a corner met head on, two of them << 24.
};

// Moves a box of pixels along a line until it meets a wall that it does not overlap already. With a friction under
// 100 percent, it then slides. Throws RuleError if the box or the movement is thousands of tiles long.
Sweep sweepBox(const Map& map, Rect box, Point movement, int friction);

} // namespace scurry
