#include "runtime/world/walkers/hero_movement.hpp"

#include "runtime/world/map/walls.hpp"
#include "runtime/world/walkers/activation.hpp"
#include "runtime/world/walkers/caterpillar.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/obstacles.hpp"
#include "runtime/world/walkers/walk_cycle.hpp"

namespace scurry {

namespace {

bool allows(PushType type, Direction direction) {
    switch (type) {
    case PushType::None: return false;
    case PushType::Any: return true;
    case PushType::Vertical: return stepOf(direction).y != 0;
    case PushType::Horizontal: return stepOf(direction).x != 0;
    default: return static_cast<int>(type) - static_cast<int>(PushType::Up) == static_cast<int>(direction);
    }
}

void push(World& world, Npc& npc, Direction direction) {
    const Point stride = strideOf(world.map, direction);
    if (npc.moving() || !allows(npc.kind.pushType, direction) ||
        obstacleForNpc(world, npc, npc.position, stride) != Obstacle::None)
        return;
    npc.remaining = stride;
    noteClaim(world, npc);
}

void bumpIntoNpcs(World& world, HeroWalker& hero) {
    const Map& map = world.map;
    const Point tile = claimedTile(map, hero);
    for (int slot = 0; slot < world.npcs.slotCount() && hero.moving(); ++slot) {
        Npc* npc = world.npcs.inSlot(slot);
        if (!npc || !npc->enabled || claimedTile(map, *npc) != tile)
            continue;
        if (blocksHeroes(*npc)) {
            hero.remaining = {};
            push(world, *npc, hero.facing);
        }
        if (npc->kind.activation == Activation::Touch && &hero == &world.party.leader() &&
            touching(map, npc->position, hero.position))
            activateNpc(world, *npc);
    }
}

void testStep(World& world, HeroWalker& hero) {
    stopHeroAtWalls(world, hero);
    if (!world.suspended.obstruction)
        bumpIntoNpcs(world, hero);
    if (!zonesAllowHero(world, world.map.tileAt(hero.position), hero.remaining))
        hero.remaining = {};
}

bool endsStep(const Map& map, const Walker& walker) {
    return restOfStep(map, walker.remaining) == Point{};
}

int spacingSpeed(const World& world) {
    const int usual = world.assets->settings.heroSpeed;
    return world.session.preferences[Preference::ConstantCaterpillarLength] || usual == 0 ? world.party.leader().speed
                                                                                          : usual;
}

void checkHarm(World& world, int rank) {
    const bool onMap = rank == 0 || (world.session.preferences[Preference::Caterpillar] && world.party.atRank(rank));
    if (onMap && (world.map.walls[world.map.tileAt(world.party.walkers[rank].position)] & walls::harm) != 0)
        world.party.harmFlash = world.travel.here->harmColour;
}

void finishLeadersStep(World& world) {
    activateNpcsUnderfoot(world);
    if (world.suspended.doors || !walkThroughDoor(world))
        queueEachStep(world);
}

} // namespace

void moveHeroes(World& world) {
    Party& party = world.party;
    const Map& map = world.map;
    const bool walksInPlace = world.session.preferences[Preference::HeroesWalkInPlace];
    const bool following = !world.suspended.caterpillar;
    if (!following)
        party.trail.clear();
    if (!walksInPlace && std::ranges::none_of(party.walkers, &Walker::busy))
        return;

    std::array<bool, Party::ranks> moved{};
    for (int rank = 0; rank < Party::ranks; ++rank) {
        HeroWalker& hero = party.walkers[rank];
        if (hero.speed > 0 && startsStep(map, hero.remaining))
            testStep(world, hero);
        moved[rank] = hero.speed > 0 && hero.moving();
    }
    if (following && moved[0])
        followLeader(party, map, spacingSpeed(world));

    const WalkCycle cycle(world);
    for (int rank = 0; rank < Party::ranks; ++rank) {
        HeroWalker& hero = party.walkers[rank];
        advance(map, hero, hero.speed);
        const int pacemaker = following ? 0 : rank;
        if (moved[pacemaker] || walksInPlace)
            cycle.animate(hero);
        if (moved[pacemaker] && endsStep(map, party.walkers[pacemaker]))
            checkHarm(world, rank);
    }
    if (moved[0] && endsStep(map, party.leader()))
        finishLeadersStep(world);
}

void queueEachStep(World& world) {
    const int script = scriptOrDefault(world.map.settings.eachStep, world.assets->settings.scripts.eachStep);
    const Walker& leader = world.party.leader();
    const Point tile = world.map.tileAt(leader.position);
    if (script > 0)
        world.triggers.push_back({script, {tile.x, tile.y, static_cast<int>(leader.facing)}});
}

bool heroIsWalking(const World& world, int rank) {
    return world.party.walkers[rank].busy() || (!world.suspended.caterpillar && world.party.leader().busy());
}

} // namespace scurry
