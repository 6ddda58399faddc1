#include "runtime/builtins/slices/slice_arguments.hpp"
#include "runtime/builtins/walkers/arguments.hpp"
#include "runtime/builtins/walkers/walker_commands.hpp"
#include "runtime/world/slices/editing.hpp"
#include "runtime/world/walkers/walker_slices.hpp"

namespace scurry {

namespace {

int sliceOf(const Hero* hero) {
    return hero ? hero->slice : 0;
}

int spriteIn(World& world, int container) {
    const Slice* sprite = spriteOfWalker(world, container);
    return sprite ? sprite->handle : 0;
}

int slotShownBy(const World& world, const Slice& slice) {
    for (int slot = 0; slot < Party::maxSlots; ++slot)
        if (sliceOf(world.party.inSlot(slot)) == slice.handle)
            return slot;
    return -1;
}

void reparent(World& world, int handle, int container) {
    Slice* sprite = spriteOfWalker(world, container);
    if (!sprite)
        throw RuleError("that hero or NPC is not on the map");
    moveInTree(world.slices, world.slices.at(handle), sprite->handle, 0);
}

} // namespace

void addWalkerSliceCommands(Builtins& builtins) {
    builtins.topic("The slices of heroes and NPCs");
    builtins.add("get hero slice", {"rank"}, "Returns the container of the hero at a place in the line, or 0.",
                 [](World& world, Rank rank) { return sliceOf(world.party.atRank(rank)); });
    builtins.add("get hero slice by slot", {"slot"}, "Returns the container of the hero in a party slot, or 0.",
                 [](World& world, PartySlot slot) { return sliceOf(world.party.inSlot(slot)); });
    builtins.add("get hero sprite", {"rank"}, "Returns the sprite of the hero at a place in the line, or 0.",
                 [](World& world, Rank rank) { return spriteIn(world, sliceOf(world.party.atRank(rank))); });
    builtins.add("get hero sprite by slot", {"slot"}, "Returns the sprite of the hero in a party slot, or 0.",
                 [](World& world, PartySlot slot) { return spriteIn(world, sliceOf(world.party.inSlot(slot))); });
    builtins.add("get npc slice", {"who"}, "Returns an NPC's container, or 0 if the NPC is disabled.",
                 [](World& world, Npc& npc) { return lastingSliceOf(world, npc); });
    builtins.add("get npc sprite", {"who"}, "Returns an NPC's sprite, or 0 if the NPC is disabled.",
                 [](World& world, Npc& npc) { return spriteIn(world, lastingSliceOf(world, npc)); });
    builtins.add("npc reference from slice", {"slice"}, "Returns the NPC whose container a slice is, or 0.",
                 [](Slice& slice) { return std::min(slice.owner, 0); });
    builtins.add("hero rank from slice", {"slice"}, "Returns the rank of the hero whose container a slice is, or -1.",
                 [](World& world, Slice& slice) { return world.party.rankOfSlot(slotShownBy(world, slice)); });
    builtins.add("hero slot from slice", {"slice"}, "Returns the slot of the hero whose container a slice is, or -1.",
                 [](World& world, Slice& slice) { return slotShownBy(world, slice); });
    builtins.add("reparent to hero", {"slice", "rank"}, "Makes a slice a child of a hero's sprite.",
                 [](World& world, int slice, Rank rank) { reparent(world, slice, sliceOf(world.party.atRank(rank))); });
    builtins.add("reparent to npc", {"slice", "who"}, "Makes a slice a child of an NPC's sprite.",
                 [](World& world, int slice, Npc& npc) { reparent(world, slice, lastingSliceOf(world, npc)); });
}

} // namespace scurry
