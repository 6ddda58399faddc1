// Doors, teleports and all that happens when the party changes maps.
#pragma once

#include "runtime/world/map/map_data.hpp"
#include "runtime/world/walkers/kinds.hpp"

namespace scurry {

struct World;

// What scripts have asked for in this tick, and a journey that is waiting for its fade.
struct Travel {
    struct Journey {
        int map = 0;
        Point tile;
        std::optional<Direction> facing;
        bool walked = false; // Then arriving counts as the end of a step.
    };

    std::optional<int> doorToUse;
    bool doorFades = true;
    std::optional<Journey> teleport;
    int npcToUse = 0; // A reference.

    std::optional<Journey> afterFade;
    bool fadesInSoon = false; // At the end of this tick.

    const MapWalkers* here = nullptr; // The current map's, in the world's assets.
    std::optional<Layering> layering; // What the walkers' slices are arranged for.
};

const MapWalkers& walkersOfMap(const World& world, int map);

// These give null if there is none.
const Door* findDoor(const World& world, int map, int id);
const Door* doorAt(const World& world, Point tile);
const DoorLink* openLink(const World& world, const Door& door);

// Takes the party through a door of this map, if one of its links is open. Gives whether it did.
bool useDoor(World& world, int id, bool fades = true);

// The same for any door under the leader, who has just finished a step.
bool walkThroughDoor(World& world);

void queueAutorun(World& world);

// Leaves this map, loads the journey's, and queues its music and its autorun script.
void arrive(World& world, const Travel::Journey& journey);

} // namespace scurry
