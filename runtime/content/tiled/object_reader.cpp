#include "runtime/content/tiled/object_reader.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/tiled/properties.hpp"

#include <numbers>
#include <set>
#include <sstream>

#include <fmt/format.h>

namespace scurry::tiled {
namespace {

constexpr int highestId = firstNamedObjectHandle - firstObjectHandle - 1;

struct Vertex {
    double x = 0;
    double y = 0;
};

using Outline = std::vector<Vertex>;

// An object's own attributes and children, and failing those its template's.
struct Description {
    const Element& of(std::string_view attribute) const { return own.has(attribute) ? own : base; }
    double distance(std::string_view name) const { return of(name).distance(name); }

    const Element* shape() const {
        for (const Element* element : {&own, &base})
            for (const char* tag : {"polygon", "polyline", "ellipse", "capsule", "point", "text"})
                if (const Element* found = element->child(tag))
                    return found;
        return nullptr;
    }

    const Element& own;
    const Element& base;
};

Outline boxOutline(Vertex corner, Vertex size) {
    const Vertex far{corner.x + size.x, corner.y + size.y};
    return {corner, {far.x, corner.y}, far, {corner.x, far.y}};
}

// A box with a quarter of an ellipse at each corner.
Outline roundedOutline(Vertex size, Vertex radius) {
    constexpr int linesPerQuarter = 16;
    Outline outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vertex centre{quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                            quarter < 2 ? size.y - radius.y : radius.y};
        for (int i = 0; i <= linesPerQuarter; ++i) {
            const double angle = (quarter + static_cast<double>(i) / linesPerQuarter) * std::numbers::pi / 2;
            outline.push_back({centre.x + radius.x * std::cos(angle), centre.y + radius.y * std::sin(angle)});
        }
    }
    return outline;
}

Outline listedOutline(const Element& shape) {
    Outline outline;
    std::istringstream pairs(shape.text("points"));
    for (std::string pair; pairs >> pair;) {
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = parseReal(pair.substr(0, comma));
        const std::optional<double> y = comma == pair.npos ? std::nullopt : parseReal(pair.substr(comma + 1));
        if (!x || !y)
            shape.fail(fmt::format("the {} has the point '{:.40}', which is not two numbers", shape.tag, pair));
        outline.push_back({*x, *y});
    }
    return outline.empty() ? Outline(1) : outline;
}

std::pair<Shape, Outline> shapeOf(const Element* shape, Vertex size) {
    if (!shape || shape->tag == "text")
        return {shape ? Shape::Text : Shape::Rectangle, boxOutline({}, size)};
    if (shape->tag == "point")
        return {Shape::Point, Outline(1)};
    if (shape->tag == "ellipse")
        return {Shape::Ellipse, roundedOutline(size, {size.x / 2, size.y / 2})};
    const double radius = std::min(size.x, size.y) / 2;
    if (shape->tag == "capsule")
        return {Shape::Polygon, roundedOutline(size, {radius, radius})};
    return {shape->tag == "polygon" ? Shape::Polygon : Shape::Polyline, listedOutline(*shape)};
}

// Turns the outline about the object's position, and rounds it to pixels.
void place(MapObject& object, const Outline& outline, Vertex position, double degrees, const Element& element) {
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const auto rounded = [&](double coordinate) {
        if (!(std::abs(coordinate) <= MapObject::farthest))
            element.fail(fmt::format("the object is more than {} pixels from the map's corner", MapObject::farthest));
        return static_cast<int>(std::floor(coordinate + 0.5));
    };
    for (const auto [x, y] : outline)
        object.points.push_back(
            {rounded(position.x + x * cosine - y * sine), rounded(position.y + x * sine + y * cosine)});
    if (object.shape == Shape::Ellipse)
        object.points.erase(std::unique(object.points.begin(), object.points.end()), object.points.end());
    const auto [left, right] = std::ranges::minmax(object.points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(object.points, {}, &Point::y);
    object.bounds = {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

struct ObjectTile {
    std::shared_ptr<const Tileset> tileset;
    int index = 0;
};

// A template numbers its tile from a tileset of its own.
ObjectTile tileOf(Sources& sources, const MapData& map, const Element& holder, const Element* objectTemplate) {
    const int tile = cells::tileOf(static_cast<TileCell>(holder.wholeNumber("gid", 0, 0, ~TileCell{0})));
    if (const Element* own = objectTemplate ? objectTemplate->child("tileset") : nullptr)
        return {sources.tileset(*own), tile + 1 - own->integer("firstgid", 1, 1, cells::tileMask)};
    const MapData::UsedTileset* used = map.tilesetOf(tile);
    return used ? ObjectTile{used->tileset, tile - used->firstTile} : ObjectTile{};
}

Outline takeTile(MapObject& object, const MapData& map, const ObjectTile& found, Vertex size) {
    const Tileset& tileset = *found.tileset;
    auto used = std::ranges::find(map.tilesets, found.tileset, &MapData::UsedTileset::tileset);
    // A map that embeds its tilesets has a copy of the one that its templates name.
    if (used == map.tilesets.end())
        used = std::ranges::find(map.tilesets, tileset.name, [](const auto& one) { return one.tileset->name; });
    object.shape = Shape::Tile;
    object.tile = used == map.tilesets.end() ? -1 : used->firstTile + found.index;
    Vertex offset;
    if (const Tile* tile = tileset.find(found.index)) {
        inherit(object.properties, tile->properties, object.line);
        if (object.className.empty())
            object.className = tile->className;
        const Rect area = tile->region.area;
        size = {size.x != 0 ? size.x : area.width, size.y != 0 ? size.y : area.height};
        offset = {tileset.offset.x * size.x / area.width, tileset.offset.y * size.y / area.height};
    }
    const Point anchor = tileset.objectAnchor;
    return boxOutline({offset.x - size.x * anchor.x / 2, offset.y - size.y * anchor.y / 2}, size);
}

// Nothing if another name has the same hash, which is reported.
std::optional<int> handleNamed(Loader& loader, const std::string& name, const Place& place) {
    const int handle = firstNamedObjectHandle + AssetNames::hash(name);
    const AssetNames::Entry* other = loader.names.find("object", handle);
    if (other && nameKey(other->name) != nameKey(name)) {
        loader.error(place, fmt::format("object:{} and object:{} have the same number: rename one", name, other->name));
        return std::nullopt;
    }
    loader.names.add("object", {name, handle, place});
    return handle;
}

} // namespace

MapObject readObject(Sources& sources, const MapData& map, const MapLayer& layer, const Element& element) {
    const Element* objectTemplate = element.has("template") ? &sources.templateOf(element) : nullptr;
    const Description description{element, objectTemplate ? *objectTemplate->child("object") : element};
    MapObject object{.id = element.integer("id", 0, 0, highestId),
                     .name = description.of("name").text("name"),
                     .className = element.className().empty() ? description.base.className() : element.className(),
                     .layer = layer.name,
                     .visible = layer.visible && description.of("visible").flag("visible", true),
                     .properties = propertiesOf(element),
                     .line = element.line};
    if (objectTemplate)
        inherit(object.properties, propertiesOf(description.base), element.line);

    const Vertex size{description.distance("width"), description.distance("height")};
    const ObjectTile tile = tileOf(sources, map, description.of("gid"), element.has("gid") ? nullptr : objectTemplate);
    Outline outline;
    if (tile.tileset)
        outline = takeTile(object, map, tile, size);
    else
        std::tie(object.shape, outline) = shapeOf(description.shape(), size);
    const Vertex position{layer.offset.x + element.distance("x"), layer.offset.y + element.distance("y")};
    place(object, outline, position, description.distance("rotation"), element);

    const std::size_t texts = object.name.size() + object.className.size() + object.layer.size();
    sources.spend(sizeof(MapObject) + texts + outline.size() * sizeof(Vertex) + bytesOf(object.properties), element);
    return object;
}

void nameObjects(Loader& loader, MapData& map) {
    std::map<int, int> handlesById;
    std::set<int> taken;
    int spareId = highestId;
    for (MapObject& object : map.objects) {
        const std::optional<int> named =
            nameKey(object.name).empty() ? std::nullopt : handleNamed(loader, object.name, {map.file, object.line});
        object.handle = named && !taken.contains(*named) ? *named : firstObjectHandle + object.id;
        // Old files have no ids, and merged ones repeat some.
        while (!taken.insert(object.handle).second)
            object.handle = firstObjectHandle + spareId--;
        if (object.id != 0)
            handlesById.emplace(object.id, object.handle);
        map.objectHandles.emplace_back(object.handle, map.objectHandles.size());
    }
    std::ranges::sort(map.objectHandles);

    const auto resolve = [&](Properties& properties) {
        for (Property& property : properties) {
            if (!property.namesObject)
                continue;
            const auto found = handlesById.find(property.number().value_or(0));
            property.value = std::int64_t{found == handlesById.end() ? 0 : found->second};
        }
    };
    resolve(map.properties);
    for (MapObject& object : map.objects)
        resolve(object.properties);
}

} // namespace scurry::tiled
