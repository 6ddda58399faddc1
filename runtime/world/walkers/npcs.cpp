#include "runtime/world/walkers/npcs.hpp"

#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/npc_definitions.hpp"
#include "runtime/world/walkers/walker_slices.hpp"
#include "runtime/world/world.hpp"

#include <fmt/core.h>

namespace scurry {

namespace {

// A one-time NPC stays until it has finished speaking.
bool conditionsHold(const World& world, const Npc& npc) {
    const NpcKind& kind = npc.kind;
    const bool usedUp =
        kind.oneTimeFlag > 0 && world.tags.oneTime.contains(kind.oneTimeFlag) && world.npcs.speaker != npc.reference();
    return npc.defined && !usedUp && world.tags.holds(kind.condition1) && world.tags.holds(kind.condition2);
}

Npc& introduce(World& world, Npc newcomer) {
    Npc& npc = world.npcs.add(std::move(newcomer));
    npc.position = keptOnMap(world.map, npc.position);
    deriveKind(world, npc);
    npc.enabled = conditionsHold(world, npc);
    showOrHideNpc(world, npc);
    return npc;
}

} // namespace

int Npcs::freeSlot() {
    for (int slot = classicSlots - 1; slot >= 0; --slot)
        if (!inSlot(slot))
            return slot;
    while (inSlot(crowdFullUpTo))
        ++crowdFullUpTo;
    if (crowdFullUpTo >= maxSlots)
        throw RuleError(fmt::format("a map cannot hold more than {} NPCs", maxSlots));
    return crowdFullUpTo;
}

Npc& Npcs::add(Npc npc) {
    if (npc.slot < 0 || npc.slot >= maxSlots || inSlot(npc.slot))
        throw RuleError(fmt::format("NPC slot {} is not free", npc.slot));
    if (npc.slot >= slotCount())
        indexOfSlot.resize(npc.slot + 1, -1);
    indexOfSlot[npc.slot] = static_cast<int>(all.size());
    occupancyIsStale = true;
    return all.emplace_back(std::move(npc));
}

void Npcs::remove(int slot) {
    const int index = indexOfSlot[slot];
    indexOfSlot[all.back().slot] = index;
    indexOfSlot[slot] = -1;
    std::swap(all[index], all.back());
    all.pop_back();
    if (slot >= classicSlots)
        crowdFullUpTo = std::min(crowdFullUpTo, slot);
    if (speaker == ~slot)
        forgetSpeaker();
    occupancyIsStale = true;
}

void Npcs::clear() {
    all.clear();
    indexOfSlot.clear();
    crowdFullUpTo = classicSlots;
    forgetSpeaker();
    occupancyIsStale = true;
}

void Npcs::forgetSpeaker() {
    speaker = 0;
    speakerFaced.reset();
}

Npc* findNpc(World& world, int who, NpcPool pool) {
    if (who < 0)
        return world.npcs.find(who);
    const bool byObject = who >= firstObjectHandle;
    return world.npcs.find(nthNpc(world.npcs, 0, [&](const Npc& npc) {
        return byObject ? npc.object == who : npc.id == who && npc.pool == pool && npc.enabled;
    }));
}

Npc& requireNpc(World& world, int who) {
    if (Npc* npc = findNpc(world, who))
        return *npc;
    if (who < 0)
        throw RuleError(fmt::format("there is no NPC with the reference {}; it may have been destroyed", who));
    throw RuleError(
        fmt::format("there is no NPC with the {} {} on this map", who >= firstObjectHandle ? "object" : "ID", who));
}

std::vector<int>* extraDataOfNpc(World& world, int reference) {
    return reference < 0 ? &requireNpc(world, reference).extra : nullptr;
}

Npc& createNpc(World& world, int id, NpcPool pool, Point tile, Direction facing) {
    npcDefinition(world, id, pool);
    Npc npc;
    npc.slot = world.npcs.freeSlot();
    npc.id = id;
    npc.pool = pool;
    npc.position = positionOnTile(world.map, tile);
    npc.facing = facing;
    return introduce(world, std::move(npc));
}

void destroyNpc(World& world, Npc& npc) {
    world.slices.free(npc.slice);
    world.npcs.remove(npc.slot);
}

void changeNpcId(World& world, Npc& npc, int id, NpcPool pool) {
    npc.kind = npcDefinition(world, id, pool);
    npc.id = id;
    npc.pool = pool;
    npc.overridden = false;
    npc.defined = true;
    refreshNpc(world, npc);
    redressNpc(world, npc);
}

void refreshNpc(World& world, Npc& npc) {
    if (npc.enabled == conditionsHold(world, npc))
        return;
    npc.enabled = !npc.enabled;
    world.npcs.occupancyIsStale = true;
    showOrHideNpc(world, npc);
}

bool hasConditions(const Npc& npc) {
    return npc.kind.condition1 != 0 || npc.kind.condition2 != 0 || npc.kind.oneTimeFlag > 0 ||
           npc.enabled != npc.defined;
}

void refreshNpcs(World& world) {
    for (Npc& npc : world.npcs.instances())
        refreshNpc(world, npc);
}

void replaceNpcs(World& world, std::vector<Npc> instances) {
    for (const Npc& npc : world.npcs.instances())
        world.slices.free(npc.slice);
    world.npcs.clear();
    for (Npc& npc : instances)
        introduce(world, std::move(npc));
}

void placeMapNpcs(World& world) {
    std::vector<Npc> instances;
    instances.reserve(world.travel.here->npcs.size());
    for (int slot = 0; const NpcPlacement& placement : world.travel.here->npcs)
        instances.push_back(placedNpc(placement, slot++));
    replaceNpcs(world, std::move(instances));
}

} // namespace scurry
