// Where an NPC's kind comes from: its definition, then its object's properties, then what scripts have altered.
#pragma once

#include "runtime/world/walkers/npcs.hpp"

namespace scurry {

struct Assets;

constexpr int npcStatCount = 19;
constexpr int npcPictureStat = 0;
constexpr int npcPaletteStat = 1;
constexpr int npcSpeedStat = 3;
constexpr int npcScriptStat = 12;

// As the files have it. Null if the pool has no such definition.
const NpcKind* findUnaltered(const Assets& assets, const MapWalkers& map, int id, NpcPool pool);

// An NPC as its map starts with it, before `deriveKind`.
Npc placedNpc(const NpcPlacement& placement, int slot);

// These take an NPCstat from 0 to npcStatCount - 1.
int statOf(NpcKind kind, int stat);
void alterNpcDefinition(World& world, int id, NpcPool pool, int stat, int value);

// Throws RuleError if the pool has no such definition.
NpcKind npcDefinition(const World& world, int id, NpcPool pool);

// Works out `Npc::kind` and `Npc::defined`. An NPC whose definition is missing is kept, but disabled.
void deriveKind(const World& world, Npc& npc);

// Throws RuleError if a stat or its value is impossible.
void checkAlterations(const NpcAlterations& alterations);

} // namespace scurry
