#include "runtime/builtins/map/topics.hpp"
#include "runtime/builtins/slices/slice_arguments.hpp"
#include "runtime/builtins/walkers/arguments.hpp"

namespace scurry {
namespace {

void addFeel(Builtins& builtins) {
    using Ticks = InRange<0, CameraFeel::maxLookAhead>;
    using Length = InRange<0, CameraFeel::maxDistance>;
    using Distance = InRange<-CameraFeel::maxDistance, CameraFeel::maxDistance>;

    builtins.add(
        "set camera smoothing", {{"percent", 0}},
        "Makes a following camera trail, with that percentage of the way still left after each tick.",
        [](World& world, InRange<0, CameraFeel::maxSmoothing> percent) { world.camera.feel.smoothing = percent; });
    builtins.add("set camera look ahead", {{"x ticks", 0}, {"y ticks", 0}},
                 "Makes a following camera aim at where its target will be after that many ticks.",
                 [](World& world, Ticks x, Ticks y) { world.camera.feel.lookAhead = {x, y}; });
    builtins.add("set camera dead zone", {{"width", 0}, {"height", 0}},
                 "Keeps a following camera still while its aim is in a box of that size in the middle of the screen.",
                 [](World& world, Length width, Length height) { world.camera.feel.deadZone = {width, height}; });
    builtins.add("set camera offset", {{"x", 0}, {"y", 0}},
                 "Makes a following camera aim that many pixels from its target.",
                 [](World& world, Distance x, Distance y) { world.camera.feel.offset = {x, y}; });
    builtins.add("snap camera", {}, "Makes a following camera jump to its target at the end of this tick.",
                 [](World& world) { world.camera.tracking = Tracking::Jumps; });
}

} // namespace

void addCameraCommands(Builtins& builtins) {
    builtins.topic("The camera");
    builtins.add("camera pixel x", {}, "Returns the map pixel at the left of the screen.",
                 [](World& world) { return world.camera.position.x; });
    builtins.add("camera pixel y", {}, "Returns the map pixel at the top of the screen.",
                 [](World& world) { return world.camera.position.y; });
    builtins.add("put camera", {"x", "y"}, "Stops the camera, with that map pixel at the top left of the screen.",
                 [](World& world, int x, int y) { putCamera(world, {x, y}); });
    builtins.add("camera follows hero", {"rank"}, "Keeps a hero in the middle of the screen.",
                 [](World& world, Clamped<0, Party::ranks - 1> rank) {
                     followWithCamera(world, CameraMode::FollowsHero, rank);
                 });
    builtins.add("camera follows npc", {"npc"}, "Keeps an NPC in the middle of the screen.",
                 [](World& world, Npc* npc) {
                     if (npc)
                         followWithCamera(world, CameraMode::FollowsNpc, npc->reference());
                 });
    builtins.add("camera follows slice", {"slice"}, "Keeps a slice that is on the map in the middle of the screen.",
                 [](World& world, Slice& slice) { followWithCamera(world, CameraMode::FollowsSlice, slice.handle); });
    builtins.add("pan camera", {"direction", "tiles", "speed"},
                 "Starts the camera moving some tiles in a direction, at `speed` pixels a tick.",
                 [](World& world, Clamped<0, 3> direction, int tiles, int speed) {
                     panCamera(world, static_cast<Direction>(direction.value), tiles, speed);
                 });
    builtins.add("focus camera", {"x", "y", "speed"},
                 "Starts the camera moving until a tile is in the middle, at `speed` pixels a tick on each axis.",
                 [](World& world, int x, int y, int speed) {
                     const Size tile = world.map.tileSize;
                     focusCamera(world, world.map.pixelOf({x, y}) + Point{tile.width / 2, tile.height / 2}, speed);
                 });
    builtins.add("pixel focus camera", {"x", "y", "speed"},
                 "Starts the camera moving until a map pixel is in the middle, at `speed` pixels a tick on each axis.",
                 [](World& world, int x, int y, int speed) { focusCamera(world, {x, y}, speed); });
    builtins.add("wait for camera", {}, "Waits until the camera has finished panning or focusing.",
                 [](World& world) { return Wait::until(!world.camera.isMoving()); });
    addFeel(builtins);
}

} // namespace scurry
