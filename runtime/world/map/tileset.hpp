#pragma once

#include "runtime/world/graphics/image.hpp"
#include "runtime/world/map/objects.hpp"

#include <array>
#include <memory>

namespace scurry {

// A cell of a tile layer, as Tiled stores it: 0 if empty, otherwise 1 + the tile's number in the map, with flags.
using TileCell = std::uint32_t;

namespace cells {
constexpr TileCell flippedAcross = 0x8000'0000;
constexpr TileCell flippedDown = 0x4000'0000;
constexpr TileCell transposed = 0x2000'0000; // Applied before the other two.
constexpr TileCell tileMask = 0x0fff'ffff;

// -1 for an empty cell.
inline int tileOf(TileCell cell) {
    return static_cast<int>(cell & tileMask) - 1;
}

inline Size turnedSize(TileCell cell, Size size) {
    return (cell & transposed) != 0 ? Size{size.height, size.width} : size;
}
} // namespace cells

struct Tile {
    struct Frame {
        int tile = 0;
        std::int64_t end = 0; // Milliseconds from the start of the animation.
    };

    const Image* image = nullptr; // One of its tileset's. Null where a collection of images has a gap.
    Region region;
    std::vector<Frame> frames;
    int pattern = 0;          // Which of the two groups that `set tile animation offset` moves an animated tile is in.
    std::optional<int> walls; // With walls::oneWay.
    std::string className;
    Properties properties;
};

struct Tileset {
    int size() const { return static_cast<int>(tiles.size()); }

    // Null if it has no such tile.
    const Tile* find(int tile) const {
        return tile >= 0 && tile < size() && tiles[tile].image ? &tiles[tile] : nullptr;
    }

    // Where a tile is drawn, from the top left corner of its cell.
    Rect placeOf(const Tile& tile, TileCell flags, Size cell) const {
        if (fitsGrid)
            return fittedPlaceOf(tile, flags, cell);
        const Size size = cells::turnedSize(flags, tile.region.area.size());
        return Rect::at(offset + Point{0, cell.height - size.height}, size);
    }

    Rect fittedPlaceOf(const Tile& tile, TileCell flags, Size cell) const;

    int id = -1; // Its key in MapLibrary::tilesets.
    std::string name;
    std::vector<Tile> tiles;
    std::vector<std::shared_ptr<const Image>> images;
    Point offset;             // Added to where each tile is drawn.
    Size largest;             // The width of the widest tile and the height of the tallest.
    Point objectAnchor{0, 2}; // The point of a tile object that its position gives, in half sizes.
    bool fitsGrid = false;    // Tiles are stretched to the size of the map's.
    bool keepsAspect = false;
    std::array<int, 2> patternTiles{-1, -1}; // The first animated tile of each pattern.
};

} // namespace scurry
