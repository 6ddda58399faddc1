#include "runtime/world/map/tiles.hpp"
#include "runtime/builtins/map/topics.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

using Pattern = InRange<0, 1>;

// The number of the tile that `pick` puts in the place of an animated one.
int frameOf(const World& world, int tile, int layer, auto pick) {
    const LayerTiles tiles(world, layer);
    const LayerTiles::Found found = tiles.find(tiles.firstTile() + tile);
    if (!found.tileset || found.tile().frames.empty())
        return tile;
    return tile - found.index + pick(tiles.shown(tiles.firstTile() + tile), found.tile());
}

int mapTileset(const Map& map) {
    const auto changed = map.settings.changedTilesets.find(-1);
    if (changed != map.settings.changedTilesets.end())
        return changed->second;
    return map.data->tilesets.empty() ? -1 : map.data->tilesets[0].tileset->id;
}

int positionOfLayer(const Map& map, std::string_view name) {
    const std::vector<MapLayer>& layers = map.data->layers;
    const auto found = std::ranges::find(layers, keyInMap(name), &MapLayer::name);
    if (found == layers.end() || found->background)
        throw RuleError(fmt::format("this map has no tile or image layer named '{}'", keyInMap(name)));
    return static_cast<int>(found - layers.begin());
}

void addCells(Builtins& builtins) {
    builtins.add("read map block", {"x", "y", "layer"}, "Returns the number of the tile at a position, or 0 for none.",
                 [](Map& map, int x, int y, int layer) { return readTile(map, {x, y}, layer); });
    builtins.add("write map block", {"x", "y", "tile", "layer"},
                 "Puts a tile at a position, without changing its walls. Above layer 0, tile 0 leaves it empty.",
                 [](Call& call, World& world, int x, int y, int tile, int layer) {
                     if (hasTileLayer(world.map, layer))
                         writeGrid(call, world.map.tiles[layer], [&] { writeTile(world, {x, y}, layer, tile); });
                 });
    builtins.add("map block is empty", {"x", "y", {"layer", 0}}, "Returns whether a layer has no tile at a position.",
                 [](Map& map, int x, int y, int layer) {
                     return !hasTileLayer(map, layer) || map.tiles[layer][map.nearestTile({x, y})] == 0;
                 });
    builtins.add("erase map block", {"x", "y", {"layer", 0}}, "Removes the tile at a position, even from layer 0.",
                 [](Map& map, int x, int y, int layer) {
                     if (hasTileLayer(map, layer))
                         map.tiles[layer].set(map.nearestTile({x, y}), 0);
                 });
}

void addLayers(Builtins& builtins) {
    builtins.add("last layer id", {}, "Returns the number of the top tile layer.",
                 [](Map& map) { return std::ssize(map.tiles) - 1; });
    builtins.add("layer id under walkabouts", {}, "Returns the number of the highest tile layer beneath the walkers.",
                 [](Map& map) {
                     const std::vector<int>& positions = map.data->tileLayers;
                     return std::ranges::lower_bound(positions, map.data->layersUnderWalkers) - positions.begin() - 1;
                 });
    builtins.add("layer id", {"name"}, "Returns the number of the tile layer with that name, or -1 for an image layer.",
                 [](Map& map, std::string_view name) { return map.data->layers[positionOfLayer(map, name)].number; });
    builtins.add(
        "layer slice", {"name"}, "Returns the slice that shows the tile or image layer with that name.",
        [](World& world, std::string_view name) { return mapLayerSlice(world, positionOfLayer(world.map, name)); });
}

void addTilesets(Builtins& builtins) {
    builtins.add(
        "load tileset", {"tileset", "layer"},
        "Draws the map or one layer with another tileset until the party leaves. With no tileset, undoes that.",
        [](World& world, int tileset, int layer) { swapTileset(world, tileset, layer, false); });
    builtins.add("change tileset", {"tileset", "layer"},
                 "Does as load tileset, but as one of the map's settings, which save map state can store.",
                 [](World& world, int tileset, int layer) { swapTileset(world, tileset, layer, true); });
    builtins.add("get map tileset", {}, "Returns the map's first tileset, or what change tileset has replaced it with.",
                 [](Map& map) { return mapTileset(map); });
    builtins.add("layer tileset", {"layer"}, "Returns the tileset that a layer is drawn with now.",
                 [](World& world, int layer) {
                     const Tileset* tileset = LayerTiles(world, layer).home();
                     return tileset ? tileset->id : -1;
                 });
}

void addAnimations(Builtins& builtins) {
    builtins.add("animation start tile", {"tile", "layer"},
                 "Returns an animated tile's `animation start` or first frame.", [](World& world, int tile, int layer) {
                     return frameOf(world, tile, layer, [](auto, const Tile& own) { return animationStart(own); });
                 });
    builtins.add("current display tile", {"tile", "layer"}, "Returns the frame that an animated tile shows now.",
                 [](World& world, int tile, int layer) {
                     return frameOf(world, tile, layer,
                                    [](LayerTiles::Found shown, const Tile&) { return shown.index; });
                 });
    builtins.add("get tile animation offset", {"pattern", "layer"},
                 "Returns how many tiles the animated tiles of a pattern are from their first frames.",
                 [](World& world, Pattern pattern, int layer) { return patternOffset(world, pattern, layer); });
    builtins.add(
        "set tile animation offset", {"pattern", "offset", "layer"},
        "Moves the animated tiles of a pattern through their tileset, until the animation starts again.",
        [](World& world, Pattern pattern, int offset, int layer) { setPatternOffset(world, pattern, layer, offset); });
}

} // namespace

void addTileCommands(Builtins& builtins) {
    builtins.topic("Tiles and layers");
    addCells(builtins);
    addLayers(builtins);
    addTilesets(builtins);
    addAnimations(builtins);
}

} // namespace scurry
