#include "runtime/world/map/walls.hpp"

#include <cmath>

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr int longestSweep = 4096; // In tiles.
constexpr int cornerShift = 24;

// A sweep along one axis. Walls can be met only where the front of the box is on a line between tiles.
struct Axis {
    Axis(int start, int length, int movement, int tile, Direction forwards)
        : start(start), length(length), movement(movement), tile(tile),
          direction(movement > 0 ? forwards : turned(forwards, 2)),
          nextLine(floorModulo(movement > 0 ? -(start + length) : start, tile)) {
        if (length < 0)
            throw RuleError("the size of the box cannot be negative");
        if (std::max(std::abs(std::int64_t{movement}), std::int64_t{length}) > longestSweep * tile)
            throw RuleError(fmt::format("neither the box nor its movement may be over {} tiles long", longestSweep));
    }

    int distance() const { return std::abs(movement); }
    bool linesLeft() const { return nextLine < distance(); }
    void goToNextLine() { moved = movement > 0 ? nextLine : -nextLine; }

    // Halves round to an even position, as in the OHRRPGCE.
    void keepUpWith(const Axis& other) {
        const double exact = start + static_cast<double>(movement) / other.movement * other.moved;
        moved = static_cast<int>(std::nearbyint(exact) - start);
    }

    bool onALine() const { return movement != 0 && (std::abs(moved) - nextLine) % tile == 0; }

    bool passLine() {
        const bool reached = movement != 0 && std::abs(moved) == nextLine;
        nextLine += reached ? tile : 0;
        return reached;
    }

    int firstTile() const { return floorDivide(start + moved, tile); }
    int tileCount() const { return floorDivide(floorModulo(start + moved, tile) + length - 1, tile) + 1; }
    int tileAhead() const { return firstTile() + (movement > 0 ? tileCount() : -1); }

    int start;
    int length;
    int movement;
    int tile;
    Direction direction;
    int nextLine; // Its distance from the start.
    int moved = 0;
};

bool entryBlocked(const Map& map, Point tile, Direction direction) {
    return wallBlocks(map, tile - stepOf(direction), direction);
}

// A one-way wall has no end to run into, or a box that is passing through it could not move sideways.
bool wallEndBetween(const Map& map, Point tile, Direction along) {
    return wallBlocks(map, tile, along) && entryBlocked(map, tile, turned(along, 2));
}

// Looks at the row of tiles that the front of the box is about to enter, for walls that face it or run towards it.
int wallsAhead(const Map& map, Point first, int count, Direction along, Direction direction) {
    for (int i = 0; i < count; ++i) {
        const Point tile = first + stepOf(along) * i;
        if (entryBlocked(map, tile, direction) || (i + 1 < count && wallEndBetween(map, tile, along)))
            return walls::facing(direction);
    }
    return 0;
}

int cornerAhead(const Map& map, const Axis& x, const Axis& y) {
    const Point tile{x.tileAhead(), y.tileAhead()};
    const bool blocked = entryBlocked(map, tile, x.direction) || entryBlocked(map, tile, y.direction);
    return blocked ? (walls::facing(x.direction) | walls::facing(y.direction)) << cornerShift : 0;
}

Sweep sweepStraight(const Map& map, Rect box, Point movement) {
    Axis x(box.x, box.width, movement.x, map.tileSize.width, Direction::Right);
    Axis y(box.y, box.height, movement.y, map.tileSize.height, Direction::Down);
    while (x.linesLeft() || y.linesLeft()) {
        const bool xFirst = !y.linesLeft() || (x.linesLeft() && std::int64_t{x.nextLine} * y.distance() <
                                                                    std::int64_t{y.nextLine} * x.distance());
        (xFirst ? x : y).goToNextLine();
        (xFirst ? y : x).keepUpWith(xFirst ? x : y);

        int hit = 0;
        if (x.passLine())
            hit |= wallsAhead(map, {x.tileAhead(), y.firstTile()}, y.tileCount(), Direction::Down, x.direction);
        if (y.passLine())
            hit |= wallsAhead(map, {x.firstTile(), y.tileAhead()}, x.tileCount(), Direction::Right, y.direction);
        if (hit == 0 && x.onALine() && y.onALine())
            hit = cornerAhead(map, x, y);
        if (hit != 0)
            return {{x.moved, y.moved}, hit};
    }
    return {movement, 0};
}

} // namespace

Sweep sweepBox(const Map& map, Rect box, Point movement, int friction) {
    Sweep total;
    // Each hit ends the movement along at least one axis, so there are at most two legs.
    do {
        const Sweep leg = sweepStraight(map, Rect::at(box.corner() + total.moved, box.size()), movement);
        total = {total.moved + leg.moved, leg.hit};
        movement -= leg.moved;
        int stopped = leg.hit;
        // At a corner the faster axis goes on. A tie keeps falling, which suits sidescrollers.
        if (leg.hit > walls::all)
            stopped = std::abs(movement.x) <= std::abs(movement.y) ? walls::east : walls::north;
        movement = {(stopped & (walls::east | walls::west)) != 0 ? 0 : movement.x * (100 - friction) / 100,
                    (stopped & (walls::north | walls::south)) != 0 ? 0 : movement.y * (100 - friction) / 100};
    } while (movement != Point{});
    return total;
}

} // namespace scurry
