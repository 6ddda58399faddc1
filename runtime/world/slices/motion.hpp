// What slices do by themselves from tick to tick.
#pragma once

#include "runtime/world/slices/slices.hpp"

namespace scurry {

struct World;

// In pixels a tick along one axis, for `ticks` ticks or, if that is negative, for ever. Cancels any target.
void setVelocity(Slices& slices, Slice& slice, int Point::* axis, int speed, int ticks);

// Cancels any velocity. Throws RuleError unless there is at least one tick.
void setTarget(Slices& slices, Slice& slice, Point target, int ticks);

void sortChildren(World& world, Slice& parent, Autosort order);

// The slices' part of a tick: targets, velocities, animations and dissolves.
void moveSlices(World& world);

// Applies autosort. Call it once walkers' slices are in place for the tick.
void autosortSlices(World& world);

} // namespace scurry
