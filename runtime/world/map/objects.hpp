// What an author places on the object layers of a map, and the custom properties of anything in it.
#pragma once

#include "runtime/world/geometry.hpp"

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace scurry {

// How names of layers, classes and properties are compared: "walk speed" and "walk-speed" become "walk_speed".
std::string snakeCase(std::string lowerCase);

// The whole of `text` as a finite number.
std::optional<double> parseReal(std::string_view text);

struct Property {
    // A number times `scale`, rounded. Text counts if it spells a number, "true" or "false".
    std::optional<int> number(int scale = 1) const;
    std::string text() const;

    std::string key; // The name in lower snake_case. A member of a class is "name.member".
    std::variant<bool, std::int64_t, double, std::string> value; // A colour is 0xRRGGBB, and an object its handle.
    int line = 0;
    bool namesObject = false;
};

using Properties = std::vector<Property>;

// Null if there is none.
const Property* findProperty(const Properties& properties, std::string_view key);

// Numbered as scripts number them.
enum class Shape { Rectangle, Ellipse, Point, Polygon, Polyline, Tile, Text };

struct MapObject {
    static constexpr int farthest = 1 << 26; // No coordinate is larger, so sums of a few cannot overflow.

    bool hasInside() const { return shape != Shape::Point && shape != Shape::Polyline; }

    // Whether the middle of that pixel is inside the shape.
    bool contains(Point pixel) const;

    // Calls `visit` with the x of each pixel in row `y` at which the shape starts or stops, in no order.
    void forEachCrossing(int y, auto visit) const {
        if (!hasInside())
            return;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Point from = points[i];
            const Point to = points[i + 1 < points.size() ? i + 1 : 0];
            if ((from.y <= y) != (to.y <= y))
                visit(
                    static_cast<int>(std::ceil(from.x + (y + 0.5 - from.y) * (to.x - from.x) / (to.y - from.y) - 0.5)));
        }
    }

    int handle = 0;
    int id = 0;            // As Tiled shows it.
    std::string name;      // As written, in UTF-8.
    std::string className; // In lower snake_case. Older versions of Tiled call it the type.
    std::string layer;     // The name of its layer, in lower snake_case.
    Shape shape = Shape::Rectangle;
    Rect bounds;               // The upright box around it, in map pixels, also for a tile object or a rotated one.
    std::vector<Point> points; // The corners of its outline, in map pixels. Curves are made of short lines.
    int tile = -1;             // For a tile object, its number in the map.
    bool visible = true;
    Properties properties; // With those of its template and its tile.
    int line = 0;
};

// The handle of the first object with some name is the constant object:name, the same on every map. That of any other
// holds its id.
constexpr int firstObjectHandle = 0x2000'0000;
constexpr int firstNamedObjectHandle = 0x2800'0000;

} // namespace scurry
