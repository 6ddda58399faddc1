// Numbered sets of tiles.
#pragma once

#include "runtime/world/map/grid.hpp"

#include <map>

namespace scurry {

struct World;

class Zones {
public:
    static constexpr int oneWayExit = 10'000; // Also the highest number, apart from those of named zones.
    static constexpr int maxPerTile = 15;
    static constexpr int extraCount = 3;
    static constexpr int firstHandle = 0x0800'0000;

    Zones() = default;
    explicit Zones(Size mapSize) : mapSize(mapSize) {}

    // No zone holds a tile that is off the map, and zone 0 holds none.
    bool contains(int zone, Point tile) const {
        return zone != 0 && Rect::at({}, mapSize).contains(tile) &&
               std::ranges::any_of(planes, [&](const Grid<int>& plane) { return plane[tile] == zone; });
    }

    // These take a tile on the map. `add` fails if the tile is in too many zones.
    bool add(int zone, Point tile);
    void remove(int zone, Point tile);
    std::vector<int> at(Point tile) const;

    std::size_t bytes() const { return planes.size() * mapSize.width * mapSize.height * sizeof(int); }
    int tileCount(int zone) const;
    std::vector<int>& extra(int zone);

    std::size_t extraBytes() const;

    // As in Grid.
    std::size_t editedBytes() const;
    Zones editable() const;
    void redo(const Zones& saved);
    void assign(const Zones& other);

    void fields(auto& visit) {
        visit("planes", planes);
        visit("extra", extras);
    }

private:
    Size mapSize;
    std::vector<Grid<int>> planes; // Each holds one zone, or 0, for each tile.
    std::map<int, std::vector<int>> extras;
};

// The zone that a number or a handle stands for. Throws RuleError if there is none.
int zoneOf(const World& world, int idOrHandle);

// Null if it is not a zone's handle.
std::vector<int>* extraDataOfZone(World& world, int handle);

} // namespace scurry
