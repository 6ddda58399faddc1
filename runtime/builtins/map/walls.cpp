#include "runtime/world/map/walls.hpp"
#include "runtime/builtins/map/topics.hpp"
#include "runtime/builtins/slices/slice_arguments.hpp"
#include "runtime/world/slices/layout.hpp"

namespace scurry {
namespace {

Sweep sweepNoted(EngineHost& host, Rect box, Point movement, int friction) {
    const Sweep sweep = sweepBox(host.world->map, box, movement, friction);
    host.noteProbe({.area = Rect::at(box.corner() + sweep.moved, box.size()), .hit = sweep.hit != 0});
    return sweep;
}

} // namespace

void addWallCommands(Builtins& builtins) {
    using Friction = Clamped<0, 100>;

    builtins.topic("Walls");
    builtins.add("read pass block", {"x", "y"}, "Returns the wall bits of a tile, or of the nearest one on the map.",
                 [](Map& map, int x, int y) { return map.walls[map.nearestTile({x, y})]; });
    builtins.add("write pass block", {"x", "y", "bits"}, "Replaces the wall bits of a tile.",
                 [](Call& call, Map& map, int x, int y, Clamped<0, 255> bits) {
                     writeGrid(call, map.walls, [&] { setWalls(map, map.nearestTile({x, y}), bits); });
                 });
    builtins.add("read wall bit", {"x", "y", "bit"}, "Returns whether a tile has a wall bit, such as north wall.",
                 [](Map& map, int x, int y, int bit) { return (map.walls[map.nearestTile({x, y})] & bit) != 0; });
    builtins.add("write wall bit", {"x", "y", "bit", "on"}, "Turns one of a tile's wall bits on or off.",
                 [](Map& map, int x, int y, int bit, bool on) {
                     const Point tile = map.nearestTile({x, y});
                     setWalls(map, tile, on ? map.walls[tile] | bit : map.walls[tile] & ~bit);
                 });
    builtins.add("check wall collision x", {"x", "y", "width", "height", "x move", "y move", "friction"},
                 "Returns how many pixels across a box gets when it moves until walls stop it.",
                 [](EngineHost& host, int x, int y, int width, int height, int moveX, int moveY, Friction friction) {
                     return sweepNoted(host, {x, y, width, height}, {moveX, moveY}, friction).moved.x;
                 });
    builtins.add("check wall collision y", {"x", "y", "width", "height", "x move", "y move", "friction"},
                 "Returns how many pixels down a box gets when it moves until walls stop it.",
                 [](EngineHost& host, int x, int y, int width, int height, int moveX, int moveY, Friction friction) {
                     return sweepNoted(host, {x, y, width, height}, {moveX, moveY}, friction).moved.y;
                 });
    builtins.add("move slice with wallchecking", {"slice", "x move", "y move", "friction"},
                 "Moves a slice until walls stop it, sliding if the friction is under 100. Returns the sides that hit.",
                 [](EngineHost& host, Slice& slice, int moveX, int moveY, Friction friction) {
                     const World& world = *host.world;
                     const Rect box = screenRect(world, slice);
                     const Sweep sweep = sweepNoted(host, Rect::at(box.corner() + world.camera.position, box.size()),
                                                    {moveX, moveY}, friction);
                     slice.position += sweep.moved;
                     return sweep.hit;
                 });
}

} // namespace scurry
