#include "runtime/builtins/map/topics.hpp"

namespace scurry {
namespace {

using Length = InRange<0, std::numeric_limits<int>::max()>;

bool isSolid(const Map& map, Point pixel) {
    return map.data->terrain.contains(map.wrapPixel(pixel));
}

} // namespace

void addTerrainCommands(Builtins& builtins) {
    builtins.topic("Terrain and contact");
    builtins.add("terrain at", {"x", "y", {"scale", 1}},
                 "Returns whether a point is in solid terrain. The point has `scale` units to a pixel.",
                 [](Map& map, int x, int y, Scale scale) {
                     return isSolid(map, {floorDivide(x, scale), floorDivide(y, scale)});
                 });
    builtins.add("terrain distance", {"x", "y", "direction", {"limit", 1000}},
                 "Returns how many pixels it is in a direction to solid terrain, or the limit if none is nearer.",
                 [](Map& map, int x, int y, InRange<0, 3> direction, InRange<0, 1'000'000> limit) {
                     const Point step = stepOf(static_cast<Direction>(direction.value));
                     int distance = 0;
                     while (distance < limit && !isSolid(map, Point{x, y} + step * distance))
                         ++distance;
                     return distance;
                 });
    builtins.add(
        "circle hits rect", {"centre x", "centre y", "radius", "x", "y", "width", "height"},
        "Returns whether a circle overlaps a rectangle, in any one unit, and makes that the contact.",
        [](Map& map, int centreX, int centreY, Length radius, int x, int y, Length width, Length height) {
            return static_cast<bool>(map.contact = contactOf({{centreX, centreY}, radius}, {x, y, width, height}));
        });
    builtins.add(
        "circle hits object", {"centre x", "centre y", "radius", "object", {"scale", 1}},
        "Returns whether a circle with `scale` units to a pixel overlaps an object, and makes that the contact.",
        [](Map& map, int centreX, int centreY, Length radius, const MapObject& object, Scale scale) {
            return static_cast<bool>(map.contact = contactOf({{centreX, centreY}, radius}, object, scale));
        });
    builtins.add("contact depth", {}, "Returns how deep the last circle tested was in the shape, in its own units.",
                 [](Map& map) { return map.contact.depth; });
    builtins.add("contact normal x", {}, "Returns the x of the way out of the last contact, from -1000 to 1000.",
                 [](Map& map) { return map.contact.normal.x; });
    builtins.add("contact normal y", {},
                 "Returns the y of the way out of the last contact, where -1000 is straight up.",
                 [](Map& map) { return map.contact.normal.y; });
    builtins.add("contact push x", {}, "Returns how far across to move the last circle tested to free it.",
                 [](Map& map) { return map.contact.push.x; });
    builtins.add("contact push y", {}, "Returns how far down to move the last circle tested to free it.",
                 [](Map& map) { return map.contact.push.y; });
}

} // namespace scurry
