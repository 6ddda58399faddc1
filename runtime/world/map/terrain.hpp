// Ground of any shape, for games that do not keep to the grid.
#pragma once

#include "runtime/world/map/tileset.hpp"

namespace scurry {

class StripImage;

// Says in constant time whether a pixel is solid, however many shapes and images the ground is made of.
class Terrain {
public:
    Terrain() = default;

    // Nothing outside `area` can be solid.
    explicit Terrain(Rect area);

    void add(const MapObject& shape);

    // Adds the pixels that are at least half opaque, turned by the flags of a TileCell.
    void add(const Tile& tile, Point corner, TileCell flags = 0);
    void add(const StripImage& image, Point corner);

    bool contains(Point pixel) const {
        const Point at = pixel - area.corner();
        return area.contains(pixel) && (bits[at.y * wordsPerRow + at.x / 64] >> at.x % 64 & 1) != 0;
    }

private:
    void fill(int y, int from, int to);

    Rect area;
    std::size_t wordsPerRow = 0;
    std::vector<std::uint64_t> bits;
};

} // namespace scurry
