#include "runtime/world/walkers/npc_states.hpp"

#include "runtime/world/walkers/npc_definitions.hpp"
#include "runtime/world/walkers/walker_slices.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

namespace {

void replaceAlterations(World& world, NpcAlterations alterations) {
    world.npcs.alterations = std::move(alterations);
    for (Npc& npc : world.npcs.instances()) {
        deriveKind(world, npc);
        refreshNpc(world, npc);
        redressNpc(world, npc);
    }
}

} // namespace

void storeNpcState(World& world, int slot, int parts) {
    Npcs& npcs = world.npcs;
    if ((parts & mapParts::npcKinds) != 0)
        npcs.stored[slot].alterations = npcs.alterations;
    if ((parts & mapParts::npcInstances) != 0)
        for (Npc& npc : npcs.stored[slot].instances.emplace(npcs.instances())) {
            npc.slice = 0;
            npc.keepsSlice = false;
        }
}

void loadNpcState(World& world, int slot, int parts) {
    const auto found = world.npcs.stored.find(slot);
    StoredNpcs state = found == world.npcs.stored.end() ? StoredNpcs{} : found->second;
    const auto load = [&](int part, auto& stored, auto replace) {
        if ((parts & part) != 0 && stored)
            replace(world, std::move(*stored));
        else if (slot >= 0)
            resetNpcState(world, parts & part);
    };
    load(mapParts::npcKinds, state.alterations, replaceAlterations);
    load(mapParts::npcInstances, state.instances, replaceNpcs);
}

void resetNpcState(World& world, int parts) {
    if ((parts & mapParts::npcKinds) != 0)
        replaceAlterations(world, {});
    if ((parts & mapParts::npcInstances) != 0)
        placeMapNpcs(world);
}

void deleteNpcState(World& world, int slot, int parts) {
    const auto found = world.npcs.stored.find(slot);
    if (found == world.npcs.stored.end())
        return;
    if ((parts & mapParts::npcKinds) != 0)
        found->second.alterations.reset();
    if ((parts & mapParts::npcInstances) != 0)
        found->second.instances.reset();
}

} // namespace scurry
