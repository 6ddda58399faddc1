#include "runtime/content/walkers/door_reader.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/tiled/maps.hpp"

#include <fmt/core.h>

#include <set>

namespace scurry {

namespace {

// Every tile whose middle the object covers, or for a small object the tile under its own middle.
Rect tilesOf(const MapData& map, const MapObject& object) {
    const auto span = [](int from, int to, int side, int middle) {
        const int first = floorDivide(from + (side - 1) / 2, side);
        const int last = floorDivide(to - side / 2 - 1, side);
        return first < last ? std::pair(first, last - first + 1) : std::pair(middle, 1);
    };
    const Point middle = map.tileOf(object);
    const auto [x, width] = span(object.bounds.x, object.bounds.right(), map.tileSize.width, middle.x);
    const auto [y, height] = span(object.bounds.y, object.bounds.bottom(), map.tileSize.height, middle.y);
    return {x, y, width, height};
}

const MapObject* objectNamed(const Loader& loader, const MapData& map, std::string_view name) {
    const AssetNames::Entry* entry = loader.names.find("object", name);
    return entry ? map.findObject(entry->id) : nullptr;
}

std::string fileNameOf(std::string_view path) {
    return foldCase(path.substr(path.find_last_of("/\\") + 1));
}

class DoorReader {
public:
    explicit DoorReader(Loader& loader) : loader(loader) {}

    void read() {
        for (const auto& [id, entry] : loader.assets.maps.entries())
            for (const MapObject& object : entry.asset.objects)
                if (object.className == "door")
                    number(id, entry.asset, object);
        for (Found& found : doors)
            link(found);
        for (Found& found : doors) {
            if (!found.hasDestination && !found.properties["id"] && !destinations.contains(found.object))
                loader.error(found.place, "this door leads nowhere: give it a 'map' or 'to' property");
            loader.assets.walkers.maps[found.map].doors.push_back(std::move(found.door));
        }
    }

private:
    struct Found {
        int map;
        const MapObject* object;
        Field properties;
        Place place;
        Door door;
        bool hasDestination = false;
    };

    void number(int mapId, const MapData& map, const MapObject& object) {
        const Field properties = readProperties(loader, map, object.properties, object.line);
        const Place place{map.file, object.line};
        const Field pin = properties["id"];
        const int number = pin.integer(object.id, 0, AssetNames::firstHashed - 1);
        const int id = object.name.empty()
                           ? number
                           : loader.mention("door", object.name, place, pin ? std::optional(number) : std::nullopt);
        ids[&object] = id;
        doors.push_back({mapId, &object, properties, place, {id, tilesOf(map, object)}});
    }

    // A property of Tiled's file type holds a path such as "../maps/3-cave.tmx".
    int mapNamedBy(const Field& field) {
        const std::string written = field.isText() ? fileNameOf(field.text()) : "";
        if (written.ends_with(".tmx") || written.ends_with(".tmj"))
            for (const auto& [id, entry] : loader.assets.maps.entries())
                if (fileNameOf(entry.asset.file) == written)
                    return id;
        if (loader.isFolder)
            return field.reference("map");

        // A lone script is given one map without its neighbours, so doors to those stay shut.
        const AssetNames::Entry* known = loader.names.find("map", written);
        return known ? known->id : -1;
    }

    // Without a `to`, a door leads to its namesake on the other map, or else to that map's start.
    std::optional<Point> arrivalOf(const Found& found, const MapData& there, DoorLink& link) {
        const Field to = found.properties["to"];
        const MapObject* namesake = link.map != found.map ? objectNamed(loader, there, found.object->name) : nullptr;
        if (const MapObject* spot = to ? findSpot(loader, there, to) : namesake) {
            if (const auto door = ids.find(spot); door != ids.end())
                link.door = door->second;
            destinations.insert(spot);
            return there.tileOf(*spot);
        }
        if (!to && !there.start)
            loader.error(found.place,
                         fmt::format("this door needs a 'to' property to say where in {} it leads", there.file));
        return to ? std::nullopt : there.start;
    }

    void link(Found& found) {
        const Field& properties = found.properties;
        found.hasDestination = properties["map"] || properties["to"];
        if (!found.hasDestination)
            return;
        DoorLink link{.map = properties["map"] ? mapNamedBy(properties["map"]) : found.map,
                      .condition1 = properties["tag"].condition(),
                      .condition2 = properties["second_tag"].condition()};
        if (const Field direction = properties["direction"])
            link.facing = direction.direction(Direction::Down);

        // The loader reports a map that the game lacks.
        const MapData* there = loader.assets.maps.find(link.map);
        const std::optional<Point> tile = there ? arrivalOf(found, *there, link) : std::nullopt;
        if (!tile)
            return;
        link.tile = *tile;
        if (!Rect::at({}, there->size).contains(link.tile))
            loader.error(found.place, fmt::format("this door leads to a spot outside {}", there->file));
        found.door.links.push_back(link);
    }

    Loader& loader;
    std::vector<Found> doors;
    std::map<const MapObject*, int> ids;
    std::set<const MapObject*> destinations;
};

} // namespace

const MapObject* findSpot(Loader& loader, const MapData& map, const Field& name) {
    // A property of Tiled's object type arrives as the object's handle.
    if (const MapObject* spot =
            name.isInteger() ? map.findObject(name.integer(0)) : objectNamed(loader, map, name.text()))
        return spot;
    const std::string file = map.file.empty() ? "this game, which has no maps" : map.file;
    if (!name.isText()) {
        name.error(fmt::format("'{}' must name an object in {}", name.key(), file));
        return nullptr;
    }
    name.error(fmt::format("there is no object named \"{}\" in {}", name.text(), file));
    std::vector<std::string_view> names;
    for (const MapObject& object : map.objects)
        if (!object.name.empty())
            names.push_back(object.name);
    loader.suggest(name.text(), names);
    return nullptr;
}

void loadDoors(Loader& loader) {
    DoorReader(loader).read();
}

} // namespace scurry
