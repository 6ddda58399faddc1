#include "runtime/builtins/map/map_commands.hpp"

#include "lang/text/text.hpp"
#include "runtime/builtins/map/topics.hpp"
#include "runtime/world/stored_data.hpp"
#include "runtime/world/walkers/npc_states.hpp"
#include "runtime/world/walkers/walker_slices.hpp"

namespace scurry {
namespace {

// A map's number, or -1 for the current map.
const MapData& mapOrCurrent(const World& world, int id) {
    return id == -1 ? *world.map.data : world.assets->maps.at(id);
}

int slotOf(const World& world, int customId) {
    constexpr int noCustomId = 255;
    if (customId == noCustomId)
        return world.map.id;
    if (customId < 0 || customId >= MapStates::customSlots)
        throwOutOfRange(customId, 0, MapStates::customSlots - 1);
    return -1 - customId;
}

void addSettings(Builtins& builtins) {
    builtins.topic("Maps");
    builtins.add("map width", {"map"}, "Returns the width in tiles of a map, by default the current one.",
                 [](World& world, int map) { return mapOrCurrent(world, map).size.width; });
    builtins.add("map height", {"map"}, "Returns the height in tiles of a map, by default the current one.",
                 [](World& world, int map) { return mapOrCurrent(world, map).size.height; });
    builtins.add("tile width", {}, "Returns the width of the current map's tiles, in pixels.",
                 [](Map& map) { return map.tileSize.width; });
    builtins.add("tile height", {}, "Returns the height of the current map's tiles, in pixels.",
                 [](Map& map) { return map.tileSize.height; });
    builtins.add("get map name", {"string", "map"}, "Puts the name of a map in a string.",
                 [](World& world, StringSlot name, int map) { name.assign(mapOrCurrent(world, map).title); });
    builtins.add("max map id", {}, "Returns the highest number that any map has.",
                 [](World& world) { return world.assets->maps.entries().rbegin()->first; });
    builtins.add("get map edge mode", {}, "Returns what happens at the edge of the map: crop, wrap or default tile.",
                 [](Map& map) { return map.settings.edgeMode; });
    builtins.add("set map edge mode", {"mode", "tile"},
                 "Sets what happens at the edge of the map, and the tile that surrounds it in default tile mode.",
                 [](Map& map, InRange<0, 2> mode, InRange<0, cells::tileMask - 1> tile) {
                     map.settings.edgeMode = static_cast<EdgeMode>(mode.value);
                     map.settings.edgeTile = tile;
                 });
    builtins.property("get foot offset", "set foot offset", {}, "how many pixels lower walkers are drawn on this map.",
                      [](Map& map) -> int& { return map.settings.footOffset; });
    builtins.add(
        "draw npcs above heroes", {"layering"},
        "Sets whether heroes or NPCs are drawn on top, or whichever is lower, as a layering: constant.",
        [](World& world, InRange<0, 2> layering) { setLayering(world, static_cast<Layering>(layering.value)); });
    builtins.add("allow minimap", {"allowed"}, "Sets whether this map shows menu items of menuspecial:map.",
                 [](Map& map, bool allowed) { map.settings.allowsMinimap = allowed; });
    builtins.add("allow save anywhere", {"allowed"}, "Sets whether this map shows menu items of menuspecial:save.",
                 [](Map& map, bool allowed) { map.settings.allowsSaving = allowed; });
}

void addStates(Builtins& builtins) {
    builtins.topic("Map states");
    builtins.add("save map state", {"parts", "custom id"},
                 "Stores parts of the map as they are now, for the next visit or in a custom slot.",
                 [](World& world, int parts, int custom) {
                     reserveMapState(world, slotOf(world, custom), parts);
                     storeMapState(world, slotOf(world, custom), parts);
                     storeNpcState(world, slotOf(world, custom), parts);
                 });
    builtins.add("load map state", {"parts", "custom id"},
                 "Brings back stored parts of the map. Without a custom slot, parts that are not stored are reset.",
                 [](World& world, int parts, int custom) {
                     loadMapState(world, slotOf(world, custom), parts);
                     loadNpcState(world, slotOf(world, custom), parts);
                 });
    builtins.add("reset map state", {"parts"}, "Puts parts of the map back as its file has them.",
                 [](World& world, int parts) {
                     resetMapState(world, parts);
                     resetNpcState(world, parts);
                 });
    builtins.add("delete map state", {"parts", "custom id"}, "Forgets stored parts of this map, or of a custom slot.",
                 [](World& world, int parts, int custom) {
                     deleteMapState(world, slotOf(world, custom), parts);
                     deleteNpcState(world, slotOf(world, custom), parts);
                 });
}

} // namespace

std::string keyInMap(std::string_view latin1) {
    return snakeCase(foldCase(fromLatin1(latin1)));
}

void addMapCommands(Builtins& builtins) {
    addSettings(builtins);
    addMapWordCommands(builtins);
    addStates(builtins);
    addTileCommands(builtins);
    addWallCommands(builtins);
    addZoneCommands(builtins);
    addObjectCommands(builtins);
    addTerrainCommands(builtins);
    addCameraCommands(builtins);
}

} // namespace scurry
