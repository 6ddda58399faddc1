#pragma once

#include "runtime/world/map/objects.hpp"

#include <array>
#include <memory>

namespace scurry {

class Image;

struct Tile {
    struct Frame {
        int tile = 0;
        std::int64_t end = 0; // Milliseconds from the start of the animation.
    };

    const Image* image = nullptr; // One of its tileset's. Null where a collection of images has a gap.
    Rect area;
    bool opaque = false;
    bool blank = false;
    std::vector<Frame> frames;
    int pattern = 0; // Which of the two groups that `set tile animation offset` moves an animated tile is in.
    std::uint8_t walls = 0;
    bool oneWay = false;
    std::string className;
    Properties properties;
};

struct Tileset {
    int size() const { return static_cast<int>(tiles.size()); }

    int id = -1; // Its key in MapLibrary::tilesets.
    std::string name;
    std::vector<Tile> tiles;
    std::vector<std::shared_ptr<const Image>> images;
    Point offset;                            // Added to where each tile is drawn.
    Size largest;                            // The width of the widest tile and the height of the tallest.
    Point objectAnchor{0, 2};                // The point of a tile object that its position gives, in half sizes.
    std::array<int, 2> patternTiles{-1, -1}; // The first animated tile of each pattern.
};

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
} // namespace cells

} // namespace scurry
