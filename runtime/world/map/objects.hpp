// What an author places on the object layers of a map, and the custom properties of anything in it.
#pragma once

#include "runtime/world/geometry.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace scurry {

struct Property {
    std::string key; // The name in lower snake_case. A member of a class is "name.member".
    std::variant<bool, std::int64_t, double, std::string> value; // A colour is 0xRRGGBB, and an object its handle.
    int line = 0;
};

using Properties = std::vector<Property>;

// Null if there is none.
const Property* findProperty(const Properties& properties, std::string_view key);

// Numbered as scripts number them.
enum class Shape { Rectangle, Ellipse, Point, Polygon, Polyline, Tile, Text };

struct MapObject {
    // Whether the middle of that pixel is inside the shape. Points and polylines have no inside.
    bool contains(Point pixel) const;

    int handle = 0;
    int id = 0;            // As Tiled shows it.
    std::string name;      // As written, in UTF-8.
    std::string className; // In lower snake_case. Older versions of Tiled call it the type.
    std::string layer;     // The name of its layer, in lower snake_case.
    Shape shape = Shape::Rectangle;
    Rect bounds;               // The upright box around it, in map pixels, also for a tile object or a rotated one.
    std::vector<Point> points; // The corners of a polygon, a polyline or anything rotated, in map pixels.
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
