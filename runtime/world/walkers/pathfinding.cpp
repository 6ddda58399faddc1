#include "runtime/world/walkers/pathfinding.hpp"

#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/tile_index.hpp"

#include <queue>
#include <tuple>

namespace scurry {

namespace {

constexpr int usualSearch = 256; // Tiles.

struct Visit {
    Point tile;
    int previous = -1; // Among the tiles that are done.
    Direction step = Direction::Up;
    int cost = 0;
    int distance = 0;         // To the goal.
    std::int64_t beeline = 0; // The same as the crow flies, squared, which makes paths keep near the straight line.

    // A total order, so that every standard library's heap gives the same path.
    auto priority() const { return std::tuple(cost + distance, distance, beeline, previous, step); }
    auto nearness() const { return std::pair(distance, beeline); }

    friend bool operator>(const Visit& a, const Visit& b) { return a.priority() > b.priority(); }
};

std::vector<Direction> stepsTo(const std::vector<Visit>& done, int last) {
    std::vector<Direction> steps(done[last].cost);
    for (int index = last; done[index].previous >= 0; index = done[index].previous)
        steps[done[index].cost - 1] = done[index].step;
    return steps;
}

} // namespace

Path findPath(const Map& map, Point start, Point goal, int limit, const CanStep& canStep) {
    const Point target = map.nearestTile(map.wrapTile(goal));
    const auto visitOf = [&](Point tile, int previous, Direction step, int cost) {
        const Point left = tilesBetween(map, tile, target);
        return Visit{tile,
                     previous,
                     step,
                     cost,
                     manhattanLength(left),
                     std::int64_t{left.x} * left.x + std::int64_t{left.y} * left.y};
    };

    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> open;
    std::vector<Visit> done;
    TileIndex isDone;
    isDone.reset(usualSearch);
    int nearest = 0;

    // The estimate never falls by more than a step costs, so the first visit to a tile is the best one.
    for (open.push(visitOf(start, -1, Direction::Up, 0)); !open.empty() && std::ssize(done) < limit;) {
        const Visit visit = open.top();
        open.pop();
        if (isDone.contains(visit.tile))
            continue;
        const int index = static_cast<int>(done.size());
        done.push_back(visit);
        isDone.add(visit.tile, index);
        if (visit.nearness() < done[nearest].nearness())
            nearest = index;
        if (visit.distance == 0)
            break;
        for (const Direction step : {Direction::Up, Direction::Right, Direction::Down, Direction::Left})
            if (const Point next = map.wrapTile(visit.tile + stepOf(step));
                map.contains(next) && !isDone.contains(next) && canStep(visit.tile, step))
                open.push(visitOf(next, index, step, visit.cost + 1));
    }
    return {stepsTo(done, nearest), static_cast<int>(done.size()), done[nearest].tile == map.wrapTile(goal)};
}

} // namespace scurry
