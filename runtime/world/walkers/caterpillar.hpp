// The followers walk in the leader's footsteps, a tile apart.
#pragma once

#include "runtime/world/map/map.hpp"
#include "runtime/world/walkers/party.hpp"

namespace scurry {

// Moves each follower one tick along the trail. Call it just before the leader moves. The followers are a tile apart
// when it walks at `speed`, which must be at least 1.
void followLeader(Party& party, const Map& map, int speed);

void stackFollowersOnLeader(Party& party);

} // namespace scurry
