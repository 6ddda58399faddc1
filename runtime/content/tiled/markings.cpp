#include "runtime/content/tiled/markings.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/tiled/properties.hpp"
#include "runtime/world/graphics/strip_image.hpp"
#include "runtime/world/map/walls.hpp"

#include <sstream>

#include <fmt/format.h>

namespace scurry::tiled {
namespace {

// A tile's walls turn with its picture.
int turnedWalls(int bits, TileCell flags) {
    const auto swap = [&](TileCell flag, int one, int other) {
        if ((flags & flag) != 0 && ((bits & one) != 0) != ((bits & other) != 0))
            bits ^= one | other;
    };
    swap(cells::transposed, walls::north, walls::west);
    swap(cells::transposed, walls::south, walls::east);
    swap(cells::flippedAcross, walls::east, walls::west);
    swap(cells::flippedDown, walls::north, walls::south);
    return bits;
}

std::optional<int> wallsOf(const ListedLayer& listed) {
    const std::optional<int> byClass = wallsIn(listed.properties, listed.className, *listed.element);
    return byClass ? byClass : wallsIn({}, listed.layer.name, *listed.element);
}

bool isCalled(const ListedLayer& listed, std::string_view word) {
    return listed.className == word || listed.layer.name == word;
}

bool isTerrain(const ListedLayer& listed) {
    // Authors often call their ground tiles "terrain" and mean nothing by it.
    const bool byName = listed.element->tag != "layer" && isCalled(listed, "terrain");
    return flagIn(listed.properties, "terrain", *listed.element).value_or(byName);
}

std::vector<int> numbersIn(const Property& property, const Element& owner) {
    std::vector<int> numbers;
    std::istringstream items(property.text());
    for (std::string item; std::getline(items >> std::ws, item, ',');) {
        const std::optional<int> number = Property{.value = item}.number();
        if (!number)
            throw Fault(owner.path, property.line,
                        fmt::format("'{}' must be numbers with commas between", property.key));
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

void Markings::addTileLayer(const ListedLayer& listed) {
    const Element& element = *listed.element;
    const MapLayer& layer = listed.layer;
    const int layerWalls = wallsOf(listed).value_or(0);
    const bool makesWalls = wallsOf(listed) != 0;
    const bool makesTerrain = isTerrain(listed);
    const Property* zoneName = findProperty(listed.properties, "zone");
    const int zone = zoneName ? declareZone(zoneName->text(), listed.properties, element) : 0;
    for (int y = 0; y < map.size.height; ++y) {
        for (int x = 0; x < map.size.width; ++x) {
            const TileCell cell = layer.cells[{x, y}];
            const Tile* tile = cell == 0 ? nullptr : map.findTile(cells::tileOf(cell));
            if (!tile)
                continue;
            if (makesWalls)
                addWalls({x, y}, tile->walls ? turnedWalls(*tile->walls, cell) : layerWalls, element);
            if (zone != 0)
                addToZone(zone, {x, y}, element);
            if (makesTerrain) {
                const Rect place = map.tilesetOf(cells::tileOf(cell))->tileset->placeOf(*tile, cell, map.tileSize);
                const Point corner{x * map.tileSize.width, y * map.tileSize.height};
                addTerrain(*tile, layer.offset + corner + place.corner(), cell, element);
            }
        }
    }
}

void Markings::addImageLayer(const ListedLayer& listed) {
    if (!isTerrain(listed))
        return;
    const StripImage& image = *listed.layer.image;
    sources.spend(image.size().width * image.size().height / 4, *listed.element);
    terrain(*listed.element).add(image, listed.layer.offset);
}

void Markings::addObject(const MapObject& object, const ListedLayer& listed, const Element& element) {
    // A tile object's walls are its tile's, which are meant for tile layers.
    std::optional<int> bits =
        object.shape == Shape::Tile ? std::nullopt : wallsIn(object.properties, object.className, element);
    if (!bits)
        bits = wallsOf(listed);
    if (bits.value_or(0) != 0)
        for (const Point tile : tilesUnder(object, element))
            addWalls(tile, *bits, element);

    const bool solid = (bits.value_or(0) & walls::all) == walls::all;
    if (flagIn(object.properties, "terrain", element)
            .value_or(solid || object.className == "terrain" || isTerrain(listed))) {
        const Rect rows =
            object.bounds.intersection({0, 0, MapObject::farthest, map.size.height * map.tileSize.height});
        sources.spend(std::max(rows.height, 0) * (std::ssize(object.points) + std::max(rows.width, 0) / 64), element);
        terrain(element).add(object);
    }

    if (object.className == "zone" || isCalled(listed, "zones")) {
        const int zone = declareZone(object.name, object.properties, element);
        for (const Point tile : tilesUnder(object, element))
            addToZone(zone, tile, element);
    }
}

void Markings::addWalls(Point tile, int bits, const Element& element) {
    if (bits == 0)
        return;
    map.walls.set(tile, static_cast<std::uint8_t>(map.walls[tile] | bits));
    map.hasOverheadTiles |= (bits & walls::overhead) != 0;
    if ((bits & walls::oneWay) != 0)
        addToZone(Zones::oneWayExit, tile, element);
}

void Markings::addToZone(int zone, Point tile, const Element& element) {
    const std::size_t before = map.zones.bytes();
    if (!map.zones.add(zone, tile))
        element.fail(fmt::format("more than {} zones overlap at tile {},{}", Zones::maxPerTile, tile.x, tile.y));
    sources.spend(static_cast<std::int64_t>(map.zones.bytes() - before), element);
}

int Markings::declareZone(const std::string& name, const Properties& properties, const Element& element) {
    Loader& loader = sources.loader;
    const Property* id = findProperty(properties, "id");
    const std::optional<int> pinned = (id ? *id : Property{.value = name}).number();
    if (id || pinned ? pinned < 1 || pinned > Zones::oneWayExit : nameKey(name).empty())
        element.fail(fmt::format("a zone needs a name, or an 'id' from 1 to {}", Zones::oneWayExit));

    // Zones with one number may have different names on different maps.
    const std::string constant = nameKey(name).empty() ? std::to_string(pinned.value_or(0)) : name;
    const int zone = pinned ? *pinned : loader.mention("zone", constant, sources.placeOf(element));
    loader.names.add("zone", {constant, zone, sources.placeOf(element)});
    std::vector<int>& named = loader.assets.mapLibrary.namedZones;
    if (const auto next = std::ranges::lower_bound(named, zone); next == named.end() || *next != zone)
        named.insert(next, zone);
    if (!name.empty())
        map.zoneNames.emplace(zone, toLatin1(name));
    if (const Property* extra = findProperty(properties, "extra"))
        map.zones.extra(zone) = numbersIn(*extra, element);
    return zone;
}

// Those whose middles are inside it, or if it is too small for any, the one that it is on.
std::vector<Point> Markings::tilesUnder(const MapObject& object, const Element& element) {
    const auto [width, height] = map.tileSize;
    const Rect box = object.bounds;
    const Rect area =
        Rect{floorDivide(box.x, width), floorDivide(box.y, height), box.width / width + 2, box.height / height + 2}
            .intersection(Rect::at({}, map.size));
    std::vector<Point> tiles;
    if (!area.empty())
        sources.spend(area.width * area.height * std::ssize(object.points), element);
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            if (object.contains({x * width + width / 2, y * height + height / 2}))
                tiles.push_back({x, y});
    if (tiles.empty() && map.walls.contains(map.tileOf(object)))
        tiles.push_back(map.tileOf(object));
    return tiles;
}

Terrain& Markings::terrain(const Element& element) {
    if (!hasTerrain) {
        const Size pixels{map.size.width * map.tileSize.width, map.size.height * map.tileSize.height};
        sources.spend(std::int64_t{pixels.width / 8 + 8} * pixels.height, element);
        map.terrain = Terrain(Rect::at({}, pixels));
        hasTerrain = true;
    }
    return map.terrain;
}

void Markings::addTerrain(const Tile& tile, Point corner, TileCell flags, const Element& element) {
    sources.spend(tile.region.area.width * tile.region.area.height / 4, element);
    terrain(element).add(tile, corner, flags);
}

} // namespace scurry::tiled
