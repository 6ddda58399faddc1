#include "runtime/world/walkers/obstacles.hpp"

#include "runtime/world/map/walls.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

namespace {

// What is left of a movement from a tile once each axis that starts a step into a wall is cancelled.
Point withoutBlockedAxes(const Map& map, Point tile, Point remaining) {
    if (startsStep(remaining.x, map.tileSize.width) &&
        wallBlocks(map, tile, remaining.x < 0 ? Direction::Left : Direction::Right))
        remaining.x = 0;
    if (startsStep(remaining.y, map.tileSize.height) &&
        wallBlocks(map, tile, remaining.y < 0 ? Direction::Up : Direction::Down))
        remaining.y = 0;
    return remaining;
}

Point nextTile(const Map& map, Point tile, Point remaining) {
    return map.wrapTile(tile + Point{signOf(remaining.x), signOf(remaining.y)});
}

bool zonesAllow(const Map& map, ZoneLimits limits, Point tile) {
    return (limits.movement <= 0 || map.zones.contains(limits.movement, tile)) &&
           (limits.avoidance <= 0 || !map.zones.contains(limits.avoidance, tile));
}

bool terrainStopsNpc(const World& world, const Npc& npc, Point position, Point remaining) {
    if (world.suspended.npcWalls || npc.ignoresWalls)
        return false;
    const Map& map = world.map;
    const Point tile = tileUnderCentre(map, position);
    const Point next = nextTile(map, tile, remaining);
    if (npc.kind.ignoresWalls ? !map.contains(next) : withoutBlockedAxes(map, tile, remaining) != remaining)
        return true;
    const ZoneLimits usual = world.travel.here->npcZones;
    const ZoneLimits limits{npc.kind.movementZone != 0 ? npc.kind.movementZone : usual.movement,
                            npc.kind.avoidanceZone != 0 ? npc.kind.avoidanceZone : usual.avoidance};
    return !zonesAllow(map, limits, next);
}

void refillOccupancy(World& world) {
    world.npcs.occupancy.reset(world.npcs.instances().size());
    world.npcs.occupancyIsStale = false;
    for (const Npc& npc : world.npcs.instances())
        noteClaim(world, npc);
}

bool isClaimed(World& world, Point tile, const auto& counts) {
    if (world.npcs.occupancyIsStale)
        refillOccupancy(world);
    return world.npcs.occupancy.any(tile, [&](int index) {
        const Npc& npc = world.npcs.instances()[index];
        return counts(npc) && claimedTile(world.map, npc) == tile;
    });
}

} // namespace

void noteClaim(World& world, const Npc& npc) {
    Npcs& npcs = world.npcs;
    if (!npcs.occupancyIsStale && npc.enabled && npc.obstructs)
        npcs.occupancy.add(claimedTile(world.map, npc), static_cast<int>(&npc - npcs.instances().data()));
}

Obstacle obstacleForNpc(World& world, const Npc& npc, Point position, Point remaining) {
    if (terrainStopsNpc(world, npc, position, remaining))
        return Obstacle::Terrain;
    if (world.suspended.obstruction || !npc.obstructs)
        return Obstacle::None;
    const Point tile = world.map.tileAt(endOfStep(world.map, position, remaining));
    if (isClaimed(world, tile, [&](const Npc& other) { return &other != &npc; }))
        return Obstacle::Npc;
    if (npc.kind.activation != Activation::StepOn && claimedTile(world.map, world.party.leader()) == tile)
        return Obstacle::Leader;
    return Obstacle::None;
}

Obstacle obstacleForHero(World& world, Point tile, Direction direction) {
    if ((!world.suspended.heroWalls && wallBlocks(world.map, tile, direction)) ||
        !zonesAllowHero(world, tile, stepOf(direction)))
        return Obstacle::Terrain;
    if (!world.suspended.obstruction && isClaimed(world, nextTile(world.map, tile, stepOf(direction)), blocksHeroes))
        return Obstacle::Npc;
    return Obstacle::None;
}

void stopHeroAtWalls(const World& world, Walker& hero) {
    if (!world.suspended.heroWalls)
        hero.remaining = withoutBlockedAxes(world.map, world.map.tileAt(hero.position), hero.remaining);
}

bool zonesAllowHero(const World& world, Point tile, Point remaining) {
    return zonesAllow(world.map, world.travel.here->heroZones, nextTile(world.map, tile, remaining));
}

} // namespace scurry
