// The steps of `carryOver`. Each finds the edited assets in the world already, and is given those from before.
#pragma once

#include "runtime/world/reload/merge.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

void carryOverMaps(World& world, const Assets& before);
void carryOverWalkers(World& world, const Assets& before);
void carryOverSlices(World& world, const Assets& before);
void carryOverTextBox(World& world, const Assets& before);
void carryOverMenus(World& world, const Assets& before);

// One of a list of slices that the author has put in order.
struct OrderedSlice {
    int handle = 0;
    int formerRank = -1; // Among the same siblings, or -1 if it was not one of them.
};

// Moves only those that are new or out of their former order, so the others stay where scripts have put them.
void placeInOrder(Slices& slices, int parent, const std::vector<OrderedSlice>& children);

} // namespace scurry
