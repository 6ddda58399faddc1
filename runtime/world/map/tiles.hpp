// The tiles of the current map: how scripts number them, which tileset draws them and how they animate.
#pragma once

#include "runtime/world/map/map.hpp"

namespace scurry {

// Scripts may write this many tiles whatever the size of the tileset, as in the OHRRPGCE.
constexpr int classicTileCount = 256;

// Once a tick.
inline void advanceTileAnimations(Map& map, int microseconds) {
    map.clock += microseconds;
}

inline bool hasTileLayer(const Map& map, int layer) {
    return static_cast<std::size_t>(layer) < map.tiles.size();
}

// An empty cell and a missing layer read as 0. A position off the map stands for the nearest on it.
inline int readTile(const Map& map, Point position, int layer) {
    if (!hasTileLayer(map, layer))
        return 0;
    const int tile = cells::tileOf(map.tiles[layer][map.nearestTile(position)]);
    return tile < 0 ? 0 : tile - map.firstTiles[layer];
}

// Above layer 0, tile 0 empties the cell.
inline TileCell cellFor(const Map& map, int layer, int tile) {
    return tile == 0 && layer > 0 ? 0 : map.firstTiles[layer] + tile + 1;
}

// Does nothing if there is no such layer or tile.
void writeTile(World& world, Point position, int layer, int tile);

// Swaps a layer's tileset, or with layer -1 the map's first one. Tileset -1 takes swaps back. A lasting swap is one of
// the map's settings.
void swapTileset(World& world, int tileset, int layer, bool lasting);

// The tiles that one layer draws with. Their numbers here are the map's, as in its cells.
class LayerTiles {
public:
    struct Found {
        const Tileset* tileset = nullptr; // Null if there is no such tile.
        int index = 0;

        const Tile& tile() const { return tileset->tiles[index]; }
    };

    // Throws RuleError if there is no such layer.
    LayerTiles(const World& world, int layer);

    // The tileset that scripts number this layer's tiles from. Null on a map without tilesets.
    const Tileset* home() const { return homeTileset; }
    int firstTile() const { return first; }

    Found find(int tile) const {
        if (tile < first || tile >= end)
            return findElsewhere(tile);
        return {homeTileset->find(tile - first) ? homeTileset : nullptr, tile - first};
    }

    // What a tile looks like now.
    Found shown(int tile) const {
        const Found found = find(tile);
        return found.tileset && !found.tile().frames.empty() ? currentFrame(found) : found;
    }

private:
    Found findElsewhere(int tile) const;
    Found currentFrame(Found animated) const;

    const Map& map;
    const Tileset* homeTileset = nullptr;
    int first = 0;
    int end = 0;
};

// The tile that an animated one's offset counts from: its property `animation start`, or else its first frame.
int animationStart(const Tile& tile);

// How many tiles a pattern of a layer's tileset is from its start. Setting it holds until the animation restarts.
int patternOffset(const World& world, int pattern, int layer);
void setPatternOffset(World& world, int pattern, int layer, int offset);

} // namespace scurry
