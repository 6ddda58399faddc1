#include "runtime/world/walkers/steps.hpp"

#include "runtime/world/ui/ui.hpp"
#include "runtime/world/walkers/activation.hpp"
#include "runtime/world/walkers/hero_movement.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/npc_movement.hpp"
#include "runtime/world/walkers/routes.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

namespace {

Point startTileOn(const World& world, int map) {
    const std::optional<Point> spot = walkersOfMap(world, map).startTile;
    return world.assets->settings.start.tile.value_or(
        spot.value_or(world.assets->maps.at(map).start.value_or(Point{})));
}

bool walkersMayMove(const World& world) {
    return !world.suspended.walkabouts && !world.travel.afterFade;
}

bool playerHasControl(const World& world) {
    return !world.suspended.player && !world.travel.fadesInSoon && !textBoxIsOpen(world) && menusAllowPlayer(world);
}

void obeyPlayer(World& world) {
    Walker& leader = world.party.leader();
    if (world.input.keys.triggered(key::Use) && activateNpcAhead(world)) {
        leader.route = {};
    } else if (const std::optional<Direction> direction = world.input.keys.newestDirection()) {
        leader.route = {};
        walk(world.map, leader, *direction);
    }
}

} // namespace

int startingMap(const Assets& assets) {
    return assets.settings.start.map.value_or(assets.maps.entries().begin()->first);
}

std::vector<int> startingParty(const Assets& assets) {
    const std::vector<int>& party = assets.settings.start.party;
    return party.empty() ? std::vector{assets.walkers.firstHero} : party;
}

void startWalkers(World& world) {
    const Assets& assets = *world.assets;
    const Start& start = assets.settings.start;
    for (HeroWalker& hero : world.party.walkers)
        hero.speed = assets.settings.heroSpeed;
    for (const int id : startingParty(assets))
        addHero(world, id);

    const int map = startingMap(assets);
    arrive(world, {map, startTileOn(world, map), start.direction});
    activateNpcsUnderfoot(world);
    queueEachStep(world);
}

void controlHeroes(World& world) {
    world.npcs.occupancyIsStale = true;
    world.npcs.tilesSearched = 0;
    if (!walkersMayMove(world))
        return;
    if (!world.party.leader().moving() && playerHasControl(world))
        obeyPlayer(world);
    for (int rank = 0; rank < Party::ranks; ++rank) {
        Walker& hero = world.party.walkers[rank];
        if (rank > 0 && !world.suspended.caterpillar)
            hero.route = {};
        if (hero.route.active() && !hero.moving())
            followHeroRoute(world, hero);
    }
}

void moveWalkers(World& world) {
    world.party.harmFlash = 0;
    endFinishedConversation(world);
    if (walkersMayMove(world))
        moveHeroes(world);
    if (walkersMayMove(world))
        moveNpcs(world);
}

// NPCs that move by themselves might never all stop, so their steps count only while they are suspended.
bool walkersAreBusy(const World& world) {
    return std::ranges::any_of(world.party.walkers, &Walker::busy) ||
           std::ranges::any_of(world.npcs.instances(), [&](const Npc& npc) {
               return npc.enabled && (npc.route.active() || (world.suspended.npcs && npc.moving()));
           });
}

} // namespace scurry
