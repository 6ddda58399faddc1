#include "runtime/world/slices/motion.hpp"

#include "runtime/builtins/slices/topics.hpp"
#include "runtime/world/slices/layout.hpp"

namespace scurry {

void addSliceMotionCommands(Builtins& builtins) {
    builtins.topic("Moving slices");
    builtins.add(
        "move slice to", {"slice", "x", "y", "ticks"}, "Starts moving a slice to an x and y over some ticks.",
        [](World& world, Slice& slice, int x, int y, int ticks) { setTarget(world.slices, slice, {x, y}, ticks); });
    builtins.add("move slice by", {"slice", "x", "y", "ticks"}, "Starts moving a slice by a distance over some ticks.",
                 [](World& world, Slice& slice, int x, int y, int ticks) {
                     setTarget(world.slices, slice, slice.position + Point{x, y}, ticks);
                 });
    builtins.add("move slice to screen pos", {"slice", "x", "y", "ticks"},
                 "Starts moving a slice's anchor to a screen pixel over some ticks.",
                 [](World& world, Slice& slice, int x, int y, int ticks) {
                     setTarget(world.slices, slice, slice.position + Point{x, y} - screenAnchor(world, slice), ticks);
                 });
    builtins.add("set slice velocity", {"slice", "x", "y", "ticks"},
                 "Moves a slice by some pixels on each tick, for some ticks or with -1 for ever.",
                 [](World& world, Slice& slice, int x, int y, int ticks) {
                     setVelocity(world.slices, slice, &Point::x, x, ticks);
                     setVelocity(world.slices, slice, &Point::y, y, ticks);
                 });
    builtins.add("set slice velocity x", {"slice", "speed", "ticks"}, "Sets a slice's velocity to the right.",
                 [](World& world, Slice& slice, int speed, int ticks) {
                     setVelocity(world.slices, slice, &Point::x, speed, ticks);
                 });
    builtins.add("set slice velocity y", {"slice", "speed", "ticks"}, "Sets a slice's velocity downwards.",
                 [](World& world, Slice& slice, int speed, int ticks) {
                     setVelocity(world.slices, slice, &Point::y, speed, ticks);
                 });
    builtins.add("get slice velocity x", {"slice"}, "Returns a slice's velocity to the right.",
                 [](Slice& slice) { return slice.motion.velocity.x; });
    builtins.add("get slice velocity y", {"slice"}, "Returns a slice's velocity downwards.",
                 [](Slice& slice) { return slice.motion.velocity.y; });
    builtins.add("stop slice", {"slice"}, "Cancels a slice's velocity or move.",
                 [](Slice& slice) { slice.motion = {}; });
    builtins.add("slice is moving", {"slice"}, "Returns whether a slice has a velocity or a move to finish.",
                 [](Slice& slice) { return slice.motion.moving(); });
    builtins.add("wait for slice", {"slice"}, "Waits until a slice stops moving or is freed.",
                 [](World& world, Poll poll, int handle) {
                     const Slice* slice = awaitedSlice(world, poll, handle);
                     return Wait::until(!slice || !slice->motion.moving());
                 });
}

} // namespace scurry
