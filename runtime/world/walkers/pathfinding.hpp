// A* search over the tiles of a map.
#pragma once

#include "runtime/world/map/map.hpp"

#include <functional>

namespace scurry {

using CanStep = std::function<bool(Point from, Direction direction)>;

struct Path {
    std::vector<Direction> steps;
    int tilesSearched = 0;
    bool arrives = false; // If not, it leads to the tile nearest the goal among those that were searched.
};

// A shortest path from a tile of the map. The search gives up after `limit` tiles, which must be at least 1.
Path findPath(const Map& map, Point start, Point goal, int limit, const CanStep& canStep);

} // namespace scurry
