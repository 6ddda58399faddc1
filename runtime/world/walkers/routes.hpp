// Walkers that find their own way.
#pragma once

#include "runtime/world/walkers/npcs.hpp"
#include "runtime/world/walkers/pathfinding.hpp"

namespace scurry {

// These start a standing walker's next step, or end its route. The way is searched anew for each step, because
// others move.
void followHeroRoute(World& world, Walker& hero);
void followNpcRoute(World& world, Npc& npc);
void chaseLeaderByPath(World& world, Npc& npc);

// For the NPCs that have no rule of their own.
PathRule pathRuleOfMap(const World& world);

// The way that a hero or that NPC would take between any two tiles. A limit of 0 searches the whole map.
Path pathForHero(World& world, Point start, Point goal, int limit);
Path pathForNpc(World& world, const Npc& npc, Point start, Point goal, int limit);

} // namespace scurry
