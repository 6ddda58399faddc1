// The NPCs on the current map. Scripts name one by its reference, -(slot + 1), or by the ID of its definition.
#pragma once

#include "runtime/world/walkers/kinds.hpp"
#include "runtime/world/walkers/tile_index.hpp"
#include "runtime/world/walkers/walker.hpp"

#include <span>
#include <utility>

namespace scurry {

struct World;

struct Npc : Walker {
    int slot = 0;
    int id = 0;
    NpcPool pool = NpcPool::Local;
    int object = 0;          // The handle of the Tiled object that it came from, or 0.
    int slice = 0;           // 0 while it is disabled, and for a member of a crowd while it is out of sight.
    bool overridden = false; // Its object's properties apply. `change npc id` ends that.
    bool obstructs = true;
    bool usable = true;
    bool moves = true;
    bool ignoresWalls = false;
    bool waitsForOthers = false; // A patient wall follower has met someone.
    bool keepsSlice = false;     // A script has asked for its slice.

    // These follow from the rest, and are kept here for speed.
    bool defined = true;
    bool enabled = true;
    NpcKind kind;

    std::vector<int> extra = std::vector<int>(3);

    int reference() const { return -slot - 1; }

    void fields(auto& visit) {
        Walker::fields(visit);
        visit("slot", slot);
        visit("id", id);
        visit("pool", pool);
        visit("object", object);
        visit("slice", slice);
        visit("overridden", overridden);
        visit("obstructs", obstructs);
        visit("usable", usable);
        visit("moves", moves);
        visit("ignoresWalls", ignoresWalls);
        visit("waitsForOthers", waitsForOthers);
        visit("keepsSlice", keepsSlice);
        visit("extra", extra);
    }
};

// What `alter npc` has changed: values by definition's ID and then by NPCstat.
using NpcAlterations = std::map<int, std::map<int, int>>;

// The NPC parts of a stored map state.
struct StoredNpcs {
    std::optional<std::vector<Npc>> instances;
    std::optional<NpcAlterations> alterations;

    void fields(auto& visit) {
        visit("instances", instances);
        visit("alterations", alterations);
    }
};

class Npcs {
public:
    // The OHRRPGCE's slots. The NPCs after them are the crowd.
    static constexpr int classicSlots = 300;
    static constexpr int maxSlots = 100'000;

    // In no particular order. Adding or removing an NPC moves the others.
    std::vector<Npc>& instances() { return all; }
    const std::vector<Npc>& instances() const { return all; }

    // One past the highest slot that may be in use.
    int slotCount() const { return static_cast<int>(indexOfSlot.size()); }

    // For each slot, its NPC's position in `instances`, or -1.
    std::span<const int> positions() const { return indexOfSlot; }

    // These give null if there is no such NPC.
    const Npc* inSlot(int slot) const {
        return slot < 0 || slot >= slotCount() || indexOfSlot[slot] < 0 ? nullptr : &all[indexOfSlot[slot]];
    }
    Npc* inSlot(int slot) { return const_cast<Npc*>(std::as_const(*this).inSlot(slot)); }
    const Npc* find(int reference) const { return inSlot(~reference); }
    Npc* find(int reference) { return inSlot(~reference); }

    // The highest free classic slot, or else the lowest free one after those. Throws RuleError if there is none.
    int freeSlot();

    // Throws RuleError if the NPC's slot is taken or out of range.
    Npc& add(Npc npc);
    void remove(int slot);
    void clear();

    NpcAlterations alterations; // Of the local pool. They are left behind with the map.
    NpcAlterations globalAlterations;
    std::map<int, StoredNpcs> stored; // By map state slot.

    // The positions in `instances` of the NPCs that obstruct, by the tile where their step ends. See obstacles.hpp.
    TileIndex occupancy;
    bool occupancyIsStale = true;
    int tilesSearched = 0; // By all pathfinding walkers in this tick.

    int speaker = 0;                       // The reference of the NPC whose text box is open, or 0.
    std::optional<Direction> speakerFaced; // Where it is to turn back to.

    void fields(auto& visit) {
        visit("instances", all);
        visit("alterations", alterations);
        visit("globalAlterations", globalAlterations);
        visit("stored", stored);
    }

private:
    void forgetSpeaker();

    std::vector<Npc> all;
    std::vector<int> indexOfSlot;
    int crowdFullUpTo = classicSlots; // No crowd slot below this is free.
};

// What scripts mean by an NPC: a reference, a Tiled object's handle, or an ID for its first enabled copy.
// Gives null if there is none.
Npc* findNpc(World& world, int who, NpcPool pool = NpcPool::Local);
Npc& requireNpc(World& world, int who);

// Of the NPCs that `test` accepts, the reference of the one at that position in order of slots, or else 0.
// For position -1, how many there are.
int nthNpc(const Npcs& npcs, int position, const auto& test) {
    int count = 0;
    for (int slot = 0; slot < npcs.slotCount(); ++slot)
        if (const Npc* npc = npcs.inSlot(slot); npc && test(*npc) && count++ == position)
            return npc->reference();
    return position == -1 ? count : 0;
}

std::vector<int>* extraDataOfNpc(World& world, int reference);

// Throws RuleError if the pool has no such definition.
Npc& createNpc(World& world, int id, NpcPool pool, Point tile, Direction facing);
void destroyNpc(World& world, Npc& npc);
void changeNpcId(World& world, Npc& npc, int id, NpcPool pool);

// Enables and disables NPCs by their conditions. Call it after a tag or one-time flag changes.
void refreshNpcs(World& world);
void refreshNpc(World& world, Npc& npc);

// Whether `refreshNpcs` could do anything to it.
bool hasConditions(const Npc& npc);

// These replace all the NPCs: with stored ones, or with those that the map's file has.
void replaceNpcs(World& world, std::vector<Npc> instances);
void placeMapNpcs(World& world);

} // namespace scurry
