#include "runtime/world/map/tiles.hpp"

#include "runtime/world/world.hpp"

#include <limits>

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr int allLayers = -1;

void requireLayer(const Map& map, int layer) {
    if (!hasTileLayer(map, layer))
        throw RuleError(fmt::format("there is no tile layer {}: this map has {}", layer, map.tiles.size()));
}

std::optional<int> swappedTileset(const Map& map, int layer, bool hasOwn) {
    for (const std::map<int, int>* swaps : {&map.loadedTilesets, &map.settings.changedTilesets}) {
        if (const auto swap = swaps->find(layer); swap != swaps->end())
            return swap->second;
        if (const auto swap = swaps->find(allLayers);
            swap != swaps->end() && !hasOwn && !map.settings.changedTilesets.contains(layer))
            return swap->second;
    }
    return std::nullopt;
}

int frameAt(const Tile& tile, std::int64_t microseconds) {
    const std::int64_t length = tile.frames.back().end;
    if (length == 0)
        return tile.frames[0].tile;
    return std::ranges::upper_bound(tile.frames, microseconds / 1000 % length, {}, &Tile::Frame::end)->tile;
}

int shiftOf(const Map& map, const Tileset& tileset, int pattern) {
    for (const PatternShift& shift : map.patternShifts)
        if (shift.tileset == tileset.id && shift.pattern == pattern && map.clock < shift.until)
            return shift.shift;
    return 0;
}

// Null if no tile is in the pattern.
const Tile* firstOfPattern(const Tileset* tileset, int pattern) {
    return tileset ? tileset->find(tileset->patternTiles[pattern]) : nullptr;
}

int ownOffset(const Map& map, const Tile* tile) {
    return tile ? frameAt(*tile, map.clock) - animationStart(*tile) : 0;
}

} // namespace

void writeTile(World& world, Point position, int layer, int tile) {
    Map& map = world.map;
    if (!hasTileLayer(map, layer) || tile < 0)
        return;
    if (tile >= classicTileCount && !LayerTiles(world, layer).find(map.firstTiles[layer] + tile).tileset)
        return;
    map.tiles[layer].set(map.nearestTile(position), cellFor(map, layer, tile));
}

void swapTileset(World& world, int tileset, int layer, bool lasting) {
    Map& map = world.map;
    if (layer != allLayers)
        requireLayer(map, layer);
    if (tileset >= 0)
        world.assets->mapLibrary.tilesets.at(tileset);
    if (lasting || (tileset < 0 && layer == allLayers))
        map.loadedTilesets.clear();
    std::map<int, int>& swaps = lasting ? map.settings.changedTilesets : map.loadedTilesets;
    if (tileset >= 0)
        swaps[layer] = tileset;
    else if (layer != allLayers)
        swaps.erase(layer);
}

LayerTiles::LayerTiles(const World& world, int layer) : map(world.map) {
    requireLayer(map, layer);
    const MapData& data = *map.data;
    if (data.tilesets.empty())
        return;
    const std::optional<int> own = data.layers[data.tileLayers[layer]].ownTileset;
    const std::size_t position = own.value_or(0);
    homeTileset = data.tilesets[position].tileset.get();
    first = data.tilesets[position].firstTile;
    end = position + 1 < data.tilesets.size() ? data.tilesets[position + 1].firstTile : std::numeric_limits<int>::max();
    if (const std::optional<int> id = swappedTileset(map, layer, own.has_value()))
        if (const auto* swapped = world.assets->mapLibrary.tilesets.find(*id))
            homeTileset = swapped->get();
}

LayerTiles::Found LayerTiles::findElsewhere(int tile) const {
    const MapData::UsedTileset* used = map.data->tilesetOf(tile);
    if (!used || !used->tileset->find(tile - used->firstTile))
        return {};
    return {used->tileset.get(), tile - used->firstTile};
}

LayerTiles::Found LayerTiles::currentFrame(Found animated) const {
    const Tileset& tileset = *animated.tileset;
    const Tile& tile = animated.tile();
    const int index = floorModulo(frameAt(tile, map.clock) + shiftOf(map, tileset, tile.pattern), tileset.size());
    return {tileset.find(index) ? &tileset : nullptr, index};
}

int animationStart(const Tile& tile) {
    const Property* start = findProperty(tile.properties, "animation_start");
    return (start ? start->number() : std::nullopt).value_or(tile.frames[0].tile);
}

int patternOffset(const World& world, int pattern, int layer) {
    const Tileset* tileset = LayerTiles(world, layer).home();
    return tileset ? ownOffset(world.map, firstOfPattern(tileset, pattern)) + shiftOf(world.map, *tileset, pattern) : 0;
}

void setPatternOffset(World& world, int pattern, int layer, int offset) {
    Map& map = world.map;
    const Tileset* tileset = LayerTiles(world, layer).home();
    if (!tileset)
        return;
    const Tile* tile = firstOfPattern(tileset, pattern);
    const std::int64_t period = tile && tile->frames.size() > 1 ? tile->frames.back().end * 1000 : 0;
    const std::int64_t until =
        period > 0 ? (map.clock / period + 1) * period : std::numeric_limits<std::int64_t>::max();
    std::erase_if(map.patternShifts,
                  [&](const PatternShift& old) { return old.tileset == tileset->id && old.pattern == pattern; });
    map.patternShifts.push_back({tileset->id, pattern, offset - ownOffset(map, tile), until});
}

} // namespace scurry
