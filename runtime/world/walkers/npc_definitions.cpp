#include "runtime/world/walkers/npc_definitions.hpp"

#include "runtime/world/ranges.hpp"
#include "runtime/world/walkers/walker_slices.hpp"
#include "runtime/world/world.hpp"

#include <fmt/core.h>

namespace scurry {

namespace {

void withStat(NpcKind& kind, int stat, const auto& use) {
    auto visit = [&](const char*, auto& member) {
        if (stat-- == 0)
            use(member);
    };
    kind.fields(visit);
}

void setStat(NpcKind& kind, int stat, int value) {
    withStat(kind, stat, [&]<class Member>(Member& member) { member = static_cast<Member>(value); });
}

void checkRange(auto value, auto highest, std::string_view what) {
    if (!isUpTo(value, highest))
        throw RuleError(fmt::format("an NPC's {} must be from 0 to {}", what, static_cast<int>(highest)));
}

void checkStat(int stat, int value) {
    checkRange(stat, npcStatCount - 1, "stat");
    NpcKind kind;
    setStat(kind, stat, value);
    checkRange(kind.moveType, MoveType::ChaseByPath, "move type");
    checkRange(kind.speed, maxWalkSpeed, "speed");
    checkRange(kind.facingRule, FacingRule::NeverTurn, "facing rule");
    checkRange(kind.pushType, PushType::Left, "push type");
    checkRange(kind.activation, Activation::StepOn, "activation");
    checkRange(kind.pathRule, PathRule::IgnoreNpcs, "pathfinding rule");
}

const NpcKind* findIn(const std::map<int, NpcKind>& kinds, int key) {
    const auto found = kinds.find(key);
    return found == kinds.end() ? nullptr : &found->second;
}

NpcKind altered(const World& world, NpcKind kind, int id, NpcPool pool) {
    const NpcAlterations& alterations = pool == NpcPool::Local ? world.npcs.alterations : world.npcs.globalAlterations;
    if (const auto found = alterations.find(id); found != alterations.end())
        for (const auto& [stat, value] : found->second)
            setStat(kind, stat, value);
    return kind;
}

} // namespace

const NpcKind* findUnaltered(const Assets& assets, const MapWalkers& map, int id, NpcPool pool) {
    if (pool == NpcPool::Global)
        return assets.walkers.globalNpcKinds.find(id);
    const NpcKind* own = findIn(map.npcKinds, id);
    return own ? own : assets.npcKinds.find(id);
}

Npc placedNpc(const NpcPlacement& placement, int slot) {
    Npc npc;
    npc.slot = slot;
    npc.id = placement.id;
    npc.pool = placement.pool;
    npc.object = placement.object;
    npc.overridden = true;
    npc.position = placement.position;
    npc.facing = placement.facing;
    return npc;
}

int statOf(NpcKind kind, int stat) {
    int value = 0;
    withStat(kind, stat, [&](auto member) { value = static_cast<int>(member); });
    return value;
}

NpcKind npcDefinition(const World& world, int id, NpcPool pool) {
    const NpcKind* kind = findUnaltered(*world.assets, *world.travel.here, id, pool);
    if (!kind)
        throw RuleError(
            fmt::format("there is no {} NPC definition {}", pool == NpcPool::Local ? "local" : "global", id));
    return altered(world, *kind, id, pool);
}

void alterNpcDefinition(World& world, int id, NpcPool pool, int stat, int value) {
    checkStat(stat, value);
    NpcKind kind = npcDefinition(world, id, pool);
    setStat(kind, stat, value);
    const bool changesLook = stat == npcPictureStat || stat == npcPaletteStat;
    if (changesLook)
        checkWalkaboutLook(world, {kind.picture, kind.palette});

    (pool == NpcPool::Local ? world.npcs.alterations : world.npcs.globalAlterations)[id][stat] = value;
    for (Npc& npc : world.npcs.instances()) {
        if (npc.id != id || npc.pool != pool)
            continue;
        setStat(npc.kind, stat, value);
        refreshNpc(world, npc);
        if (changesLook)
            redressNpc(world, npc);
    }
}

void deriveKind(const World& world, Npc& npc) {
    const NpcKind* kind = npc.overridden ? findIn(world.travel.here->objectKinds, npc.object) : nullptr;
    if (!kind)
        kind = findUnaltered(*world.assets, *world.travel.here, npc.id, npc.pool);
    npc.defined = kind != nullptr;
    npc.kind = kind ? altered(world, *kind, npc.id, npc.pool) : NpcKind{};
}

void checkAlterations(const NpcAlterations& alterations) {
    for (const auto& definition : alterations)
        for (const auto& [stat, value] : definition.second)
            checkStat(stat, value);
}

} // namespace scurry
