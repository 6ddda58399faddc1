#include "runtime/builtins/walkers/arguments.hpp"
#include "runtime/builtins/walkers/walker_commands.hpp"
#include "runtime/world/map/walls.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/walk_cycle.hpp"
#include "runtime/world/walkers/walker_slices.hpp"

namespace scurry {

namespace {

void put(World& world, Npc* npc, Point position) {
    if (!npc)
        return;
    npc->position = position;
    placeNpcSlice(world, *npc);
}

Point pixelOf(const Npc* npc) {
    return npc ? npc->position : Point{};
}

void addNpcPlacing(Builtins& builtins) {
    builtins.add("put npc", {"who", "x", "y"}, "Moves an NPC to a pixel position, through any walls.",
                 [](World& world, Npc* npc, int x, int y) { put(world, npc, keptOnMap(world.map, {x, y})); });
    builtins.add("npc pixel x", {"who"}, "Returns the map pixel at the left of an NPC's tile-sized box.",
                 [](Npc* npc) { return pixelOf(npc).x; });
    builtins.add("npc pixel y", {"who"}, "Returns the map pixel at the top of an NPC's tile-sized box.",
                 [](Npc* npc) { return pixelOf(npc).y; });
    builtins.add("set npc position", {"who", "x", "y"}, "Moves an NPC to a tile, through any walls.",
                 [](World& world, Npc* npc, int x, int y) { put(world, npc, positionOnTile(world.map, {x, y})); });
    builtins.add("npc x", {"who"}, "Returns the column of the tile under an NPC's top-left pixel.",
                 [](World& world, Npc* npc) { return world.map.tileAt(pixelOf(npc)).x; });
    builtins.add("npc y", {"who"}, "Returns the row of the tile under an NPC's top-left pixel.",
                 [](World& world, Npc* npc) { return world.map.tileAt(pixelOf(npc)).y; });
    builtins.property("npc z", "set npc z", {"who"}, "how many pixels above the ground an NPC is drawn.",
                      [](Npc& npc) -> int& { return npc.z; });
    builtins.property(
        "npc direction", "set npc direction", {"who"}, "the direction that an NPC faces.",
        [](Npc* npc) { return npc ? npc->facing : Direction::Up; },
        [](Npc* npc, int direction) {
            if (npc)
                npc->facing = directionFrom(direction);
        });
    builtins.property(
        "npc frame", "set npc frame", {"who"}, "which of its two walking frames an NPC shows, 0 or 1.",
        [](World& world, Npc* npc) { return npc ? WalkCycle(world).frameOf(*npc) : 0; },
        [](World& world, Npc* npc, int frame) {
            if (npc)
                WalkCycle(world).setFrame(*npc, frame);
        });
}

void addNpcWalking(Builtins& builtins) {
    builtins.add("walk npc", {"who", "direction", "distance"},
                 "Starts an NPC walking a number of tiles, until something blocks it. It does not wait.",
                 [](World& world, Npc* npc, Heading direction, int tiles) {
                     if (npc)
                         walk(world.map, *npc, directionFrom(direction), tiles);
                 });
    builtins.add("walk npc to x", {"who", "x"}, "Starts an NPC walking left or right to a column.",
                 [](World& world, Npc* npc, int x) {
                     if (npc)
                         walkToColumn(world.map, *npc, x);
                 });
    builtins.add("walk npc to y", {"who", "y"}, "Starts an NPC walking up or down to a row.",
                 [](World& world, Npc* npc, int y) {
                     if (npc)
                         walkToRow(world.map, *npc, y);
                 });
    builtins.add("cancel npc walk", {"who"}, "Ends an NPC's walk or pathfinding once its current step is over.",
                 [](World& world, Npc& npc) { cancelWalk(world.map, npc); });
    builtins.add("npc is walking", {"who"}, "Returns whether an NPC is walking or pathfinding.",
                 [](Npc* npc) { return npc && npc->busy(); });
    builtins.add("wait for npc", {"who"}, "Waits until an NPC has finished its walk or pathfinding, or is gone.",
                 [](Npc* npc) { return Wait::until(!npc || !npc->enabled || !npc->busy()); });
    builtins.add("check npc wall", {"who", "direction"}, "Returns whether there is a wall on that side of an NPC.",
                 [](World& world, Npc* npc, Heading direction) {
                     return npc && wallBlocks(world.map, world.map.tileAt(npc->position), directionFrom(direction));
                 });
}

} // namespace

void addNpcMovementCommands(Builtins& builtins) {
    builtins.topic("Moving NPCs");
    addNpcPlacing(builtins);
    addNpcWalking(builtins);
}

} // namespace scurry
