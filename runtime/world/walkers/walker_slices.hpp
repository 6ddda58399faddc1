// Each walker is shown by a tile-sized container slice with a sprite in it.
#pragma once

#include "runtime/world/map/map_data.hpp"
#include "runtime/world/slices/slice.hpp"
#include "runtime/world/walkers/npcs.hpp"

namespace scurry {

// The Slice::owner of a hero's container. That of an NPC's is its reference.
constexpr int heroSliceOwner = 1;

// Whether it is the container of a hero or an NPC.
inline bool isWalker(const Slice& slice) {
    return slice.owner == heroSliceOwner || slice.owner < 0;
}

// Throws RuleError if the game has no such sprite or palette.
void checkWalkaboutLook(const World& world, Look look);

// Makes any missing slices for the party, and gives all of them their pictures, layers and places.
void showHeroes(World& world);

// Makes or frees an NPC's slices after it is enabled or disabled. Those of the crowd wait until they are in view.
void showOrHideNpc(World& world, Npc& npc);

// These update the NPC's slices at once, if it has any.
void redressNpc(World& world, const Npc& npc);
void placeNpcSlice(World& world, const Npc& npc);

// The handle of the NPC's container for a script to keep, or 0 if it is disabled.
int lastingSliceOf(World& world, Npc& npc);

// Changes the map's setting, and rearranges the walkers' slices at once.
void setLayering(World& world, Layering layering);

// The sprite in a walker's container. Null if there is no such container.
Slice* spriteOfWalker(World& world, int container);

} // namespace scurry
