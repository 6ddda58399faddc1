#include "runtime/builtins/map/topics.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

// Given by number or by handle.
struct Zone {
    int id;
};

Point onMap(const Map& map, Point tile) {
    if (!map.contains(tile))
        throw RuleError(fmt::format("tile {},{} is off the map, which is {}x{}", tile.x, tile.y, map.size().width,
                                    map.size().height));
    return tile;
}

} // namespace

template <>
struct Argument<Zone> {
    static Zone from(Call& call, Value value) { return {zoneOf(Context<World>::from(call), value)}; }
};

void addZoneCommands(Builtins& builtins) {
    builtins.topic("Zones");
    builtins.add("read zone", {"zone", "x", "y"}, "Returns whether a tile is in a zone.",
                 [](Map& map, Zone zone, int x, int y) { return map.zones.contains(zone.id, onMap(map, {x, y})); });
    builtins.add("write zone", {"zone", "x", "y", "inside"}, "Adds a tile to a zone or takes it out, and returns true.",
                 [](Map& map, Zone zone, int x, int y, bool inside) {
                     if (!inside)
                         map.zones.remove(zone.id, onMap(map, {x, y}));
                     else if (!map.zones.add(zone.id, onMap(map, {x, y})))
                         throw RuleError(fmt::format("tile {},{} is in {} zones already", x, y, Zones::maxPerTile));
                     return true;
                 });
    builtins.add("zone at spot", {"x", "y", "index"},
                 "Returns one of the zones that a tile is in, lowest first, or 0. With get count, returns how many.",
                 [](Map& map, int x, int y, InRange<-1, std::numeric_limits<int>::max()> index) {
                     const std::vector<int> zones = map.zones.at(onMap(map, {x, y}));
                     const int count = static_cast<int>(zones.size());
                     return index < 0 ? count : index < count ? zones[index] : 0;
                 });
    builtins.add("zone number of tiles", {"zone"}, "Returns how many tiles are in a zone.",
                 [](Map& map, Zone zone) { return map.zones.tileCount(zone.id); });
    builtins.add("get zone", {"zone"}, "Returns a handle by which the array commands reach a zone's extra data.",
                 [](Zone zone) { return Zones::firstHandle + zone.id; });
    builtins.add("get zone name", {"string", "zone"}, "Puts the name that a zone has on this map in a string.",
                 [](Map& map, StringSlot name, Zone zone) {
                     const auto found = map.data->zoneNames.find(zone.id);
                     name.assign(found == map.data->zoneNames.end() ? "" : found->second);
                 });
    builtins.property("get zone extra", "set zone extra", {"zone", "index"}, "one of a zone's extra values.",
                      [](Map& map, Zone zone, int index) -> int& {
                          Array& extra = map.zones.extra(zone.id);
                          return extra[elementPosition(extra, index)];
                      });
}

} // namespace scurry
