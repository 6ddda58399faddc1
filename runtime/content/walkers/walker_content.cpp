#include "runtime/content/walkers/walker_content.hpp"

#include "runtime/content/tiled/maps.hpp"
#include "runtime/content/tiled/near_misses.hpp"
#include "runtime/content/ui/theme_reader.hpp"
#include "runtime/content/walkers/door_reader.hpp"
#include "runtime/content/walkers/kind_reader.hpp"
#include "runtime/world/graphics/colour.hpp"
#include "runtime/world/walkers/npcs.hpp"
#include "runtime/world/walkers/steps.hpp"

#include <fmt/core.h>

namespace scurry {

namespace {

// The tile under the feet of an object, which may be a picture taller than a tile.
Point tileUnderFeet(const MapData& map, const MapObject& object) {
    const Point middle = map.tileOf(object);
    const int height = map.tileSize.height;
    return {middle.x, std::max(middle.y, floorDivide(object.bounds.bottom() - height / 2 - 1, height))};
}

class NpcPlacer {
public:
    NpcPlacer(Loader& loader, const std::string& mapName, const MapData& map, MapWalkers& walkers)
        : loader(loader), mapName(mapName), map(map), walkers(walkers), mapKinds(walkers.npcKinds) {}

    void read() {
        for (const MapObject& object : map.objects)
            if (object.className == "npc" || kindNamed(object.className))
                place(object);
        if (std::ssize(walkers.npcs) > Npcs::maxSlots)
            loader.error({map.file}, fmt::format("a map cannot hold more than {} NPCs", Npcs::maxSlots));
    }

private:
    const NpcKind* kindWithId(int id) const {
        const NpcKind* local = loader.assets.npcKinds.find(id);
        return local ? local : loader.assets.walkers.globalNpcKinds.find(id);
    }

    std::optional<int> kindNamed(std::string_view name) const {
        const AssetNames::Entry* entry = loader.names.find("npc", name);
        return entry && kindWithId(entry->id) ? std::optional(entry->id) : std::nullopt;
    }

    // An object with no kind defines one of its own on this map, which its name names.
    int idOf(const MapObject& object, const Field& properties, int fallback) {
        if (const Field kind = properties["kind"])
            return kind.reference("npc");
        if (const std::optional<int> id = kindNamed(object.className))
            return *id;
        if (const Field id = properties["id"])
            return id.integer(0, 0, AssetNames::firstHashed - 1);
        return object.name.empty() ? fallback : loader.mention("npc", object.name, {map.file, object.line});
    }

    void place(const MapObject& object) {
        const Field properties = readProperties(loader, map, object.properties, object.line);
        const int unique = AssetNames::hash(fmt::format("{}/{}", mapName, object.id));
        const int id = idOf(object, properties, unique);
        const auto ofMap = properties["kind"] || object.className != "npc" ? mapKinds.end() : mapKinds.find(id);
        const NpcKind* shared = ofMap == mapKinds.end() ? kindWithId(id) : &ofMap->second;

        // Each object of a one-time kind is used up by itself, unless the author gave them a flag to share.
        NpcKind kind = shared ? *shared : NpcKind{};
        if (kind.oneTimeFlag >= AssetNames::firstHashed)
            kind.oneTimeFlag = unique;
        kind = readNpcKind(loader, properties, kind, unique);
        walkers.objectKinds[object.handle] = kind;
        if (!shared)
            walkers.npcKinds.emplace(id, kind);

        warnOfNearMisses(loader, map, object.properties,
                         {"sprite", "palette", "keep_to", "keep_out_of", "ignores_walls", "activation", "script",
                          "argument", "second_tag", "one_time", "direction"});

        const Point tile = tileUnderFeet(map, object);
        if (!Rect::at({}, map.size).contains(tile))
            loader.error({map.file, object.line}, "this NPC is outside the map");
        walkers.npcs.push_back(
            {id,
             shared && shared == loader.assets.walkers.globalNpcKinds.find(id) ? NpcPool::Global : NpcPool::Local,
             object.handle,
             {tile.x * map.tileSize.width, tile.y * map.tileSize.height},
             properties["direction"].direction(Direction::Down)});
    }

    Loader& loader;
    const std::string& mapName;
    const MapData& map;
    MapWalkers& walkers;
    const std::map<int, NpcKind> mapKinds; // Those that npcs.toml gives to this map.
};

void readMapRules(const Field& properties, MapWalkers& walkers) {
    walkers.heroZones = {readZoneLimit(properties["heroes_keep_to"], 0),
                         readZoneLimit(properties["heroes_keep_out_of"], 0)};
    walkers.npcZones = {readZoneLimit(properties["npcs_keep_to"], 0), readZoneLimit(properties["npcs_keep_out_of"], 0)};
    walkers.pathRule = readPathRule(properties["paths_ignore_npcs"], walkers.pathRule);
    // A property of Tiled's colour type arrives as 0xRRGGBB.
    const Field harm = properties["harm_color"];
    walkers.harmColour = harm.isInteger() ? directColour(harm.integer(0, 0, 0xff'ffff)) : readColour(harm, 0);
}

void findStartSpot(Loader& loader) {
    Assets& assets = loader.assets;
    const Start& start = assets.settings.start;
    if (start.spot.empty() || assets.maps.entries().empty())
        return;
    const int id = startingMap(assets);
    if (const MapData* map = assets.maps.find(id))
        if (const MapObject* spot = findSpot(loader, *map, loader.gameToml()["start"]["position"]))
            assets.walkers.maps[id].startTile = map->tileOf(*spot);
}

} // namespace

void loadWalkers(Loader& loader) {
    loadHeroes(loader);
    loadNpcKinds(loader);
    for (const auto& [id, entry] : loader.assets.maps.entries()) {
        MapWalkers& walkers = loader.assets.walkers.maps[id];
        readMapRules(readProperties(loader, entry.asset, entry.asset.properties), walkers);
        NpcPlacer(loader, entry.name, entry.asset, walkers).read();
    }
    loadDoors(loader);
    findStartSpot(loader);
}

} // namespace scurry
