#include "runtime/builtins/walkers/arguments.hpp"
#include "runtime/builtins/walkers/walker_commands.hpp"
#include "runtime/world/map/walls.hpp"
#include "runtime/world/walkers/hero_movement.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/walk_cycle.hpp"

namespace scurry {

namespace {

Point tileAhead(const Map& map, const Walker& hero) {
    return map.wrapTile(map.tileAt(hero.position) + stepOf(hero.facing));
}

void addHeroPlacing(Builtins& builtins) {
    builtins.add("put hero", {"who", "x", "y"}, "Moves a hero to a pixel position, through any walls.",
                 [](World& world, HeroWalker& hero, int x, int y) { hero.position = keptOnMap(world.map, {x, y}); });
    builtins.add("hero pixel x", {"who"}, "Returns the map pixel at the left of a hero's tile-sized box.",
                 [](HeroWalker& hero) { return hero.position.x; });
    builtins.add("hero pixel y", {"who"}, "Returns the map pixel at the top of a hero's tile-sized box.",
                 [](HeroWalker& hero) { return hero.position.y; });
    builtins.add("set hero position", {"who", "x", "y"}, "Moves a hero to a tile, through any walls.",
                 [](World& world, HeroWalker& hero, int x, int y) {
                     hero.position = positionOnTile(world.map, {x, y});
                     world.party.trail.clear();
                 });
    builtins.add("hero x", {"who"}, "Returns the column of the tile under a hero's top-left pixel.",
                 [](World& world, HeroWalker& hero) { return world.map.tileAt(hero.position).x; });
    builtins.add("hero y", {"who"}, "Returns the row of the tile under a hero's top-left pixel.",
                 [](World& world, HeroWalker& hero) { return world.map.tileAt(hero.position).y; });
    builtins.add("forward x", {"who"}, "Returns the column of the tile that a hero faces.",
                 [](World& world, HeroWalker& hero) { return tileAhead(world.map, hero).x; });
    builtins.add("forward y", {"who"}, "Returns the row of the tile that a hero faces.",
                 [](World& world, HeroWalker& hero) { return tileAhead(world.map, hero).y; });
    builtins.property("hero z", "set hero z", {"who"}, "how many pixels above the ground a hero is drawn.",
                      [](HeroWalker& hero) -> int& { return hero.z; });
    builtins.property(
        "hero direction", "set hero direction", {"who"}, "the direction that a hero faces.",
        [](HeroWalker& hero) { return hero.facing; },
        [](HeroWalker& hero, int direction) { hero.facing = directionFrom(direction); });
    builtins.property(
        "hero frame", "set hero frame", {"who"}, "which of its two walking frames a hero shows, 0 or 1.",
        [](World& world, HeroWalker& hero) { return WalkCycle(world).frameOf(hero); },
        [](World& world, HeroWalker& hero, int frame) { WalkCycle(world).setFrame(hero, frame); });
}

void addHeroWalking(Builtins& builtins) {
    builtins.add("walk hero", {"who", "direction", "distance"},
                 "Starts a hero walking a number of tiles, until something blocks it. It does not wait.",
                 [](World& world, HeroWalker& hero, Heading direction, int tiles) {
                     walk(world.map, hero, directionFrom(direction), tiles);
                 });
    builtins.add("walk hero to x", {"who", "x"}, "Starts a hero walking left or right to a column.",
                 [](World& world, HeroWalker& hero, int x) { walkToColumn(world.map, hero, x); });
    builtins.add("walk hero to y", {"who", "y"}, "Starts a hero walking up or down to a row.",
                 [](World& world, HeroWalker& hero, int y) { walkToRow(world.map, hero, y); });
    builtins.add("cancel hero walk", {"who"}, "Ends a hero's walk or pathfinding once its current step is over.",
                 [](World& world, HeroWalker& hero) { cancelWalk(world.map, hero); });
    builtins.add("hero is walking", {"who"}, "Returns whether a hero is walking, pathfinding or following one that is.",
                 [](World& world, Rank rank) { return heroIsWalking(world, rank); });
    builtins.add("wait for hero", {"who"}, "Waits until a hero has finished its walk or pathfinding.",
                 [](HeroWalker& hero) { return Wait::until(!hero.busy()); });
    builtins.property(
        "get hero speed", "set hero speed", {"who"},
        "the pixels that a hero walks in a tick, from 0 to 20 or the tile size.",
        [](HeroWalker& hero) { return hero.speed; },
        [](World& world, HeroWalker& hero, int speed) {
            const Size tile = world.map.tileSize;
            const int fastest = std::clamp(std::max(tile.width, tile.height), 20, maxWalkSpeed);
            hero.speed = std::clamp(speed, 0, fastest);
        });
    builtins.add("check hero wall", {"who", "direction"}, "Returns whether there is a wall on that side of a hero.",
                 [](World& world, HeroWalker& hero, Heading direction) {
                     return wallBlocks(world.map, world.map.tileAt(hero.position), directionFrom(direction));
                 });
    builtins.add("set caterpillar mode", {"on"}, "Shows or hides the heroes that follow the leader.",
                 [](World& world, bool on) { changePreference(world, static_cast<int>(Preference::Caterpillar), on); });
}

} // namespace

void addHeroMovementCommands(Builtins& builtins) {
    builtins.topic("Moving heroes");
    addHeroPlacing(builtins);
    addHeroWalking(builtins);
}

} // namespace scurry
