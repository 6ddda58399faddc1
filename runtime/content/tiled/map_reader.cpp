#include "runtime/content/tiled/map_reader.hpp"

#include "runtime/content/formats.hpp"
#include "runtime/content/tiled/markings.hpp"
#include "runtime/content/tiled/near_misses.hpp"
#include "runtime/content/tiled/object_reader.hpp"
#include "runtime/content/tiled/properties.hpp"
#include "runtime/content/tiled/tile_data.hpp"

#include <utility>

#include <fmt/format.h>

namespace scurry::tiled {
namespace {

constexpr int longestSide = 32'768; // In tiles.
constexpr int largestCell = 1024;
constexpr std::size_t mostTilesets = 1000;

// A finite layer is one chunk.
struct Chunk {
    void forEachTile(auto visit) const {
        for (int i = 0; i < std::ssize(cells); ++i)
            if (cells::tileOf(cells[i]) >= 0)
                visit(area.corner() + Point{i % area.width, i / area.width}, cells[i]);
    }

    Rect area;
    std::vector<TileCell> cells;
};

void checkSize(Size size, const Element& element) {
    if (std::max(size.width, size.height) > longestSide ||
        std::int64_t{size.width} * size.height > formats::mostMapTiles)
        element.fail(fmt::format("{}x{} tiles is too large: the limits are {} a side and {} in all", size.width,
                                 size.height, longestSide, formats::mostMapTiles));
}

Size sizeOf(const Element& element, std::optional<Size> fallback = {}) {
    const Size size{
        element.integer("width", fallback ? std::optional(fallback->width) : std::nullopt, 0, Field::maxInt),
        element.integer("height", fallback ? std::optional(fallback->height) : std::nullopt, 0, Field::maxInt)};
    checkSize(size, element);
    return size;
}

class MapReader {
public:
    MapReader(Sources& sources, const Element& root) : sources(sources), root(root), markings(sources, map) {}

    MapData read() {
        readHeader();
        readTilesets();
        std::vector<ListedLayer> listed = listLayers(sources, root);
        std::vector<std::vector<Chunk>> chunks(listed.size());
        for (std::size_t i = 0; i < listed.size(); ++i)
            sources.attempt([&] {
                startImage(*listed[i].element);
                chunks[i] = chunksOf(*listed[i].element);
            });
        const std::jthread helper = sources.helpToDecode();
        if (root.flag("infinite", false))
            fitAround(chunks);
        if (map.size.width == 0 || map.size.height == 0)
            root.fail("the map has no size");
        sources.spend(map.size.width * map.size.height, root);
        map.walls = {map.size, 0};
        map.zones = Zones(map.size);

        if (const std::optional<Pixel> colour = root.colour("backgroundcolor"))
            map.layers.push_back({.background = colour});
        for (std::size_t i = 0; i < listed.size(); ++i)
            sources.attempt([&] { addLayer(listed[i], std::exchange(chunks[i], {})); });
        map.layersUnderWalkers = firstOverWalkers.value_or(static_cast<int>(map.layers.size()));
        nameObjects(sources.loader, map);
        return std::move(map);
    }

private:
    void readHeader() {
        if (const std::string orientation = root.text("orientation", "orthogonal"); orientation != "orthogonal")
            root.fail(fmt::format("this map is {:.40}, but Scurry plays only orthogonal maps. "
                                  "In Tiled, choose Orientation under Map > Map Properties",
                                  orientation));
        map.file = sources.placeOf(root).file;
        map.size = sizeOf(root);
        map.tileSize = {root.integer("tilewidth", {}, 1, largestCell), root.integer("tileheight", {}, 1, largestCell)};
        const int order = root.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
        map.drawingOrder = {order < 2 ? 1 : -1, order % 2 == 0 ? 1 : -1};
        // Tiled's editor adds this to the middle of the view, where its manual subtracts it. Authors see the editor.
        map.parallaxOrigin = {-static_cast<int>(std::lround(root.distance("parallaxoriginx"))),
                              -static_cast<int>(std::lround(root.distance("parallaxoriginy")))};
        map.properties = propertiesOf(root);
    }

    void readTilesets() {
        for (const Element& element : root.all("tileset")) {
            if (map.tilesets.size() == mostTilesets)
                element.fail(fmt::format("the map has more than {} tilesets", mostTilesets));
            tilesetsAreSound &= sources.attempt([&] {
                const int firstTile = element.integer("firstgid", {}, 1, cells::tileMask) - 1;
                map.tilesets.push_back({firstTile, sources.tileset(element)});
            });
        }
        std::ranges::stable_sort(map.tilesets, {}, &MapData::UsedTileset::firstTile);
    }

    std::vector<Chunk> chunksOf(const Element& layer) {
        std::vector<Chunk> chunks;
        const Element* data = layer.child("data");
        const auto add = [&](const Element& holder, Rect area) {
            sources.spend(std::int64_t{area.width} * area.height * sizeof(TileCell), holder);
            chunks.push_back({area, decodeCells(*data, holder, area.width * area.height)});
        };
        if (!data)
            return chunks;
        for (const Element& chunk : data->all("chunk"))
            add(chunk, Rect::at({chunk.integer("x", 0, -longestSide, longestSide),
                                 chunk.integer("y", 0, -longestSide, longestSide)},
                                sizeOf(chunk)));
        if (chunks.empty() && !root.flag("infinite", false))
            add(*data, Rect::at({}, sizeOf(layer, map.size)));
        return chunks;
    }

    // An infinite map ends at its last tiles. It keeps Tiled's coordinates unless some of those are negative.
    void fitAround(const std::vector<std::vector<Chunk>>& layers) {
        Point first;
        std::optional<Point> last;
        const auto include = [&](Point tile, TileCell) {
            first = {std::min(first.x, tile.x), std::min(first.y, tile.y)};
            last = Point{std::max(last.value_or(tile).x, tile.x), std::max(last.value_or(tile).y, tile.y)};
        };
        for (const std::vector<Chunk>& chunks : layers)
            for (const Chunk& chunk : chunks)
                chunk.forEachTile(include);
        if (last)
            map.size = {last->x - first.x + 1, last->y - first.y + 1};
        checkSize(map.size, root);
        shift = Point{} - first;
        map.parallaxOrigin += shiftInPixels();
    }

    Point shiftInPixels() const { return {shift.x * map.tileSize.width, shift.y * map.tileSize.height}; }

    void addLayer(ListedLayer& listed, const std::vector<Chunk>& chunks) {
        const Element& element = *listed.element;
        warnOfNearMisses(sources.loader, map, listed.properties, {"over_walkers", "terrain"});
        if (!firstOverWalkers && flagIn(listed.properties, "over_walkers", element).value_or(false))
            firstOverWalkers = static_cast<int>(map.layers.size());
        if (element.tag == "layer")
            return addTileLayer(listed, chunks);
        listed.layer.offset += shiftInPixels();
        if (element.tag == "imagelayer")
            return addImageLayer(listed);
        for (const Element& object : element.all("object"))
            sources.attempt([&] {
                markings.addObject(map.objects.emplace_back(readObject(sources, map, listed.layer, object)), listed,
                                   object);
            });
    }

    void addTileLayer(ListedLayer& listed, const std::vector<Chunk>& chunks) {
        const Element& element = *listed.element;
        MapLayer& layer = listed.layer;
        // Its chunks have been counted, and are freed next.
        std::int64_t added = std::int64_t{map.size.width} * map.size.height;
        for (const Chunk& chunk : chunks)
            added -= std::ssize(chunk.cells);
        sources.spend(std::max<std::int64_t>(added, 0) * std::int64_t{sizeof(TileCell)}, element);
        layer.cells = {map.size, 0};
        bool warned = !tilesetsAreSound;
        for (const Chunk& chunk : chunks) {
            chunk.forEachTile([&](Point tile, TileCell cell) {
                if (layer.cells.contains(tile + shift))
                    layer.cells.set(tile + shift, cell);
                if (!warned && !map.findTile(cells::tileOf(cell))) {
                    warned = true;
                    sources.loader.warning(
                        sources.placeOf(element),
                        fmt::format("the tile at {},{} is in none of the map's tilesets", tile.x, tile.y));
                }
            });
        }
        if (const Property* tileset = findProperty(listed.properties, "tileset"); tileset && tilesetsAreSound)
            layer.ownTileset = positionOfTileset(*tileset);
        markings.addTileLayer(listed);
        if (flagIn(listed.properties, "markings_only", element).value_or(false))
            return;
        layer.number = static_cast<int>(map.tileLayers.size());
        map.tileLayers.push_back(static_cast<int>(map.layers.size()));
        map.layers.push_back(std::move(layer));
    }

    int positionOfTileset(const Property& name) const {
        for (int i = 0; i < std::ssize(map.tilesets); ++i)
            if (keyOf(map.tilesets[i].tileset->name) == keyOf(name.text()))
                return i;
        throw Fault(root.path, name.line, fmt::format("the map has no tileset named '{:.100}'", name.text()));
    }

    void startImage(const Element& layer) {
        const Element* image = layer.tag == "imagelayer" ? layer.child("image") : nullptr;
        if (image && (!image->text("source").empty() || image->child("data")))
            images.emplace(&layer, sources.startLayerImage(*image));
    }

    void addImageLayer(ListedLayer& listed) {
        const Element& element = *listed.element;
        auto image = images.extract(&element);
        if (!image)
            return;
        MapLayer& layer = listed.layer;
        layer.image = image.mapped()();
        layer.repeatsX = element.flag("repeatx", false);
        layer.repeatsY = element.flag("repeaty", false);
        // Early versions of Tiled saved the offset of an image as its position.
        layer.offset += {static_cast<int>(element.distance("x")), static_cast<int>(element.distance("y"))};
        markings.addImageLayer(listed);
        map.layers.push_back(std::move(layer));
    }

    Sources& sources;
    const Element& root;
    MapData map;
    Markings markings;
    std::map<const Element*, Sources::Pending<StripImage>> images; // By layer.
    Point shift;                                                   // From Tiled's tile coordinates to the map's.
    bool tilesetsAreSound = true;
    std::optional<int> firstOverWalkers;
};

} // namespace

MapData readMap(Sources& sources, const Element& root) {
    return MapReader(sources, root).read();
}

} // namespace scurry::tiled
