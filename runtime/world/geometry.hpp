// Points, rectangles and directions, in pixels or tiles.
#pragma once

#include <algorithm>

namespace scurry {

struct Point {
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
    Point& operator+=(Point other) { return *this = *this + other; }
    Point& operator-=(Point other) { return *this = *this - other; }

    void fields(auto& visit) {
        visit("x", x);
        visit("y", y);
    }
};

struct Size {
    int width = 0;
    int height = 0;

    friend bool operator==(Size, Size) = default;

    void fields(auto& visit) {
        visit("width", width);
        visit("height", height);
    }
};

// Includes its left and top edges but not its right and bottom ones.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static Rect at(Point corner, Size size) { return {corner.x, corner.y, size.width, size.height}; }

    Point corner() const { return {x, y}; }
    Size size() const { return {width, height}; }
    int right() const { return x + width; }
    int bottom() const { return y + height; }
    bool empty() const { return width <= 0 || height <= 0; }
    bool contains(Point point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }

    Rect intersection(Rect other) const {
        const Point from{std::max(x, other.x), std::max(y, other.y)};
        return {from.x, from.y, std::min(right(), other.right()) - from.x, std::min(bottom(), other.bottom()) - from.y};
    }

    friend bool operator==(Rect, Rect) = default;

    void fields(auto& visit) {
        visit("x", x);
        visit("y", y);
        visit("width", width);
        visit("height", height);
    }
};

// Numbered as scripts number them.
enum class Direction { Up, Right, Down, Left };

inline Direction turned(Direction direction, int quarterTurnsRight) {
    return static_cast<Direction>((static_cast<int>(direction) + quarterTurnsRight) & 3);
}

inline Point stepOf(Direction direction) {
    constexpr Point steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return steps[static_cast<int>(direction)];
}

// Division and remainder that round towards minus infinity, for a positive divisor.
inline int floorDivide(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

inline int floorModulo(int value, int divisor) {
    return value % divisor + (value % divisor < 0 ? divisor : 0);
}

} // namespace scurry
