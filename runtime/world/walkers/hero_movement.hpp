// How heroes walk.
#pragma once

namespace scurry {

struct World;

// Once a tick. The end of the leader's step activates NPCs, doors and the each-step script.
void moveHeroes(World& world);

// Queues the map's each-step script for where the leader is.
void queueEachStep(World& world);

// Whether the hero of that rank walks, by itself or behind the leader.
bool heroIsWalking(const World& world, int rank);

} // namespace scurry
