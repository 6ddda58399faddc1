// What stops a walker's step: walls, zones and other walkers.
#pragma once

#include "runtime/world/walkers/npcs.hpp"

namespace scurry {

enum class Obstacle { None, Terrain, Npc, Leader };

// What an NPC would meet if it were at `position` with `remaining` pixels to walk.
Obstacle obstacleForNpc(World& world, const Npc& npc, Point position, Point remaining);

// What a hero would meet on a step from a tile.
Obstacle obstacleForHero(World& world, Point tile, Direction direction);

// Cancels the hero's movement on each axis where it starts a step into a wall.
void stopHeroAtWalls(const World& world, Walker& hero);
bool zonesAllowHero(const World& world, Point tile, Point remaining);

inline bool blocksHeroes(const Npc& npc) {
    return npc.enabled && npc.obstructs && npc.kind.activation != Activation::StepOn;
}

// The occupancy grid is filled when it is first needed after `Npcs::occupancyIsStale` is set, so commands that move
// NPCs need not know of it. While walkers move, call this for an NPC whose step may end on another tile than before.
void noteClaim(World& world, const Npc& npc);

} // namespace scurry
