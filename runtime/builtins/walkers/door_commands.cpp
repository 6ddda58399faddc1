#include "runtime/builtins/walkers/arguments.hpp"
#include "runtime/builtins/walkers/walker_commands.hpp"

#include <fmt/core.h>

namespace scurry {

namespace {

// Map -1 is the current one.
const Door* doorOn(const World& world, int id, int map) {
    return findDoor(world, map == -1 ? world.map.id : map, id);
}

const Door& requireDoor(const World& world, int id, int map) {
    if (const Door* door = doorOn(world, id, map))
        return *door;
    throw RuleError(fmt::format("there is no door {} on {} map", id, map == -1 ? "this" : "that"));
}

int destination(const World& world, int id, int map, int DoorLink::* part) {
    const Door* door = doorOn(world, id, map);
    const DoorLink* link = door ? openLink(world, *door) : nullptr;
    return link ? link->*part : -1;
}

} // namespace

void addDoorCommands(Builtins& builtins) {
    builtins.topic("Doors and map changes");
    builtins.add("current map", {}, "Returns the map that the party is on.",
                 [](World& world) { return world.travel.teleport ? world.travel.teleport->map : world.map.id; });
    builtins.add("teleport to map", {"map", "x", "y"},
                 "Moves the party to a tile of a map, without a fade. It waits a tick.",
                 [](World& world, int map, int x, int y) {
                     world.assets->maps.at(map);
                     world.travel.teleport = Travel::Journey{map, {x, y}};
                     return Wait::ticks(1);
                 });
    builtins.add("use door", {"door", "fade"},
                 "Takes the party through a door of this map, and waits until it is through.",
                 [](World& world, int id, bool fades) {
                     world.travel.doorToUse = requireDoor(world, id, -1).id;
                     world.travel.doorFades = fades;
                     return Wait::ticks(1);
                 });
    builtins.add("door at spot", {"x", "y"}, "Returns the door on a tile, or -1.", [](World& world, int x, int y) {
        const Door* door = doorAt(world, {x, y});
        return door ? door->id : -1;
    });
    builtins.add("door exists", {"door", "map"}, "Returns whether a map, by default this one, has a door.",
                 [](World& world, int id, int map) { return doorOn(world, id, map) != nullptr; });
    builtins.add("get door x", {"door", "map"}, "Returns the column of a door.",
                 [](World& world, int id, int map) { return requireDoor(world, id, map).tiles.x; });
    builtins.add("get door y", {"door", "map"}, "Returns the row of a door.",
                 [](World& world, int id, int map) { return requireDoor(world, id, map).tiles.y; });
    builtins.add("get door destination id", {"door", "map"}, "Returns the door that a door now leads to, or -1.",
                 [](World& world, int id, int map) { return destination(world, id, map, &DoorLink::door); });
    builtins.add("get door destination map", {"door", "map"}, "Returns the map that a door now leads to, or -1.",
                 [](World& world, int id, int map) { return destination(world, id, map, &DoorLink::map); });
}

} // namespace scurry
