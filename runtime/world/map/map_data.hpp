// A map as its file describes it. See map.hpp for what scripts can change.
#pragma once

#include "runtime/world/catalog.hpp"
#include "runtime/world/map/terrain.hpp"
#include "runtime/world/map/tileset.hpp"
#include "runtime/world/map/zones.hpp"

namespace scurry {

// These are numbered as scripts number them.
enum class EdgeMode { Crop, Wrap, EdgeTile };
enum class Layering { HeroesOverNpcs, NpcsOverHeroes, Together };

struct MapSettings {
    static constexpr int silence = -1;
    static constexpr int sameMusic = -2;

    EdgeMode edgeMode = EdgeMode::Crop;
    int edgeTile = 0;
    int footOffset = 0;
    Layering layering = Layering::Together;
    int music = sameMusic;
    bool allowsMinimap = false; // These two decide whether the menu items for them show.
    bool allowsSaving = false;
    std::optional<bool> pathsIgnoreNpcs; // In place of MapWalkers::pathRule.

    // Each script is a Trigger::script. 0 stands for the game's default, and a negative number for none.
    int autorun = 0;
    int autorunArgument = 0;
    int eachStep = 0;
    int onKeypress = 0;

    // Tilesets to draw in place of the map's own, by tile layer. Layer -1 is for those that name no tileset.
    std::map<int, int> changedTilesets;

    void fields(auto& visit) {
        visit("edgeMode", edgeMode);
        visit("edgeTile", edgeTile);
        visit("footOffset", footOffset);
        visit("layering", layering);
        visit("music", music);
        visit("allowsMinimap", allowsMinimap);
        visit("allowsSaving", allowsSaving);
        visit("pathsIgnoreNpcs", pathsIgnoreNpcs);
        visit("autorun", autorun);
        visit("autorunArgument", autorunArgument);
        visit("eachStep", eachStep);
        visit("onKeypress", onKeypress);
        visit("changedTilesets", changedTilesets);
    }
};

// What happens to the changes that scripts have made when the party leaves a map.
enum class StatePolicy { LoadIfStored, Remember, Ignore };

// A tile layer, an image layer or the background colour, with the effects of the groups around it.
struct MapLayer {
    std::string name; // In lower snake_case.
    int number = -1;  // Among the tile layers, as scripts count. -1 for the others.
    bool visible = true;
    double opacity = 1;
    Pixel tint = opaqueWhite;
    Blend blend = Blend::Normal;
    Point offset;
    double parallaxX = 1;
    double parallaxY = 1;

    Grid<TileCell> cells;
    std::optional<int> ownTileset; // The one of MapData::tilesets that its tiles are numbered from, if not the first.

    std::shared_ptr<const StripImage> image; // Of an image layer.
    bool repeatsX = false;
    bool repeatsY = false;

    std::optional<Pixel> background;
};

struct MapData {
    struct UsedTileset {
        int firstTile = 0;
        std::shared_ptr<const Tileset> tileset;
    };

    // The tileset whose range a tile's number is in, and the tile. Null if there is none.
    const UsedTileset* tilesetOf(int tile) const;
    const Tile* findTile(int tile) const;

    const MapObject* findObject(int handle) const;

    // The tile, perhaps off the map, under the middle of an object.
    Point tileOf(const MapObject& object) const;

    std::string file;  // As messages name it.
    std::string title; // In Latin-1, for `get map name`.
    Size size;         // In tiles.
    Size tileSize{20, 20};
    MapSettings settings;
    StatePolicy tilePolicy = StatePolicy::LoadIfStored;
    StatePolicy npcPolicy = StatePolicy::LoadIfStored;
    std::optional<Point> start; // The tile of the object named "start".

    Point drawingOrder{1, 1};          // The steps across and down in which overlapping tiles are drawn.
    Point parallaxOrigin;              // Layers line up when the middle of the screen is here.
    std::vector<UsedTileset> tilesets; // In order of their first tiles.
    std::vector<MapLayer> layers;      // From back to front.
    std::vector<int> tileLayers;       // The position in `layers` of each tile layer.
    int layersUnderWalkers = 0;        // How many of `layers`.

    Grid<std::uint8_t> walls;
    bool hasOverheadTiles = false;
    Zones zones;
    std::map<int, std::string> zoneNames; // In Latin-1.
    Terrain terrain;

    Properties properties;
    std::vector<MapObject> objects;                 // In the order of the file.
    std::vector<std::pair<int, int>> objectHandles; // Each handle with its position in `objects`, sorted.
};

// What a game's maps share.
struct MapLibrary {
    Catalog<std::shared_ptr<const Tileset>> tilesets{"tileset"};
    std::vector<int> namedZones; // Sorted.
};

} // namespace scurry
