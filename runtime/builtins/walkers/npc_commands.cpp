#include "runtime/builtins/walkers/arguments.hpp"
#include "runtime/builtins/walkers/walker_commands.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/npc_definitions.hpp"

namespace scurry {

namespace {

using Pool = InRange<0, 1>;
using PoolOrDefault = InRange<-1, 1>;
using Stat = InRange<0, npcStatCount - 1>;

NpcPool poolOf(int number) {
    return number == 1 ? NpcPool::Global : NpcPool::Local;
}

int copyOf(World& world, int id, int copy, bool evenDisabled, NpcPool pool) {
    return nthNpc(world.npcs, copy, [&](const Npc& npc) {
        return (id >= firstObjectHandle ? npc.object == id : npc.id == id && npc.pool == pool) &&
               (npc.enabled || evenDisabled);
    });
}

int referenceOf(World& world, int id, int copy, bool evenDisabled, NpcPool pool) {
    return copy < 0 ? 0 : copyOf(world, id, copy, evenDisabled, pool);
}

// Null if `who` is an ID. Commands about definitions need no NPC with that ID to exist.
Npc* instanceNamedBy(World& world, int who, int pool) {
    if (who >= 0 && who < firstObjectHandle)
        return nullptr;
    if (pool != -1)
        throw RuleError("a pool can be given only with an NPC's ID");
    return &requireNpc(world, who);
}

int readStat(World& world, int who, int stat, int pool) {
    const Npc* npc = instanceNamedBy(world, who, pool);
    return statOf(npc ? npc->kind : npcDefinition(world, who, poolOf(pool)), stat);
}

void alterStat(World& world, int who, int stat, int value, int pool) {
    const Npc* npc = instanceNamedBy(world, who, pool);
    alterNpcDefinition(world, npc ? npc->id : who, npc ? npc->pool : poolOf(pool), stat, value);
}

int npcCovering(World& world, Point pixel, int position) {
    const Map& map = world.map;
    return nthNpc(world.npcs, position, [&](const Npc& npc) {
        const Point corner = npc.position + Point{0, map.settings.footOffset};
        return npc.enabled && Rect::at({}, map.tileSize).contains(map.wrapPixel(pixel - corner));
    });
}

void addFinding(Builtins& builtins) {
    builtins.add("npc reference", {"id", "copy", "even disabled", "pool"},
                 "Returns the reference of one copy of an NPC, counted from 0, or 0 if there is none.",
                 [](World& world, int id, int copy, bool evenDisabled, Pool pool) {
                     return referenceOf(world, id, copy, evenDisabled, poolOf(pool));
                 });
    for (const char* name : {"global npc reference", "global npc"})
        builtins.add(name, {"id", "copy", "even disabled"}, "Like `npc reference`, for an ID in the global pool.",
                     [](World& world, int id, int copy, bool evenDisabled) {
                         return referenceOf(world, id, copy, evenDisabled, NpcPool::Global);
                     });
    builtins.add("next npc reference", {"after"},
                 "Returns the next enabled NPC, or the first after 0, or 0 at the end.",
                 [](World& world, InRange<-Npcs::maxSlots, 0> after) {
                     for (int slot = -after; slot < world.npcs.slotCount(); ++slot)
                         if (const Npc* npc = world.npcs.inSlot(slot); npc && npc->enabled)
                             return npc->reference();
                     return 0;
                 });
    builtins.add("npc copy count", {"id", "pool"}, "Returns how many enabled NPCs have an ID.",
                 [](World& world, int id, Pool pool) { return copyOf(world, id, -1, false, poolOf(pool)); });
    builtins.add("npc copy number", {"who"}, "Returns which copy of its ID an NPC is, or -1 if it is not enabled.",
                 [](World& world, Npc* npc) {
                     return !npc || !npc->enabled ? -1 : nthNpc(world.npcs, -1, [&](const Npc& other) {
                         return other.enabled && other.id == npc->id && other.pool == npc->pool &&
                                other.slot < npc->slot;
                     });
                 });
    builtins.add("npc at spot", {"x", "y", "number"},
                 "Returns one of the NPCs on a tile, or 0. With `get count` as the number, returns how many there are.",
                 [](World& world, int x, int y, int position) {
                     const Rect tile = Rect::at(world.map.pixelOf({x, y}), world.map.tileSize);
                     return !world.map.contains({x, y}) ? 0 : nthNpc(world.npcs, position, [&](const Npc& npc) {
                         return tile.contains(npc.position) && npc.enabled;
                     });
                 });
    builtins.add("npc at pixel", {"x", "y", "number"},
                 "Like `npc at spot`, for the NPCs whose boxes cover a map pixel.",
                 [](World& world, int x, int y, int position) { return npcCovering(world, {x, y}, position); });
    builtins.add("speaking npc", {}, "Returns the NPC that opened the current text box, or 0.",
                 [](World& world) { return world.npcs.speaker; });
    builtins.add("get npc id", {"who"}, "Returns the ID of an NPC's definition, or -1 if there is no such NPC.",
                 [](Npc* npc) { return npc ? npc->id : -1; });
    builtins.add("get npc pool", {"who"}, "Returns the pool of an NPC's definition: 0 local, 1 global.",
                 [](Npc& npc) { return npc.pool; });
    builtins.add("get npc object", {"who"}, "Returns the Tiled object that an NPC came from, or 0.",
                 [](Npc& npc) { return npc.object; });
    builtins.add("npc is disabled", {"who"}, "Returns whether an NPC is hidden by a tag or one-time flag, or missing.",
                 [](Npc* npc) { return !npc || !npc->enabled; });
}

void addMaking(Builtins& builtins) {
    builtins.add("create npc", {"id", "x", "y", "direction", "pool"}, "Puts a new NPC on a tile and returns it.",
                 [](World& world, int id, int x, int y, int direction, Pool pool) {
                     return createNpc(world, id, poolOf(pool), {x, y}, directionFrom(direction)).reference();
                 });
    builtins.add("create global npc", {"id", "x", "y", "direction"}, "Like `create npc`, for an ID in the global pool.",
                 [](World& world, int id, int x, int y, int direction) {
                     return createNpc(world, id, NpcPool::Global, {x, y}, directionFrom(direction)).reference();
                 });
    builtins.add("destroy npc", {"who"}, "Removes an NPC and its slices.", [](World& world, Npc* npc) {
        if (npc)
            destroyNpc(world, *npc);
    });
    builtins.add("change npc id", {"who", "id", "pool"}, "Gives an NPC another definition, by default from its pool.",
                 [](World& world, int who, int id, PoolOrDefault pool) {
                     if (Npc* npc = findNpc(world, who, poolOf(pool)))
                         changeNpcId(world, *npc, id, pool == -1 ? npc->pool : poolOf(pool));
                 });
    builtins.add("use npc", {"who"}, "Activates an NPC without turning it, and waits a tick.",
                 [](World& world, Npc* npc) {
                     if (npc)
                         world.travel.npcToUse = npc->reference();
                     return Wait::ticks(npc ? 1 : 0);
                 });
}

void addFlag(Builtins& builtins, const std::string& name, std::string_view what, bool Npc::* flag) {
    builtins.property("get npc " + name, "set npc " + name, {"who"}, what,
                      [flag](Npc& npc) -> bool& { return npc.*flag; });
}

void addData(Builtins& builtins) {
    builtins.add("read npc", {"who", "stat", "pool"}, "Returns one NPCstat of an NPC or of a definition.",
                 [](World& world, Machine& machine, int who, Stat stat, PoolOrDefault pool) {
                     const int value = readStat(world, who, stat, pool);
                     return stat == npcScriptStat ? scriptIdOf(world, machine, value) : value;
                 });
    builtins.add("alter npc", {"who", "stat", "value", "pool"},
                 "Changes one NPCstat of a definition, and so of every copy.",
                 [](World& world, int who, Stat stat, int value, PoolOrDefault pool) {
                     alterStat(world, who, stat, value, pool);
                 });
    builtins.property(
        "get npc speed", "set npc speed", {"who"}, "the pixels that every copy of an NPC walks in a tick.",
        [](World& world, int who) { return readStat(world, who, npcSpeedStat, -1); },
        [](World& world, int who, int speed) { alterStat(world, who, npcSpeedStat, speed, -1); });
    builtins.property("npc extra", "set npc extra", {"who", "index"},
                      "one value of an NPC's extra data. A negative index counts from the end.",
                      [](Npc& npc, int index) -> int& { return npc.extra[elementPosition(npc.extra, index)]; });
    addFlag(builtins, "ignores walls", "whether one NPC passes through walls and zone limits.", &Npc::ignoresWalls);
    addFlag(builtins, "obstructs", "whether one NPC blocks other walkers and is blocked by them.", &Npc::obstructs);
    addFlag(builtins, "usable", "whether the player can activate one NPC.", &Npc::usable);
    addFlag(builtins, "moves", "whether one NPC follows its move type.", &Npc::moves);
}

} // namespace

void addNpcCommands(Builtins& builtins) {
    builtins.topic("NPCs");
    addFinding(builtins);
    addMaking(builtins);
    addData(builtins);
}

} // namespace scurry
