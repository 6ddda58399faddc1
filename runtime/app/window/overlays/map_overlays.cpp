#include "runtime/app/window/overlays/map_overlays.hpp"

#include "lang/text/text.hpp"
#include "runtime/world/map/walls.hpp"
#include "runtime/world/world.hpp"

namespace scurry {
namespace {

constexpr Pixel wallColour = 0xff'ff'38'5c;
constexpr Pixel oneWayColour = 0xff'4c'ff'7a;
constexpr Pixel terrainColour = 0xff'ff'4c'e1;
constexpr Pixel zoneColours[] = {0xff'ff'd9'3d, 0xff'3d'e8'ff, 0xff'ff'7a'd9, 0xff'9d'ff'5c,
                                 0xff'ff'9a'3d, 0xff'b4'9c'ff, 0xff'5c'ff'c8};
constexpr int tintAlpha = 70;
constexpr Direction sides[] = {Direction::Up, Direction::Right, Direction::Down, Direction::Left};
constexpr std::string_view arrows = "\x18\x1a\x19\x1b";

struct Marking {
    int bit;
    char letter;
    Pixel colour;
};

constexpr Marking markings[] = {{walls::harm, 'H', hue::accent},
                                {walls::vehicleA, 'A', hue::cool},
                                {walls::vehicleB, 'B', hue::cool},
                                {walls::overhead, 'O', hue::muted}};

// Calls `visit(tile, where it is on the screen)` for each tile of the map in sight.
void forEachTile(const Scene& scene, auto visit) {
    const Map& map = scene.world.map;
    if (!map.data)
        return;
    const Point first = map.tileAt(Point{} - scene.mapOrigin);
    const Point corner = scene.mapOrigin + map.pixelOf(first);
    for (int row = 0; corner.y + row * map.tileSize.height < scene.screen.height; ++row)
        for (int column = 0; corner.x + column * map.tileSize.width < scene.screen.width; ++column)
            if (const Point tile = map.wrapTile(first + Point{column, row}); map.contains(tile))
                visit(tile, Rect::at(corner + map.pixelOf({column, row}), map.tileSize));
}

void drawTileWalls(Scene& scene, Point tile, Rect area) {
    const Map& map = scene.world.map;
    const int bits = map.walls[tile];
    if (bits == 0)
        return;
    const bool oneWay = map.zones.contains(Zones::oneWayExit, tile);
    const auto isBlock = [&](Point at) {
        return map.contains(at) && (map.walls[at] & walls::all) == walls::all &&
               !map.zones.contains(Zones::oneWayExit, at);
    };
    if (isBlock(tile))
        scene.fill(area, withAlpha(wallColour, tintAlpha));
    char symbol = 0;
    for (const Direction side : sides) {
        if ((bits & walls::facing(side)) == 0)
            continue;
        // Faint lines inside a mass of blocks let its shape stand out.
        if (isBlock(tile) && isBlock(map.wrapTile(tile + stepOf(side))))
            scene.edge(area, side, withAlpha(wallColour, tintAlpha));
        else
            scene.edge(area, side, oneWay ? oneWayColour : wallColour, 2);
        if (oneWay)
            symbol = symbol == 0 ? arrows[static_cast<int>(side)] : '+';
    }
    const auto* marking = std::ranges::find_if(markings, [&](const Marking& one) { return (bits & one.bit) != 0; });
    if (marking != std::end(markings))
        scene.mark(marking->letter, area, marking->colour);
    else if (symbol != 0)
        scene.mark(symbol, area, oneWayColour);
}

void drawTerrain(Scene& scene) {
    const Map& map = scene.world.map;
    if (!map.data)
        return;
    const auto solid = [&](int x, int y) {
        return map.data->terrain.contains(map.wrapPixel(Point{x, y} - scene.mapOrigin));
    };
    for (int y = 0; y < scene.screen.height; ++y) {
        for (int x = 0; x < scene.screen.width; ++x) {
            const int start = x;
            for (; x < scene.screen.width && solid(x, y); ++x)
                for (const Direction side : sides)
                    if (!solid(x + stepOf(side).x, y + stepOf(side).y))
                        scene.edge({x, y, 1, 1}, side, terrainColour);
            if (x > start)
                scene.fill({start, y, x - start, 1}, withAlpha(terrainColour, tintAlpha));
        }
    }
}

void drawObject(Scene& scene, const MapObject& object) {
    const Point corner = object.bounds.corner() + scene.mapOrigin;
    if (!scene.shows(Rect::at(corner, {object.bounds.width + 1, object.bounds.height + 1})))
        return;
    const std::vector<Point>& points = object.points;
    if (object.shape == Shape::Point) {
        scene.line(corner - Point{2, 0}, corner + Point{2, 0}, hue::bright);
        scene.line(corner - Point{0, 2}, corner + Point{0, 2}, hue::bright);
    }
    for (std::size_t i = 0; i < points.size(); ++i)
        if (i + 1 < points.size() || object.hasInside())
            scene.line(points[i] + scene.mapOrigin, points[(i + 1) % points.size()] + scene.mapOrigin, hue::bright);
    if (const std::string& name = object.name.empty() ? object.className : object.name; !name.empty())
        scene.label(toLatin1(name), corner, hue::bright);
}

} // namespace

void drawWalls(Scene& scene) {
    drawTerrain(scene);
    forEachTile(scene, [&](Point tile, Rect area) { drawTileWalls(scene, tile, area); });
}

void drawZones(Scene& scene) {
    const Map& map = scene.world.map;
    std::map<int, Point> firstSeen;
    const auto colourOf = [](int zone) { return zoneColours[static_cast<unsigned>(zone) % std::size(zoneColours)]; };
    forEachTile(scene, [&](Point tile, Rect area) {
        for (const int zone : map.zones.at(tile)) {
            if (zone == Zones::oneWayExit)
                continue;
            firstSeen.emplace(zone, area.corner());
            scene.fill(area, withAlpha(colourOf(zone), tintAlpha));
            for (const Direction side : sides)
                if (!map.zones.contains(zone, map.wrapTile(tile + stepOf(side))))
                    scene.edge(area, side, colourOf(zone), 2);
        }
    });
    for (const auto& [zone, corner] : firstSeen) {
        const auto named = map.data->zoneNames.find(zone);
        scene.label("zone:" + (named != map.data->zoneNames.end() ? named->second : std::to_string(zone)), corner,
                    colourOf(zone));
    }
    if (map.data)
        for (const MapObject& object : map.data->objects)
            if (object.className != "zone" && object.layer != "zones")
                drawObject(scene, object);
}

} // namespace scurry
