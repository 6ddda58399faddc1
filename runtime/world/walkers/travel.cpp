#include "runtime/world/walkers/travel.hpp"

#include "runtime/world/walkers/activation.hpp"
#include "runtime/world/walkers/caterpillar.hpp"
#include "runtime/world/walkers/hero_movement.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/npc_states.hpp"
#include "runtime/world/walkers/steps.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

namespace {

constexpr int npcParts = mapParts::npcInstances | mapParts::npcKinds;

// Takes the first open link of the doors that `test` accepts.
bool takeDoor(World& world, bool fades, bool walked, const auto& test) {
    for (const Door& door : world.travel.here->doors) {
        const DoorLink* link = test(door) ? openLink(world, door) : nullptr;
        if (!link)
            continue;
        const Travel::Journey journey{link->map, link->tile, link->facing, walked};
        if (fades) {
            fadeOut(world);
            world.travel.afterFade = journey;
        } else {
            arrive(world, journey);
        }
        return true;
    }
    return false;
}

void leaveMap(World& world, int destination) {
    if (world.map.data->npcPolicy == StatePolicy::Remember)
        storeNpcState(world, world.map.id, npcParts);
    replaceNpcs(world, {});
    if (destination != world.map.id)
        for (Walker& hero : world.party.walkers)
            hero.route = {};
}

} // namespace

const MapWalkers& walkersOfMap(const Assets& assets, int map) {
    static const MapWalkers nobody;
    const auto found = assets.walkers.maps.find(map);
    return found == assets.walkers.maps.end() ? nobody : found->second;
}

const MapWalkers& walkersOfMap(const World& world, int map) {
    world.assets->maps.at(map);
    return walkersOfMap(*world.assets, map);
}

const Door* findDoor(const World& world, int map, int id) {
    const std::vector<Door>& doors = walkersOfMap(world, map).doors;
    const auto found = std::ranges::find(doors, id, &Door::id);
    return found == doors.end() ? nullptr : &*found;
}

const Door* doorAt(const World& world, Point tile) {
    const std::vector<Door>& doors = world.travel.here->doors;
    const auto found = std::ranges::find_if(doors, [&](const Door& door) { return door.tiles.contains(tile); });
    return found == doors.end() ? nullptr : &*found;
}

const DoorLink* openLink(const World& world, const Door& door) {
    const auto found = std::ranges::find_if(door.links, [&](const DoorLink& link) {
        return world.tags.holds(link.condition1) && world.tags.holds(link.condition2);
    });
    return found == door.links.end() ? nullptr : &*found;
}

bool useDoor(World& world, int id, bool fades) {
    return takeDoor(world, fades, false, [&](const Door& door) { return door.id == id; });
}

bool walkThroughDoor(World& world) {
    const Point tile = world.map.tileAt(world.party.leader().position);
    return takeDoor(world, true, true, [&](const Door& door) { return door.tiles.contains(tile); });
}

void queueAutorun(World& world) {
    const MapSettings& settings = world.map.settings;
    const int script = scriptOrDefault(settings.autorun, world.assets->settings.scripts.mapAutorun);
    if (script > 0)
        world.triggers.push_back({script, {settings.autorunArgument}});
}

void arrive(World& world, const Travel::Journey& journey) {
    const MapWalkers& there = walkersOfMap(world, journey.map);
    if (world.travel.here)
        leaveMap(world, journey.map);
    enterMap(world, journey.map);
    world.travel.here = &there;
    world.travel.layering.reset();

    Walker& leader = world.party.leader();
    leader.position = positionOnTile(world.map, journey.tile);
    leader.facing = journey.facing.value_or(leader.facing);
    stackFollowersOnLeader(world.party);

    if (world.map.data->npcPolicy == StatePolicy::Ignore)
        resetNpcState(world, npcParts);
    else
        loadNpcState(world, journey.map, npcParts);

    updateWalkerSlices(world);
    resetCameraForMap(world);
    if (world.map.settings.music != MapSettings::sameMusic)
        queueMapSong(world, world.map.settings.music);
    queueAutorun(world);
    if (journey.walked)
        queueEachStep(world);
}

void carryOutTravelRequests(World& world) {
    Travel& travel = world.travel;
    if (const std::optional<int> door = std::exchange(travel.doorToUse, {}))
        useDoor(world, *door, travel.doorFades);
    if (const std::optional<Travel::Journey> teleport = std::exchange(travel.teleport, {})) {
        // The teleport comes after the door, so it decides where the party ends up.
        if (travel.afterFade)
            travel.afterFade = teleport;
        else
            arrive(world, *teleport);
    }
    if (Npc* npc = world.npcs.find(std::exchange(travel.npcToUse, 0)); npc && npc->defined)
        useNpc(world, *npc);
}

void finishTravel(World& world) {
    if (const std::optional<Travel::Journey> journey = std::exchange(world.travel.afterFade, {})) {
        world.travel.fadesInSoon = true;
        arrive(world, *journey);
    }
}

void fadeInAfterTravel(World& world) {
    if (!world.travel.afterFade && std::exchange(world.travel.fadesInSoon, false))
        fadeIn(world);
}

} // namespace scurry
