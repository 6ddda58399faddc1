// How NPCs move by themselves.
#pragma once

#include "runtime/world/walkers/obstacles.hpp"

namespace scurry {

// Once a tick, after the heroes have moved.
void moveNpcs(World& world);

// What a standing NPC does next, by its move type.
void chooseMove(World& world, Npc& npc);

// What it does when that move is blocked.
void reactToObstacle(World& world, Npc& npc, Obstacle obstacle);

} // namespace scurry
