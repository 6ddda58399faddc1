#include "runtime/world/map/map.hpp"

#include "runtime/world/map/map_linking.hpp"
#include "runtime/world/ranges.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/world.hpp"

#include <array>
#include <set>

namespace scurry {
namespace {

constexpr std::array ownParts{mapParts::settings, mapParts::tiles, mapParts::walls, mapParts::zones};
constexpr int gridParts = mapParts::tiles | mapParts::walls | mapParts::zones;
constexpr int allParts = mapParts::settings | gridParts;

void copyPart(MapState& to, const MapState& from, int part) {
    if (part == mapParts::settings) {
        to.settings = from.settings;
        return;
    }
    if (to.walls.size() != from.walls.size())
        throw RuleError("the stored state is of a map of another size");
    if (part == mapParts::walls)
        to.walls.assign(from.walls);
    if (part == mapParts::zones)
        to.zones.assign(from.zones);
    if (part == mapParts::tiles)
        for (std::size_t layer = 0; layer < std::min(to.tiles.size(), from.tiles.size()); ++layer)
            to.tiles[layer].assign(from.tiles[layer]);
}

void takePart(Map& map, const MapState& from, int part) {
    copyPart(map, from, part);
    if (part == mapParts::settings)
        map.loadedTilesets.clear();
    if (part == mapParts::walls)
        map.mayHaveOverheadTiles = true;
}

const MapState* findStored(const World& world, int slot, int part) {
    for (const MapStates::Stored& stored : world.mapStates.stored)
        if (stored.slot == slot && stored.part == part)
            return &stored.state;
    return nullptr;
}

void arrangeSlices(World& world) {
    const MapData& data = *world.map.data;
    arrangeMapSlices(world, world.map.pixelSize(), static_cast<int>(data.layers.size()), data.layersUnderWalkers);
    for (int position = 0; position < std::ssize(data.layers); ++position) {
        const MapLayer& layer = data.layers[position];
        Slice& slice = world.slices.at(mapLayerSlice(world, position));
        slice.visible = layer.visible;
        slice.lookup = lookupOf(layer);
    }
}

// The map as its file is now, with the changes that a saved game holds.
MapState restored(const World& world, const MapState& saved) {
    if (!isUpTo(saved.settings.edgeMode, EdgeMode::EdgeTile) || !isUpTo(saved.settings.layering, Layering::Together))
        throw RuleError("the settings of a map are out of range");
    MapState state = freshState(world, saved.id);
    state.settings = saved.settings;
    for (std::size_t layer = 0; layer < std::min(state.tiles.size(), saved.tiles.size()); ++layer)
        state.tiles[layer].redo(saved.tiles[layer]);
    state.walls.redo(saved.walls);
    state.zones.redo(saved.zones);
    return state;
}

} // namespace

MapState freshState(const World& world, int id) {
    const MapData& data = world.assets->maps.at(id);
    MapState state{id, data.settings, {}, data.walls.editable(), data.zones.editable()};
    for (const int position : data.tileLayers)
        state.tiles.push_back(data.layers[position].cells.editable());
    return state;
}

void linkToData(Map& map, const MapData& data) {
    map.data = &data;
    map.tileSize = data.tileSize;
    map.mayHaveOverheadTiles = data.hasOverheadTiles;
    map.firstTiles.clear();
    for (const int position : data.tileLayers) {
        const int tileset = data.layers[position].ownTileset.value_or(0);
        map.firstTiles.push_back(data.tilesets.empty() ? 0 : data.tilesets[tileset].firstTile);
    }
}

int lookupOf(const MapLayer& layer) {
    return layer.number < 0 ? 0 : firstMapLayerLookup - layer.number;
}

void enterMap(World& world, int id) {
    Map& map = world.map;
    MapState fresh = freshState(world, id);
    if (map.data && map.data->tilePolicy == StatePolicy::Remember)
        storeMapState(world, map.id, gridParts);
    map = {};
    static_cast<MapState&>(map) = std::move(fresh);
    linkToData(map, world.assets->maps.at(id));
    loadMapState(world, id, map.data->tilePolicy == StatePolicy::Ignore ? mapParts::settings : allParts);
    arrangeSlices(world);
}

void storeMapState(World& world, int slot, int parts) {
    deleteMapState(world, slot, parts);
    for (const int part : ownParts) {
        if ((parts & part) == 0)
            continue;
        MapState state = freshState(world, world.map.id);
        copyPart(state, world.map, part);
        world.mapStates.stored.push_back({slot, part, std::move(state)});
    }
}

void loadMapState(World& world, int slot, int parts) {
    for (const int part : ownParts) {
        if ((parts & part) == 0)
            continue;
        if (const MapState* stored = findStored(world, slot, part))
            takePart(world.map, *stored, part);
        else if (slot >= 0)
            resetMapState(world, part);
    }
}

void resetMapState(World& world, int parts) {
    const MapState fresh = freshState(world, world.map.id);
    for (const int part : ownParts)
        if ((parts & part) != 0)
            takePart(world.map, fresh, part);
    if ((parts & mapParts::walls) != 0)
        world.map.mayHaveOverheadTiles = world.map.data->hasOverheadTiles;
}

void deleteMapState(World& world, int slot, int parts) {
    std::erase_if(world.mapStates.stored,
                  [&](const MapStates::Stored& stored) { return stored.slot == slot && (stored.part & parts) != 0; });
}

int mapLayerSlice(const World& world, int position) {
    const Slices& slices = world.slices;
    for (int child = slices[handleOf(Layer::MapRoot)].firstChild; child != 0; child = slices[child].nextSibling) {
        const auto* shown = std::get_if<MapSlice>(&slices[child].kind);
        if (shown && shown->layer == position && slices[child].locked)
            return child;
    }
    return 0;
}

void restoreMap(World& world) {
    constexpr std::int64_t latestClock = std::int64_t{1} << 60;
    Map& map = world.map;
    if (map.clock < 0 || map.clock > latestClock)
        throw RuleError("the map's clock is out of range");
    static_cast<MapState&>(map) = restored(world, map);
    linkToData(map, world.assets->maps.at(map.id));
    map.mayHaveOverheadTiles = true;

    // The author may have added or removed layers since.
    const int layerCount = static_cast<int>(map.data->layers.size());
    if (mapLayerSlice(world, layerCount - 1) == 0 || mapLayerSlice(world, layerCount) != 0)
        arrangeSlices(world);

    std::set<std::pair<int, int>> seen;
    std::erase_if(world.mapStates.stored, [&](const MapStates::Stored& stored) {
        const bool inItsSlot =
            stored.slot < 0 ? stored.slot >= -MapStates::customSlots : stored.slot == stored.state.id;
        if (!inItsSlot || !std::ranges::contains(ownParts, stored.part) ||
            !seen.emplace(stored.slot, stored.part).second)
            throw RuleError("a stored map state is damaged");
        return world.assets->maps.find(stored.state.id) == nullptr;
    });
    for (MapStates::Stored& stored : world.mapStates.stored)
        stored.state = restored(world, stored.state);
}

} // namespace scurry
