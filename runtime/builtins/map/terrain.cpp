#include "runtime/builtins/map/topics.hpp"

namespace scurry {
namespace {

using Length = InRange<0, std::numeric_limits<int>::max()>;

bool isSolid(const Map& map, Point pixel) {
    return map.data->terrain.contains(map.wrapPixel(pixel));
}

Rect inPixels(Rect area, int scale) {
    return {floorDivide(area.x, scale), floorDivide(area.y, scale), area.width / scale, area.height / scale};
}

bool keepContact(EngineHost& host, Circle circle, int scale, Contact contact) {
    const bool hit = static_cast<bool>(host.world->map.contact = contact);
    if (host.probes) {
        const auto [centre, radius] = circle;
        const Rect around{centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
        host.noteProbe({.form = Probe::Form::Circle, .area = inPixels(around, scale), .hit = hit});
    }
    return hit;
}

} // namespace

void addTerrainCommands(Builtins& builtins) {
    builtins.topic("Terrain and contact");
    builtins.add("terrain at", {"x", "y", {"scale", 1}},
                 "Returns whether a point is in solid terrain. The point has `scale` units to a pixel.",
                 [](EngineHost& host, int x, int y, Scale scale) {
                     const Point pixel{floorDivide(x, scale), floorDivide(y, scale)};
                     const bool solid = isSolid(host.world->map, pixel);
                     host.noteProbe({.area = Rect::at(pixel, {1, 1}), .hit = solid});
                     return solid;
                 });
    builtins.add("terrain distance", {"x", "y", "direction", {"limit", 1000}},
                 "Returns how many pixels it is in a direction to solid terrain, or the limit if none is nearer.",
                 [](EngineHost& host, int x, int y, InRange<0, 3> direction, InRange<0, 1'000'000> limit) {
                     const Point step = stepOf(static_cast<Direction>(direction.value));
                     int distance = 0;
                     while (distance < limit && !isSolid(host.world->map, Point{x, y} + step * distance))
                         ++distance;
                     const Point end = Point{x, y} + step * distance;
                     host.noteProbe({.area = {std::min(x, end.x), std::min(y, end.y), std::abs(end.x - x) + 1,
                                              std::abs(end.y - y) + 1},
                                     .hit = distance < limit});
                     return distance;
                 });
    builtins.add("circle hits rect", {"centre x", "centre y", "radius", "x", "y", "width", "height", {"scale", 1}},
                 "Returns whether a circle overlaps a rectangle, in any one unit, and makes that the contact. The hit "
                 "box overlay draws `scale` units as a pixel.",
                 [](EngineHost& host, int centreX, int centreY, Length radius, int x, int y, Length width,
                    Length height, Scale scale) {
                     const Circle circle{{centreX, centreY}, radius};
                     const Rect box{x, y, width, height};
                     const Contact contact = contactOf(circle, box);
                     if (host.probes)
                         host.noteProbe({.area = inPixels(box, scale), .hit = static_cast<bool>(contact)});
                     return keepContact(host, circle, scale, contact);
                 });
    builtins.add(
        "circle hits object", {"centre x", "centre y", "radius", "object", {"scale", 1}},
        "Returns whether a circle with `scale` units to a pixel overlaps an object, and makes that the contact.",
        [](EngineHost& host, int centreX, int centreY, Length radius, const MapObject& object, Scale scale) {
            const Circle circle{{centreX, centreY}, radius};
            return keepContact(host, circle, scale, contactOf(circle, object, scale));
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
