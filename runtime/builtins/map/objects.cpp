#include "lang/text/text.hpp"
#include "runtime/builtins/map/topics.hpp"
#include "runtime/world/map/tiles.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

// The handle of the first object after `previous`, or from the start, that passes the test. 0 if none does.
int nextObject(const Map& map, const MapObject* previous, auto test) {
    const std::vector<MapObject>& objects = map.data->objects;
    const MapObject* end = objects.data() + objects.size();
    const MapObject* found = std::find_if(previous ? previous + 1 : objects.data(), end, test);
    return found == end ? 0 : found->handle;
}

auto withKey(std::string MapObject::* member, std::string_view key) {
    return [member, key](const MapObject& object) { return object.*member == key; };
}

Point pointOf(const MapObject& object, int index) {
    if (index < 0 || index >= std::ssize(object.points))
        throwOutOfRange(index, 0, static_cast<int>(object.points.size()) - 1);
    return object.points[index];
}

int numberIn(const Properties& properties, std::string_view name, int fallback, int scale) {
    const Property* property = findProperty(properties, keyInMap(name));
    if (!property)
        return fallback;
    if (const std::optional<int> number = property->number(scale))
        return *number;
    throw RuleError(fmt::format("the property '{}' holds text, not a number", property->key));
}

bool textIn(const Properties& properties, std::string_view name, StringSlot& text) {
    const Property* property = findProperty(properties, keyInMap(name));
    text.assign(property ? toLatin1(property->text()) : "");
    return property != nullptr;
}

const Properties& propertiesOfTile(const World& world, Point position, int layer) {
    static const Properties none;
    const Map& map = world.map;
    const LayerTiles tiles(world, layer);
    const LayerTiles::Found found = tiles.find(cells::tileOf(map.tiles[layer][map.nearestTile(position)]));
    return found.tileset ? found.tile().properties : none;
}

void addSearches(Builtins& builtins) {
    builtins.add("first object", {}, "Returns the map's first object, or 0.",
                 [](Map& map) { return nextObject(map, nullptr, [](auto&) { return true; }); });
    builtins.add(
        "next object", {"object"}, "Returns the object after this one, or 0.",
        [](Map& map, const MapObject& object) { return nextObject(map, &object, [](auto&) { return true; }); });
    builtins.add("first object in layer", {"name"}, "Returns the first object in the layer with that name, or 0.",
                 [](Map& map, std::string_view name) {
                     return nextObject(map, nullptr, withKey(&MapObject::layer, keyInMap(name)));
                 });
    builtins.add("next object in layer", {"object"}, "Returns the next object in the same layer, or 0.",
                 [](Map& map, const MapObject& object) {
                     return nextObject(map, &object, withKey(&MapObject::layer, object.layer));
                 });
    builtins.add("first object of class", {"class"}, "Returns the first object of a class, or 0.",
                 [](Map& map, std::string_view name) {
                     return nextObject(map, nullptr, withKey(&MapObject::className, keyInMap(name)));
                 });
    builtins.add("next object of class", {"object"}, "Returns the next object of the same class, or 0.",
                 [](Map& map, const MapObject& object) {
                     return nextObject(map, &object, withKey(&MapObject::className, object.className));
                 });
    builtins.add(
        "find object", {"name"}, "Returns the first object with that name, or 0.", [](Map& map, std::string_view name) {
            const std::string key = nameKey(fromLatin1(name));
            return nextObject(map, nullptr, [&](const MapObject& object) { return nameKey(object.name) == key; });
        });
    builtins.add("object at pixel", {"x", "y", {"after", 0}},
                 "Returns the first object that a map pixel is inside, or the first such after another, or 0.",
                 [](Call& call, Map& map, int x, int y, int after) {
                     return nextObject(map, after == 0 ? nullptr : &Argument<MapObject>::from(call, after),
                                       [&](const MapObject& object) { return object.contains({x, y}); });
                 });
    builtins.add("object exists", {"object"}, "Returns whether the current map has that object.",
                 [](Map& map, int handle) { return map.data->findObject(handle) != nullptr; });
}

void addShapes(Builtins& builtins) {
    builtins.add("object x", {"object"}, "Returns the map pixel at the left of an object.",
                 [](const MapObject& object) { return object.bounds.x; });
    builtins.add("object y", {"object"}, "Returns the map pixel at the top of an object.",
                 [](const MapObject& object) { return object.bounds.y; });
    builtins.add("object width", {"object"}, "Returns the width of an object in pixels.",
                 [](const MapObject& object) { return object.bounds.width; });
    builtins.add("object height", {"object"}, "Returns the height of an object in pixels.",
                 [](const MapObject& object) { return object.bounds.height; });
    builtins.add("object tile", {"object"}, "Returns the number of a tile object's tile, or -1 for any other object.",
                 [](const MapObject& object) { return object.tile; });
    builtins.add("object is visible", {"object"}, "Returns whether an object and its layer are shown in Tiled.",
                 [](const MapObject& object) { return object.visible; });
    builtins.add("object point count", {"object"}, "Returns how many points an object's outline or path has.",
                 [](const MapObject& object) { return std::ssize(object.points); });
    builtins.add("object point x", {"object", "index"}, "Returns the x of one of an object's points, in map pixels.",
                 [](const MapObject& object, int index) { return pointOf(object, index).x; });
    builtins.add("object point y", {"object", "index"}, "Returns the y of one of an object's points, in map pixels.",
                 [](const MapObject& object, int index) { return pointOf(object, index).y; });
    builtins.add("object contains", {"object", "x", "y"}, "Returns whether a map pixel is inside an object's shape.",
                 [](const MapObject& object, int x, int y) { return object.contains({x, y}); });
}

void addProperties(Builtins& builtins) {
    builtins.add("get object name", {"string", "object"}, "Puts the name of an object in a string.",
                 [](StringSlot name, const MapObject& object) { name.assign(toLatin1(object.name)); });
    builtins.add("object is", {"object", "class"}, "Returns whether an object is of that class.",
                 [](const MapObject& object, std::string_view name) { return object.className == keyInMap(name); });
    builtins.add("object property", {"object", "name", {"fallback", 0}, {"scale", 1}},
                 "Returns an object's property times the scale, rounded, or the fallback if it has no such property.",
                 [](const MapObject& object, std::string_view name, int fallback, Scale scale) {
                     return numberIn(object.properties, name, fallback, scale);
                 });
    builtins.add("get object property", {"string", "object", "name"},
                 "Puts an object's property in a string, and returns whether it has that property.",
                 [](StringSlot text, const MapObject& object, std::string_view name) {
                     return textIn(object.properties, name, text);
                 });
    builtins.add("map property", {"name", {"fallback", 0}, {"scale", 1}},
                 "Returns the map's property times the scale, rounded, or the fallback if it has no such property.",
                 [](Map& map, std::string_view name, int fallback, Scale scale) {
                     return numberIn(map.data->properties, name, fallback, scale);
                 });
    builtins.add(
        "get map property", {"string", "name"},
        "Puts the map's property in a string, and returns whether it has that property.",
        [](Map& map, StringSlot text, std::string_view name) { return textIn(map.data->properties, name, text); });
    builtins.add("tile property", {"x", "y", "name", {"layer", 0}, {"fallback", 0}, {"scale", 1}},
                 "Returns a property of the tile at a position times the scale, rounded, or else the fallback.",
                 [](World& world, int x, int y, std::string_view name, int layer, int fallback, Scale scale) {
                     return numberIn(propertiesOfTile(world, {x, y}, layer), name, fallback, scale);
                 });
}

} // namespace

const MapObject& Argument<MapObject>::from(Call& call, Value handle) {
    if (const MapObject* object = Context<Map>::from(call).data->findObject(handle))
        return *object;
    throw RuleError(fmt::format("{} is not an object of the current map", handle));
}

void addObjectCommands(Builtins& builtins) {
    builtins.topic("Map objects and properties");
    addSearches(builtins);
    addShapes(builtins);
    addProperties(builtins);
}

} // namespace scurry
