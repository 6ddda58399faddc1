// The followers walk in the leader's footsteps, a tile apart.
#pragma once

#include "runtime/world/map/map.hpp"
#include "runtime/world/walkers/party.hpp"

namespace scurry {

// Moves each follower one tick along the trail. Call it just before the leader moves.
void followLeader(Party& party, const Map& map);

void stackFollowersOnLeader(Party& party);

} // namespace scurry
