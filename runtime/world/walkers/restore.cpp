// Checks the heroes and NPCs of a saved game, and rebuilds what a save leaves out.
#include "runtime/world/ranges.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/npc_definitions.hpp"
#include "runtime/world/walkers/steps.hpp"
#include "runtime/world/walkers/walker_slices.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

namespace {

void require(bool sound, std::string_view what) {
    if (!sound)
        throw RuleError(std::string(what) + " is damaged");
}

bool isSound(const Walker& walker) {
    return isUpTo(walker.facing, Direction::Left) && isUpTo(walker.route.goal, Route::Goal::Npc) &&
           walker.animation >= 0;
}

bool isOwnSlice(World& world, int handle, int owner) {
    return handle == 0 || (spriteOfWalker(world, handle) && world.slices[handle].owner == owner);
}

void checkNpcs(const std::vector<Npc>& instances) {
    std::set<int> slots;
    for (const Npc& npc : instances)
        require(isSound(npc) && isUpTo(npc.pool, NpcPool::Global) && isUpTo(npc.slot, Npcs::maxSlots - 1) &&
                    slots.insert(npc.slot).second,
                "an NPC");
}

void restoreParty(World& world) {
    Party& party = world.party;
    require(std::ssize(party.slots) <= Party::maxSlots && party.activeCount() > 0, "the party");
    for (const std::optional<Hero>& hero : party.slots)
        require(!hero || isOwnSlice(world, hero->slice, heroSliceOwner), "a hero's slice");
    for (HeroWalker& hero : party.walkers) {
        require(isSound(hero) && isUpTo(hero.speed, maxWalkSpeed), "a hero");
        hero.position = keptOnMap(world.map, hero.position);
    }
    party.trail.clear();
    showHeroes(world);
}

void restoreNpcs(World& world) {
    Npcs& npcs = world.npcs;
    checkAlterations(npcs.alterations);
    checkAlterations(npcs.globalAlterations);
    for (const auto& [slot, state] : npcs.stored) {
        if (state.alterations)
            checkAlterations(*state.alterations);
        if (state.instances) {
            checkNpcs(*state.instances);
            require(std::ranges::all_of(*state.instances, [](const Npc& npc) { return npc.slice == 0; }),
                    "a stored NPC");
        }
    }
    checkNpcs(npcs.instances());
    for (const Npc& npc : npcs.instances())
        require(isOwnSlice(world, npc.slice, npc.reference()), "an NPC's slice");
    replaceNpcs(world, std::exchange(npcs.instances(), {}));
}

} // namespace

void restoreWalkers(World& world) {
    world.travel = {};
    world.travel.here = &walkersOfMap(world, world.map.id);
    restoreParty(world);
    restoreNpcs(world);
    updateWalkerSlices(world);
}

} // namespace scurry
