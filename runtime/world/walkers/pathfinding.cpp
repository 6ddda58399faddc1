#include "runtime/world/walkers/pathfinding.hpp"

#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/tile_index.hpp"

#include <algorithm>
#include <optional>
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

    int estimate() const { return cost + distance; }
    auto nearness() const { return std::pair(distance, beeline); }
};

// The visits that are still to be made. It gives out the one with the lowest estimate, and of those the nearest.
// Estimates never fall, so only those with the lowest need to be kept in order.
class Frontier {
public:
    void add(const Visit& visit) {
        if (visit.estimate() > lowest)
            return later.push_back(visit);
        heap.push_back(visit);
        std::ranges::push_heap(heap, comesAfter);
    }

    // Passes over visits to tiles that are done.
    std::optional<Visit> take(const TileIndex& done) {
        while (!heap.empty() || refill(done)) {
            std::ranges::pop_heap(heap, comesAfter);
            const Visit visit = heap.back();
            heap.pop_back();
            if (!done.contains(visit.tile))
                return visit;
        }
        return std::nullopt;
    }

private:
    // A total order, so that every standard library's heap gives the same path.
    static constexpr auto comesAfter = [](const Visit& a, const Visit& b) {
        return std::tie(a.distance, a.beeline, a.previous, a.step) >
               std::tie(b.distance, b.beeline, b.previous, b.step);
    };

    bool refill(const TileIndex& done) {
        std::erase_if(later, [&](const Visit& visit) { return done.contains(visit.tile); });
        if (later.empty())
            return false;
        lowest = std::ranges::min(later, {}, &Visit::estimate).estimate();
        const auto due =
            std::partition(later.begin(), later.end(), [&](const Visit& visit) { return visit.estimate() > lowest; });
        heap.assign(due, later.end());
        later.erase(due, later.end());
        std::ranges::make_heap(heap, comesAfter);
        return true;
    }

    int lowest = -1;
    std::vector<Visit> heap;
    std::vector<Visit> later;
};

// How a tile that is done was reached.
struct Arrival {
    int previous;
    Direction step;
};

std::vector<Direction> stepsTo(const Visit& last, const std::vector<Arrival>& arrivals) {
    std::vector<Direction> steps(last.cost);
    Arrival arrival{last.previous, last.step};
    for (int index = last.cost - 1; index >= 0; --index) {
        steps[index] = arrival.step;
        arrival = arrivals[arrival.previous];
    }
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

    Frontier frontier;
    std::vector<Arrival> arrivals;
    TileIndex done;
    done.reset(usualSearch);
    Visit nearest = visitOf(start, -1, Direction::Up, 0);
    frontier.add(nearest);

    // The estimate never falls by more than a step costs, so the first visit to a tile is the best one.
    while (std::ssize(arrivals) < limit) {
        const std::optional<Visit> visit = frontier.take(done);
        if (!visit)
            break;
        const int index = static_cast<int>(arrivals.size());
        arrivals.push_back({visit->previous, visit->step});
        done.add(visit->tile, index);
        if (visit->nearness() < nearest.nearness())
            nearest = *visit;
        if (visit->distance == 0)
            break;
        for (const Direction step : {Direction::Up, Direction::Right, Direction::Down, Direction::Left})
            if (const Point next = map.wrapTile(visit->tile + stepOf(step));
                map.contains(next) && !done.contains(next) && canStep(visit->tile, step))
                frontier.add(visitOf(next, index, step, visit->cost + 1));
    }
    return {stepsTo(nearest, arrivals), static_cast<int>(arrivals.size()), nearest.tile == map.wrapTile(goal)};
}

} // namespace scurry
