// Repeats what scripts have done to maps on the maps as they are now.
#include "runtime/world/map/map_linking.hpp"
#include "runtime/world/reload/parts.hpp"
#include "runtime/world/slices/layers.hpp"

namespace scurry {
namespace {

template <class Cell>
void forEachDifference(const Grid<Cell>& one, const Grid<Cell>& other, const auto& visit) {
    if (one.data() == other.data())
        return;
    for (Point tile; tile.y < one.size().height; ++tile.y)
        for (tile.x = 0; tile.x < one.size().width; ++tile.x)
            if (one[tile] != other[tile])
                visit(tile);
}

// What a `Zones` keeps to itself.
struct ZoneContents {
    explicit ZoneContents(Zones zones) { zones.fields(*this); }

    void operator()(const char* /*name*/, const std::vector<Grid<int>>& all) { planes = all; }
    void operator()(const char* /*name*/, const std::map<int, std::vector<int>>& all) { extras = all; }

    std::vector<Grid<int>> planes;
    std::map<int, std::vector<int>> extras;
};

class MapEdit {
public:
    MapEdit(const World& world, const Assets& earlier, int id)
        : world(world), before(earlier.maps.at(id)), after(world.assets->maps.at(id)),
          layers(before.layers, after.layers), tilesets(before.tilesets, after.tilesets) {
        const auto kindOf = [](const MapLayer& layer) { return std::pair(layer.number >= 0, layer.image != nullptr); };
        layers.by([&](const MapLayer& layer) { return std::optional(std::pair(layer.name, kindOf(layer))); });
        layers.inPlace(kindOf);
        tilesets.by([](const MapData::UsedTileset& used) { return std::optional(used.tileset->id); });
        tilesets.inPlace();
    }

    MapState merged(const MapState& live) const {
        MapState state = freshState(world, live.id);
        state.settings = live.settings;
        state.settings.changedTilesets = renumbered(live.settings.changedTilesets);
        takeEdit(state.settings, before.settings, after.settings);
        for (int layer = 0; layer < std::ssize(live.tiles); ++layer)
            if (const int number = numberNow(layer); number >= 0)
                mergeTiles(state.tiles[number], live.tiles[layer], before.layers[before.tileLayers[layer]].cells);
        forEachDifference(live.walls, before.walls, [&](Point tile) {
            if (state.walls.contains(tile) && state.walls[tile] == before.walls[tile])
                state.walls.set(tile, live.walls[tile]);
        });
        mergeZones(state.zones, live.zones);
        return state;
    }

    // Keys below 0 stand for no one layer.
    std::map<int, int> renumbered(const std::map<int, int>& byTileLayer) const {
        std::map<int, int> result;
        for (const auto& [layer, value] : byTileLayer)
            if (layer < 0 || numberNow(layer) >= 0)
                result[layer < 0 ? layer : numberNow(layer)] = value;
        return result;
    }

    // Scripts keep the handles of the layers that are still there, and whatever they have put among them.
    void rearrange(World& shown) const {
        std::vector<int> handles(before.layers.size());
        for (int position = 0; position < std::ssize(handles); ++position)
            handles[position] = mapLayerSlice(shown, position);
        Slices& slices = shown.slices;
        for (int position = 0; position < std::ssize(handles); ++position)
            if (layers.afterOf(position) < 0 && handles[position] != 0)
                removeLayerSlice(slices, handles[position]);

        std::vector<OrderedSlice> order;
        for (int position = 0; position < std::ssize(after.layers); ++position) {
            const int former = layers.beforeOf(position);
            const int handle = former < 0 ? 0 : handles[former];
            order.push_back({updateLayerSlice(shown, handle, position), handle == 0 ? -1 : 2 * former + 1});
        }
        order.insert(order.begin() + after.layersUnderWalkers,
                     {handleOf(Layer::Walkabouts), 2 * before.layersUnderWalkers});
        order.push_back({handleOf(Layer::Overhead), 2 * static_cast<int>(handles.size()) + 1});
        placeInOrder(slices, handleOf(Layer::MapRoot), order);
        slices[handleOf(Layer::MapRoot)].size = shown.map.pixelSize();
    }

private:
    // Of a tile layer, or -1 if it is gone.
    int numberNow(int layer) const {
        const int position = layer < std::ssize(before.tileLayers) ? layers.afterOf(before.tileLayers[layer]) : -1;
        return position < 0 ? -1 : after.layers[position].number;
    }

    // Tiled numbers the tiles afresh when a tileset is added, removed or resized. Nothing if the tile is gone.
    std::optional<TileCell> cellNow(TileCell cell) const {
        const MapData::UsedTileset* former = before.tilesetOf(cells::tileOf(cell));
        if (!former)
            return cell;
        const int position = tilesets.afterOf(static_cast<int>(former - before.tilesets.data()));
        if (position < 0)
            return std::nullopt;
        const MapData::UsedTileset* now = &after.tilesets[position];
        const int tile = cells::tileOf(cell) - former->firstTile + now->firstTile;
        return after.tilesetOf(tile) == now ? std::optional((cell & ~cells::tileMask) | (tile + 1)) : std::nullopt;
    }

    void mergeTiles(Grid<TileCell>& fresh, const Grid<TileCell>& live, const Grid<TileCell>& original) const {
        forEachDifference(live, original, [&](Point tile) {
            if (!fresh.contains(tile) || cellNow(original[tile]) != fresh[tile])
                return;
            if (const std::optional<TileCell> written = cellNow(live[tile]))
                fresh.set(tile, *written);
        });
    }

    void mergeZones(Zones& fresh, const Zones& live) const {
        const auto exists = [&](int zone) {
            return zone <= Zones::oneWayExit || std::ranges::binary_search(world.assets->mapLibrary.namedZones, zone);
        };
        const auto mergeTile = [&](Point tile) {
            if (!Rect::at({}, after.size).contains(tile))
                return;
            for (const int zone : before.zones.at(tile))
                if (!live.contains(zone, tile))
                    fresh.remove(zone, tile);
            for (const int zone : live.at(tile))
                if (!before.zones.contains(zone, tile) && exists(zone))
                    fresh.add(zone, tile);
        };
        const ZoneContents played(live);
        ZoneContents original(before.zones);
        for (std::size_t plane = 0; plane < played.planes.size(); ++plane)
            forEachDifference(played.planes[plane],
                              plane < original.planes.size() ? original.planes[plane] : Grid<int>(before.size, 0),
                              mergeTile);

        ZoneContents edited(after.zones);
        const auto extraOf = [](ZoneContents& zones, int zone) -> const std::vector<int>& {
            return zones.extras.try_emplace(zone, Zones::extraCount).first->second;
        };
        for (const auto& [zone, values] : played.extras)
            if (exists(zone) && extraOf(original, zone) == extraOf(edited, zone))
                fresh.extra(zone) = values;
    }

    static void removeLayerSlice(Slices& slices, int handle) {
        while (const int child = slices[handle].firstChild)
            slices.attach(slices[child], slices[handleOf(Layer::MapRoot)], handle);
        slices.free(handle);
    }

    // Makes the slice if `handle` is 0.
    int updateLayerSlice(World& shown, int handle, int position) const {
        Slice& slice = handle != 0 ? shown.slices[handle] : shown.slices.create(handleOf(Layer::MapRoot), {});
        const MapLayer& layer = after.layers[position];
        if (handle == 0 || layer.visible != before.layers[layers.beforeOf(position)].visible)
            slice.visible = layer.visible;
        slice.kind = MapSlice{position};
        slice.size = shown.map.pixelSize();
        slice.lookup = lookupOf(layer);
        slice.locked = true;
        return slice.handle;
    }

    const World& world;
    const MapData& before;
    const MapData& after;
    Pairing<MapLayer> layers;
    Pairing<MapData::UsedTileset> tilesets;
};

} // namespace

void carryOverMaps(World& world, const Assets& before) {
    Map& map = world.map;
    const MapEdit edit(world, before, map.id);
    static_cast<MapState&>(map) = edit.merged(map);
    map.loadedTilesets = edit.renumbered(map.loadedTilesets);
    const bool hadOverheadTiles = map.mayHaveOverheadTiles;
    linkToData(map, world.assets->maps.at(map.id));
    map.mayHaveOverheadTiles |= hadOverheadTiles;
    edit.rearrange(world);

    std::erase_if(world.mapStates.stored,
                  [&](const MapStates::Stored& stored) { return !world.assets->maps.find(stored.state.id); });
    for (MapStates::Stored& stored : world.mapStates.stored)
        stored.state = MapEdit(world, before, stored.state.id).merged(stored.state);
}

} // namespace scurry
