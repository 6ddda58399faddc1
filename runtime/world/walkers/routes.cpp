#include "runtime/world/walkers/routes.hpp"

#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/obstacles.hpp"
#include "runtime/world/world.hpp"

#include <fmt/core.h>

namespace scurry {

namespace {

// In tiles searched. Any number of NPCs may chase at once, so they look less far.
constexpr int routeLimit = 10'000;
constexpr int chaseLimit = 1000;
constexpr int tickLimit = 500'000; // For all walkers together. Those that it cuts off try in the next tick.
constexpr int commandLimit = 1024 * 1024;
constexpr int ticksBetweenFailedSearches = 10;

// What lies in the way of a path's step. An NPC may be told to plan as if other NPCs were not there.
Obstacle plannedObstacle(World& world, const Npc& npc, Point tile, Direction direction) {
    const Obstacle obstacle = obstacleForNpc(world, npc, world.map.pixelOf(tile), strideOf(world.map, direction));
    const PathRule rule = npc.kind.pathRule == PathRule::Default ? pathRuleOfMap(world) : npc.kind.pathRule;
    return obstacle == Obstacle::Npc && rule == PathRule::IgnoreNpcs ? Obstacle::None : obstacle;
}

// Nothing if the route is over.
std::optional<Point> goalOf(World& world, Route& route, Point tile, bool stepsOnNpcs) {
    if (route.patience > 0 && route.stillTicks++ >= route.patience)
        return {};
    if (route.goal == Route::Goal::Tile)
        return tile == world.map.wrapTile(route.tile) ? std::nullopt : std::optional(route.tile);
    const Npc* quarry = world.npcs.find(route.npc);
    if (!quarry || !quarry->enabled)
        return {};
    const Point goal = tileUnderCentre(world.map, quarry->position);
    const int reach = stepsOnNpcs && quarry->kind.activation == Activation::StepOn ? 0 : 1;
    if (route.stopsOnArrival && manhattanLength(tilesBetween(world.map, tile, goal)) <= reach)
        return {};
    return goal;
}

void stepTowards(World& world, Walker& walker, Point tile, Point goal, int limit, const auto& obstacleAt) {
    const Map& map = world.map;
    Route& route = walker.route;
    if (route.restTicks > 0) {
        --route.restTicks;
        return;
    }
    if (world.npcs.tilesSearched >= tickLimit)
        return;
    // Were someone on the goal taken for a wall, the search would run to its limit looking for another way in.
    const Path path = findPath(map, tile, goal, limit, [&](Point from, Direction direction) {
        const Obstacle obstacle = obstacleAt(from, direction);
        return obstacle == Obstacle::None ||
               (obstacle != Obstacle::Terrain && map.wrapTile(from + stepOf(direction)) == goal);
    });
    world.npcs.tilesSearched += path.tilesSearched;
    if (path.steps.empty())
        route.restTicks = route.patience > 0 ? 0 : ticksBetweenFailedSearches;
    else if (obstacleAt(tile, path.steps.front()) == Obstacle::None)
        walk(map, walker, path.steps.front());
}

void followRoute(World& world, Walker& walker, Point tile, bool stepsOnNpcs, const auto& obstacleAt) {
    if (const std::optional<Point> goal = goalOf(world, walker.route, tile, stepsOnNpcs))
        stepTowards(world, walker, tile, *goal, routeLimit, obstacleAt);
    else
        walker.route = {};
}

Path pathBetween(World& world, Point start, Point goal, int limit, const CanStep& canStep) {
    start = world.map.wrapTile(start);
    if (!world.map.contains(start))
        throw RuleError("the start of the path is off the map");
    world.npcs.occupancyIsStale = true;
    if (limit > 0 && limit <= commandLimit)
        return findPath(world.map, start, goal, limit, canStep);
    Path path = findPath(world.map, start, goal, commandLimit + 1, canStep);
    if (path.tilesSearched > commandLimit)
        throw RuleError(fmt::format("one search can look at no more than {} tiles", commandLimit));
    return path;
}

} // namespace

void followHeroRoute(World& world, Walker& hero) {
    followRoute(world, hero, world.map.tileAt(hero.position), true,
                [&](Point tile, Direction direction) { return obstacleForHero(world, tile, direction); });
}

void followNpcRoute(World& world, Npc& npc) {
    followRoute(world, npc, tileUnderCentre(world.map, npc.position), false,
                [&](Point tile, Direction direction) { return plannedObstacle(world, npc, tile, direction); });
}

void chaseLeaderByPath(World& world, Npc& npc) {
    const Map& map = world.map;
    const Point goal = map.tileAt(world.party.leader().position);
    stepTowards(world, npc, tileUnderCentre(map, npc.position), goal, chaseLimit, [&](Point tile, Direction direction) {
        const Obstacle obstacle = plannedObstacle(world, npc, tile, direction);
        return obstacle == Obstacle::Leader ? Obstacle::None : obstacle;
    });
}

PathRule pathRuleOfMap(const World& world) {
    if (const std::optional<bool> ignores = world.map.settings.pathsIgnoreNpcs)
        return *ignores ? PathRule::IgnoreNpcs : PathRule::AvoidNpcs;
    return world.travel.here->pathRule;
}

Path pathForHero(World& world, Point start, Point goal, int limit) {
    return pathBetween(world, start, goal, limit, [&](Point tile, Direction direction) {
        return obstacleForHero(world, tile, direction) == Obstacle::None;
    });
}

Path pathForNpc(World& world, const Npc& npc, Point start, Point goal, int limit) {
    return pathBetween(world, start, goal, limit, [&](Point tile, Direction direction) {
        return plannedObstacle(world, npc, tile, direction) == Obstacle::None;
    });
}

} // namespace scurry
