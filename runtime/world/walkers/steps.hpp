// What the tick, a new game and a loaded game need from heroes and NPCs.
#pragma once

#include <vector>

namespace scurry {

struct Assets;
struct MapWalkers;
struct World;

// The map that a new game starts on. There must be at least one.
int startingMap(const Assets& assets);
// The heroes of a new game, as keys of Assets::heroes.
std::vector<int> startingParty(const Assets& assets);

// Those of a map that the assets have.
const MapWalkers& walkersOfMap(const Assets& assets, int map);

// Forms the party and enters the start map. Queues the map's autorun script and then its each-step script.
void startWalkers(World& world);

// Checks the heroes and NPCs of a saved game, once its map and slices are restored. Throws RuleError.
void restoreWalkers(World& world);

// Before scripts run, on each tick that no fade blocks: loads the map behind a door whose fade has ended.
void finishTravel(World& world);

// After scripts run: the door, teleport and `use npc` that scripts asked for.
void carryOutTravelRequests(World& world);

// Before anyone moves: the use key or a direction, then the heroes' pathfinding.
void controlHeroes(World& world);

// Heroes move, the leader's step has its effects, and NPCs move.
void moveWalkers(World& world);

// Before the camera moves: copies heroes and NPCs into their slices.
void updateWalkerSlices(World& world);

// After the camera moves: shows the crowd that is in view, and brings walkers across a wrapping map's seam.
void fitWalkersToView(World& world);

// At the end of a tick: fades in after the first tick behind a door.
void fadeInAfterTravel(World& world);

// Whether `wait for all` must go on waiting for a hero or an NPC.
bool walkersAreBusy(const World& world);

} // namespace scurry
