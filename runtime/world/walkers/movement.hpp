// The geometry of walking on a grid of any tile size, on maps that may wrap.
#pragma once

#include "runtime/world/map/map.hpp"
#include "runtime/world/walkers/walker.hpp"

#include <cstdlib>

namespace scurry {

inline int signOf(int value) {
    return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

// The nearest position at which a walker is on the map.
inline Point keptOnMap(const Map& map, Point pixel) {
    if (map.wraps()) [[unlikely]]
        return map.wrapPixel(pixel);
    const Point last = map.pixelOf({map.size().width - 1, map.size().height - 1});
    return {std::clamp(pixel.x, 0, last.x), std::clamp(pixel.y, 0, last.y)};
}

// The position of a walker on that tile, or on the nearest one that the map has.
inline Point positionOnTile(const Map& map, Point tile) {
    return map.pixelOf(map.nearestTile(map.wrapTile(tile)));
}

inline Point tileUnderCentre(const Map& map, Point position) {
    return map.wrapTile(map.tileAt(position + Point{map.tileSize.width / 2, map.tileSize.height / 2}));
}

// The pixels of one step.
inline Point strideOf(const Map& map, Direction direction) {
    return map.pixelOf(stepOf(direction));
}

// Obstacles are tested only when what is left to walk on an axis is a whole number of tiles.
inline bool startsStep(int remaining, int tileSide) {
    return remaining != 0 && remaining % tileSide == 0;
}

inline bool startsStep(const Map& map, Point remaining) {
    return startsStep(remaining.x, map.tileSize.width) || startsStep(remaining.y, map.tileSize.height);
}

// What is left of the step that is under way. It is nothing between steps.
inline Point restOfStep(const Map& map, Point remaining) {
    return {remaining.x % map.tileSize.width, remaining.y % map.tileSize.height};
}

// Where the step that is under way, or about to start, ends.
inline Point endOfStep(const Map& map, Point position, Point remaining) {
    const auto rest = [](int pixels, int side) {
        return pixels >= -side && pixels <= side ? pixels : (pixels - signOf(pixels)) % side + signOf(pixels);
    };
    return map.wrapPixel(position +
                         Point{rest(remaining.x, map.tileSize.width), rest(remaining.y, map.tileSize.height)});
}

// Two walkers collide if this is the same for both.
inline Point claimedTile(const Map& map, const Walker& walker) {
    return map.tileAt(endOfStep(map, walker.position, walker.remaining));
}

// The shortest equivalent of an offset in a world that repeats with that period.
inline Point shortestOffset(Point offset, Size period) {
    const auto shortest = [](int distance, int length) {
        return floorModulo(distance + length / 2, length) - length / 2;
    };
    return {shortest(offset.x, period.width), shortest(offset.y, period.height)};
}

// These go across the seam of a wrapping map if that is shorter.
inline Point pixelsBetween(const Map& map, Point from, Point to) {
    return map.wraps() ? shortestOffset(to - from, map.pixelSize()) : to - from;
}

inline Point tilesBetween(const Map& map, Point from, Point to) {
    return map.wraps() ? shortestOffset(to - from, map.size()) : to - from;
}

inline int manhattanLength(Point offset) {
    return std::abs(offset.x) + std::abs(offset.y);
}

// Whether two positions are at most a tile apart on both axes.
inline bool touching(const Map& map, Point a, Point b) {
    const Point offset = pixelsBetween(map, a, b);
    return std::abs(offset.x) <= map.tileSize.width && std::abs(offset.y) <= map.tileSize.height;
}

// Turns a walker and starts it walking. What it has left to walk on the other axis stays.
inline void walk(const Map& map, Walker& walker, Direction direction, int tiles = 1) {
    walker.facing = direction;
    const Point pixels = strideOf(map, direction) * tiles;
    if (stepOf(direction).x != 0)
        walker.remaining.x = pixels.x;
    else
        walker.remaining.y = pixels.y;
}

// Walks along one axis to a row or column, if the walker is not on it.
inline void walkToColumn(const Map& map, Walker& walker, int column) {
    if (const int from = map.tileAt(walker.position).x; column != from)
        walk(map, walker, column < from ? Direction::Left : Direction::Right,
             column < from ? from - column : column - from);
}

inline void walkToRow(const Map& map, Walker& walker, int row) {
    if (const int from = map.tileAt(walker.position).y; row != from)
        walk(map, walker, row < from ? Direction::Up : Direction::Down, row < from ? from - row : row - from);
}

// The walker finishes the step that it has begun.
inline void cancelWalk(const Map& map, Walker& walker) {
    walker.remaining = restOfStep(map, walker.remaining);
    walker.route = {};
}

// Moves a walker for one tick. Gives false if it met the edge of the map.
inline bool advance(const Map& map, Walker& walker, int speed) {
    if (speed == 0) {
        walker.remaining = {};
        walker.route = {};
    }
    if (!walker.moving())
        return true;
    const Point move{std::clamp(walker.remaining.x, -speed, speed), std::clamp(walker.remaining.y, -speed, speed)};
    const Point wanted = walker.position + move;
    walker.remaining -= move;
    walker.position = keptOnMap(map, wanted);
    walker.route.stillTicks = 0;
    if (map.wraps() || walker.position == wanted)
        return true;
    if (walker.position.x != wanted.x)
        walker.remaining.x = 0;
    if (walker.position.y != wanted.y)
        walker.remaining.y = 0;
    return false;
}

} // namespace scurry
