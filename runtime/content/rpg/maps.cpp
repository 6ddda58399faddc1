#include "runtime/content/rpg/tiled_writer.hpp"
#include "runtime/world/map/zones.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

constexpr int mostLayers = 16;
constexpr int doorsPerMap = 100;
constexpr int linksPerMap = 200;
constexpr int npcsPerMap = 300;

// A lump of tiles or walls: its size, then a byte for each tile of each layer.
struct TileGrid {
    TileGrid(const Conversion& game, int map, char letter) {
        const Lump lump = game.lumps.require(game.ofMap(map, letter)).body();
        lump.need(4);
        size = {lump.word(0), lump.word(1)};
        if (size.width < 1 || size.height < 1 || area() > formats::mostMapTiles)
            lump.fail(fmt::format("a map cannot be {}x{}", size.width, size.height));
        cells = lump.part(4);
        cells.need(area());
    }

    int area() const { return size.width * size.height; }
    int layers() const { return std::min(cells.size() / area(), mostLayers); }
    bool contains(Point tile) const { return Rect::at({}, size).contains(tile); }
    int at(Point tile, int layer) const {
        return contains(tile) ? cells.byte(layer * area() + tile.y * size.width + tile.x) : 0;
    }

    Size size;
    Lump cells;
};

std::optional<Point> doorTile(const Conversion& game, int map, int door) {
    if (!game.has("map", map) || door < 0 || door >= doorsPerMap)
        return std::nullopt;
    const Lump doors = game.lumps[game.own("dox")].record(map, 6 * doorsPerMap);
    const Point tile{doors.word(door), doors.word(doorsPerMap + door) - 1};
    return doors.bit(2 * doorsPerMap + door, 0) ? std::optional(tile) : std::nullopt;
}

std::string doorName(int door) {
    return fmt::format("door {}", door);
}

class MapWriter {
public:
    MapWriter(Conversion& game, int number)
        : game(game), number(number), tiles(game, number, 't'),
          settings(game.lumps.require(game.own("map")).record(number, game.recordSize(Sized::Maps))) {}

    std::string write() {
        root = addElement(document, "map",
                          {{"version", "1.8"},
                           {"orientation", "orthogonal"},
                           {"renderorder", "right-down"},
                           {"width", tiles.size.width},
                           {"height", tiles.size.height},
                           {"tilewidth", tileSide},
                           {"tileheight", tileSide}});
        // Colour 0 is a hole in the tilesets, but layer 0 has none.
        if (game.master[0] != opaqueBlack)
            root.append_attribute("backgroundcolor") = fmt::format("#{:06x}", withAlpha(game.master[0], 0)).c_str();
        addSettings();
        addLayers();
        addZones();
        addDoors();
        addNpcs();
        root.append_attribute("nextlayerid") = layersMade + 1;
        root.append_attribute("nextobjectid") = objectsMade + 1;
        return textOf(document);
    }

private:
    void addNumber(const char* name, int word, int highest = 32'767) {
        if (const int value = settings.word(word); value != 0 && value <= highest)
            addProperty(root, name, value);
    }

    void addZoneLimit(const char* name, int word) {
        if (settings.word(word) > 0)
            addNumber(name, word, Zones::oneWayExit);
    }

    void addScript(const char* name, int word) {
        const int trigger = settings.word(word);
        const std::string script = game.scriptOf(trigger);
        if (trigger != 0)
            addProperty(root, name, script.empty() ? "none" : script);
    }

    void addSettings() {
        addProperty(root, "name", plainText(game.names["map"][number]));
        if (const int song = settings.word(1) - 1; song >= -1)
            addProperty(root, "music", game.has("song", song) ? XmlValue(song) : "silence");
        addProperty(root, "minimap", settings.word(2) != 0);
        addProperty(root, "save anywhere", settings.word(3) != 0);
        addProperty(root, "edge mode", chosen(settings.word(5), formats::edgeModes));
        addProperty(root, "edge tile", settings.word(6) & 255);
        addScript("autorun", 7);
        addNumber("autorun argument", 8);
        if (const int harm = settings.word(10) & 255; harm != 0)
            addProperty(root, "harm color", fmt::format("#{:06x}", withAlpha(game.master[harm], 0)));
        addNumber("foot offset", 11);
        addScript("each step", 14);
        addScript("on keypress", 15);
        addProperty(root, "layering", chosen(settings.word(16), formats::layerings));
        addProperty(root, "npc state", chosen(settings.word(17), formats::statePolicies));
        addProperty(root, "tile state", chosen(settings.word(18), formats::statePolicies));
        addProperty(root, "layers under walkers", settings.word(31) > 0 ? settings.word(31) : 2);
        addZoneLimit("npcs keep to", 32);
        addZoneLimit("npcs keep out of", 33);
        addZoneLimit("heroes keep to", 380);
        addZoneLimit("heroes keep out of", 381);
        if (settings.word(378) == 2)
            addProperty(root, "paths ignore npcs", true);
    }

    // Negative if the layer follows the map's own.
    int tilesetOf(int layer) const {
        const int tileset = settings.word(layer < 3 ? 22 + layer : layer < 8 ? 23 + layer : 362 + layer) - 1;
        return game.has("tileset", tileset) ? tileset : -1;
    }

    // Gives the ID of the tileset's first tile on this map.
    int useTileset(const std::string& file) {
        const auto [entry, isNew] = firstIds.emplace(file, 1 + tilesPerSet * firstIds.size());
        if (isNew)
            addElement(root, "tileset", {{"firstgid", entry->second}, {"source", "../tilesets/" + file + ".tsx"}});
        return entry->second;
    }

    void addLayers() {
        useTileset(std::to_string(game.has("tileset", settings.word(0)) ? settings.word(0) : 0));
        std::vector<int> firstOfLayer(tiles.layers(), 1);
        for (int layer = 0; layer < tiles.layers(); ++layer)
            if (tilesetOf(layer) >= 0)
                firstOfLayer[layer] = useTileset(std::to_string(tilesetOf(layer)));
        const int firstWall = useTileset(wallTileset);

        for (int layer = 0; layer < tiles.layers(); ++layer) {
            const std::string name = plainText(settings.text(34 + 21 * layer, 40));
            const pugi::xml_node element =
                addLayer(name.empty() ? fmt::format("layer {}", layer) : name, tiles, layer, firstOfLayer[layer],
                         layer == 0, layer == 0 || settings.bit(19, layer - 1));
            if (tilesetOf(layer) >= 0)
                addProperty(element, "tileset", game.declared[{"tileset", tilesetOf(layer)}]);
            // Its author may have called it "walls".
            if (!name.empty())
                addProperty(element, "walls", "none");
        }
        addProperty(addLayer("walls", {game, number, 'p'}, 0, firstWall, false, false), "markings only", true);
    }

    pugi::xml_node addLayer(const std::string& name, const TileGrid& grid, int layer, int firstId, bool showsTile0,
                            bool visible) {
        const pugi::xml_node element = addElement(root, "layer",
                                                  {{"id", ++layersMade},
                                                   {"name", name},
                                                   {"width", tiles.size.width},
                                                   {"height", tiles.size.height},
                                                   {"visible", visible ? 1 : 0}});
        std::string csv;
        for (int y = 0; y < tiles.size.height; ++y) {
            csv += '\n';
            for (int x = 0; x < tiles.size.width; ++x) {
                const int tile = grid.at({x, y}, layer);
                csv += std::to_string(tile != 0 || showsTile0 ? firstId + tile : 0) + ',';
            }
        }
        csv.back() = '\n';
        addElement(element, "data", {{"encoding", "csv"}}).text() = csv.c_str();
        return element;
    }

    void startObjects(const char* name) {
        objects = addElement(root, "objectgroup", {{"id", ++layersMade}, {"name", name}});
    }

    pugi::xml_node addObject(const char* type, const std::string& name, Rect area) {
        return addElement(objects, "object",
                          {{"id", ++objectsMade},
                           {"name", name},
                           {"type", type},
                           {"x", area.x * tileSide},
                           {"y", area.y * tileSide},
                           {"width", area.width * tileSide},
                           {"height", area.height * tileSide}});
    }

    // The lump has runs along each row. Equal runs on neighbouring rows become one rectangle.
    std::map<int, std::vector<Rect>> zoneAreas(const ReloadNode& rows) const {
        std::map<int, std::vector<Rect>> areas;
        std::map<std::tuple<int, int, int>, std::size_t> latest;
        for (const ReloadNode& row : rows.all("y")) {
            for (const ReloadNode& zone : row.all("zone")) {
                const Lump runs{{}, zone["spans"].text};
                for (int i = 0, x = 0; i + 1 < runs.size() && x < tiles.size.width; i += 2) {
                    const Rect run{x + runs.byte(i), row.integer(), runs.byte(i + 1), 1};
                    x = run.right();
                    if (run.width == 0 || !tiles.contains(run.corner()))
                        continue;
                    std::vector<Rect>& rects = areas[zone.integer()];
                    const auto [above, isFirst] = latest.try_emplace({zone.integer(), run.x, run.width});
                    if (!isFirst && rects[above->second].bottom() == run.y) {
                        ++rects[above->second].height;
                    } else {
                        above->second = rects.size();
                        rects.push_back(run);
                    }
                }
            }
        }
        return areas;
    }

    std::vector<int> extraDataOfZone(const ReloadNode& zone) const {
        std::vector<int> extra = extraDataOf(game, zone["extravec"]);
        for (const ReloadNode& old : zone.all("extra")) {
            extra.resize(3);
            extra[std::clamp(old.integer(), 0, 2)] = old["int"].integer();
        }
        return extra;
    }

    void addZones() {
        const ReloadNode lump = parseReload(game.lumps[game.ofMap(number, 'z')]);
        std::map<int, std::vector<Rect>> areas = zoneAreas(lump["rows"]);
        std::map<int, const ReloadNode*> details;
        for (const ReloadNode& zone : lump["zones"].all("zone")) {
            details[zone.integer()] = &zone;
            // A zone without tiles keeps its name and extra data on an object beside the map.
            if (std::vector<Rect>& rects = areas[zone.integer()]; rects.empty())
                rects.push_back({-2, 0, 1, 1});
        }
        startObjects("zones");
        for (const auto& [id, rects] : areas) {
            if (id < 1 || id > Zones::oneWayExit)
                continue;
            const ReloadNode& zone = details.contains(id) ? *details[id] : lump["none"];
            std::string extra;
            for (const int value : extraDataOfZone(zone))
                extra += (extra.empty() ? "" : ", ") + std::to_string(value);
            for (const Rect& rect : rects) {
                const pugi::xml_node object = addObject("zone", plainText(zone["name"].text.substr(0, 100)), rect);
                addProperty(object, "id", id);
                if (&rect == &rects.front() && (zone["extravec"] || zone["extra"]))
                    addProperty(object, "extra", extra);
            }
        }
    }

    pugi::xml_node addDoor(int door, Point tile) {
        game.declare("door", door);
        const pugi::xml_node object = addObject("door", doorName(door), Rect::at(tile, {1, 1}));
        addProperty(object, "id", door);
        return object;
    }

    // A door with several links is several objects on one tile.
    void addDoors() {
        const Lump links = game.lumps[game.ofMap(number, 'd')].body();
        startObjects("doors");
        for (int door = 0; door < doorsPerMap; ++door) {
            const std::optional<Point> tile = doorTile(game, number, door);
            const int objectsBefore = objectsMade;
            for (int link = 0; tile && link < linksPerMap; ++link) {
                const auto field = [&](int which) { return links.word(which * linksPerMap + link); };
                const std::optional<Point> arrival = doorTile(game, field(2), field(1));
                if (field(0) != door || !arrival || !TileGrid(game, field(2), 't').contains(*arrival))
                    continue;
                const pugi::xml_node object = addDoor(door, *tile);
                addProperty(object, "map", field(2));
                addProperty(object, "to", doorName(field(1)));
                if (field(3) != 0)
                    addProperty(object, "tag", field(3));
                if (field(4) != 0)
                    addProperty(object, "second tag", field(4));
                if (field(3) == 0 && field(4) == 0)
                    break;
            }
            if (tile && objectsMade == objectsBefore)
                addDoor(door, *tile);
        }
    }

    void addNpcs() {
        const Lump places = game.lumps[game.ofMap(number, 'l')].body();
        const std::size_t kinds[] = {npcRecords(game, number).size(), npcRecords(game, -1).size()};
        startObjects("npcs");
        for (int slot = 0; slot < npcsPerMap; ++slot) {
            const auto field = [&](int which) { return places.word(which * npcsPerMap + slot); };
            const Point tile{field(0), field(1) - 1};
            const int id = field(2) - 1;
            const bool isGlobal = field(5) == 1;
            if (id < 0)
                continue;
            if (std::cmp_greater_equal(id, kinds[isGlobal ? 1 : 0]) || !tiles.contains(tile)) {
                game.leaveOut("NPCs that are undefined or off their maps");
                continue;
            }
            const pugi::xml_node object = addObject("npc", "", Rect::at(tile, {1, 1}));
            addProperty(object, isGlobal ? "kind" : "id", id);
            addProperty(object, "direction", chosen(field(3), {"up", "right", "down", "left"}));
        }
    }

    Conversion& game;
    int number;
    TileGrid tiles;
    Lump settings;
    pugi::xml_document document;
    pugi::xml_node root;
    pugi::xml_node objects;
    std::map<std::string, int> firstIds;
    int layersMade = 0;
    int objectsMade = 0;
};

} // namespace

void convertMaps(Conversion& game) {
    for (int map = 0; game.has("map", map); ++map)
        game.write(fmt::format("maps/{}-{}.tmx", map, game.declared[{"map", map}]), MapWriter(game, map).write());
}

} // namespace scurry::rpg
