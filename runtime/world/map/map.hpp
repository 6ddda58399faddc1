// The map that the party is on, and the stored states of others.
#pragma once

#include "runtime/world/map/contact.hpp"
#include "runtime/world/map/map_data.hpp"

namespace scurry {

struct World;

// The parts of a map that scripts can change.
struct MapState {
    int id = 0;
    MapSettings settings;
    std::vector<Grid<TileCell>> tiles; // By tile layer.
    Grid<std::uint8_t> walls;
    Zones zones;

    void fields(auto& visit) {
        visit("id", id);
        visit("settings", settings);
        visit("tiles", tiles);
        visit("walls", walls);
        visit("zones", zones);
    }
};

// A script's change to where a group of animated tiles is in its tileset.
struct PatternShift {
    int tileset = 0;
    int pattern = 0;
    int shift = 0;
    std::int64_t until = 0; // On Map::clock.

    void fields(auto& visit) {
        visit("tileset", tileset);
        visit("pattern", pattern);
        visit("shift", shift);
        visit("until", until);
    }
};

struct Map : MapState {
    Size size() const { return walls.size(); }
    Size pixelSize() const { return {size().width * tileSize.width, size().height * tileSize.height}; }
    bool wraps() const { return settings.edgeMode == EdgeMode::Wrap; }
    bool contains(Point tile) const { return walls.contains(tile); }

    Point tileAt(Point pixel) const {
        return {floorDivide(pixel.x, tileSize.width), floorDivide(pixel.y, tileSize.height)};
    }
    Point pixelOf(Point tile) const { return {tile.x * tileSize.width, tile.y * tileSize.height}; }

    Point nearestTile(Point tile) const {
        return {std::clamp(tile.x, 0, size().width - 1), std::clamp(tile.y, 0, size().height - 1)};
    }

    // These change nothing unless the map wraps.
    Point wrapTile(Point tile) const { return wraps() ? wrapped(tile, size()) : tile; }
    Point wrapPixel(Point pixel) const { return wraps() ? wrapped(pixel, pixelSize()) : pixel; }

    const MapData* data = nullptr; // In the world's assets.
    Size tileSize{20, 20};
    std::vector<int> firstTiles; // By tile layer, the tile of the map that scripts call 0.
    bool mayHaveOverheadTiles = false;
    std::map<int, int> loadedTilesets; // Like MapSettings::changedTilesets, but lost on leaving.
    std::int64_t clock = 0;            // Microseconds, for animated tiles.
    std::vector<PatternShift> patternShifts;
    Contact contact; // From the latest test of a circle.

    void fields(auto& visit) {
        MapState::fields(visit);
        visit("loadedTilesets", loadedTilesets);
        visit("clock", clock);
        visit("patternShifts", patternShifts);
        visit("contact", contact);
    }

private:
    static Point wrapped(Point point, Size size) {
        return {floorModulo(point.x, size.width), floorModulo(point.y, size.height)};
    }
};

// The bits of the mask that `save map state` takes.
namespace mapParts {
constexpr int settings = 1;
constexpr int npcInstances = 2;
constexpr int npcKinds = 4;
constexpr int tiles = 8;
constexpr int walls = 16;
constexpr int zones = 32;
} // namespace mapParts

struct MapStates {
    static constexpr int customSlots = 100;

    // Each part is stored apart from the others, since a custom slot may hold parts of different maps.
    struct Stored {
        int slot = 0; // A map's id, or -1 - the number of a custom slot.
        int part = 0;
        MapState state;

        void fields(auto& visit) {
            visit("slot", slot);
            visit("part", part);
            visit("state", state);
        }
    };

    std::vector<Stored> stored;

    void fields(auto& visit) { visit("stored", stored); }
};

// Replaces the settings, tiles, walls and zones with another map's, storing and loading states as the two maps ask.
// It does nothing about walkers, the camera, music or scripts. Throws RuleError if there is no such map.
void enterMap(World& world, int id);

// These deal with the settings, tiles, walls and zones among `parts`.
void storeMapState(World& world, int slot, int parts);
void loadMapState(World& world, int slot, int parts);
void resetMapState(World& world, int parts);
void deleteMapState(World& world, int slot, int parts);

// The handle of the slice that shows the layer at that position in MapData::layers, or 0.
int mapLayerSlice(const World& world, int position);

// Rebuilds the map and the stored states from a saved game. Throws RuleError if they are damaged.
void restoreMap(World& world);

} // namespace scurry
