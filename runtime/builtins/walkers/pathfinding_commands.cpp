#include "runtime/builtins/walkers/arguments.hpp"
#include "runtime/builtins/walkers/walker_commands.hpp"
#include "runtime/world/walkers/routes.hpp"

namespace scurry {

namespace {

Route routeTo(Point tile, int patience) {
    return {.goal = Route::Goal::Tile, .tile = tile, .patience = patience};
}

Route routeTo(const Npc& quarry, bool stopsOnArrival, int patience) {
    return {
        .goal = Route::Goal::Npc, .npc = quarry.reference(), .stopsOnArrival = stopsOnArrival, .patience = patience};
}

// Writes the x and y of each tile of a path, and gives whether it arrives.
bool store(Call& call, Array& data, Point start, const Path& path, bool appends, bool skipsStart) {
    const Map& map = Context<World>::from(call).map;
    std::size_t next = appends ? data.size() : 0;
    call.machine.resize(data, next + 2 * (path.steps.size() + (skipsStart ? 0 : 1)));
    const auto write = [&](Point tile) {
        data[next++] = tile.x;
        data[next++] = tile.y;
    };
    Point tile = map.wrapTile(start);
    if (!skipsStart)
        write(tile);
    for (const Direction step : path.steps)
        write(tile = map.wrapTile(tile + stepOf(step)));
    return path.arrives;
}

} // namespace

void addPathfindingCommands(Builtins& builtins) {
    builtins.topic("Pathfinding");
    builtins.add("pathfind hero to", {"who", "x", "y", "patience"},
                 "Sends a hero to a tile. With a patience above 0, it gives up after standing that many ticks.",
                 [](HeroWalker& hero, int x, int y, int patience) { hero.route = routeTo({x, y}, patience); });
    builtins.add("pathfind npc to", {"who", "x", "y", "patience"},
                 "Sends an NPC to a tile. With a patience above 0, it gives up after standing that many ticks.",
                 [](Npc& npc, int x, int y, int patience) { npc.route = routeTo({x, y}, patience); });
    builtins.add(
        "hero chases npc", {"who", "target", "stop when reached", "patience"}, "Sends a hero after an NPC.",
        [](HeroWalker& hero, Npc& target, bool stops, int patience) { hero.route = routeTo(target, stops, patience); });
    builtins.add("npc chases npc", {"who", "target", "stop when reached", "patience"}, "Sends an NPC after another.",
                 [](Npc& npc, Npc& target, bool stops, int patience) { npc.route = routeTo(target, stops, patience); });
    builtins.add("hero is chasing", {"who"}, "Returns the NPC that a hero is chasing, or 0.",
                 [](HeroWalker& hero) { return hero.route.npc; });
    builtins.add("npc is chasing", {"who"}, "Returns the NPC that an NPC is chasing, or 0.",
                 [](Npc& npc) { return npc.route.npc; });
    builtins.add("pathfind into extra as hero",
                 {"data", "start x", "start y", "goal x", "goal y", "most tiles", "append", "skip start"},
                 "Writes the x and y of each tile of a hero's path into an array or extra data, and returns whether "
                 "the path reaches the goal.",
                 [](Call& call, World& world, Array& data, int x, int y, int goalX, int goalY, int limit, bool appends,
                    bool skipsStart) {
                     const Path path = pathForHero(world, {x, y}, {goalX, goalY}, limit);
                     return store(call, data, {x, y}, path, appends, skipsStart);
                 });
    builtins.add("pathfind into extra as npc",
                 {"data", "who", "start x", "start y", "goal x", "goal y", "most tiles", "append", "skip start"},
                 "Like `pathfind into extra as hero`, by the rules for one NPC.",
                 [](Call& call, World& world, Array& data, Npc& npc, int x, int y, int goalX, int goalY, int limit,
                    bool appends, bool skipsStart) {
                     const Path path = pathForNpc(world, npc, {x, y}, {goalX, goalY}, limit);
                     return store(call, data, {x, y}, path, appends, skipsStart);
                 });
}

} // namespace scurry
