#include "runtime/content/tiled/tileset_reader.hpp"

#include "runtime/content/tiled/properties.hpp"

#include <fmt/format.h>

namespace scurry::tiled {
namespace {

constexpr int mostTiles = 1 << 20;

int tilesAlong(int length, int tile, int margin, int spacing) {
    return std::max(0, (length - margin + spacing) / (tile + spacing));
}

Tileset readSheet(Sources& sources, const Element& element, const Element& imageElement) {
    const Size tile{element.integer("tilewidth", {}, 1, largestTileSide),
                    element.integer("tileheight", {}, 1, largestTileSide)};
    const int margin = element.integer("margin", 0, 0, Image::maxSide);
    const int spacing = element.integer("spacing", 0, 0, Image::maxSide);
    const std::shared_ptr<const Image> image = sources.image(imageElement);
    const int count = tilesAlong(image->width(), tile.width, margin, spacing) *
                      tilesAlong(image->height(), tile.height, margin, spacing);
    if (count == 0 || count > mostTiles)
        element.fail(fmt::format("the image '{}' holds {} tiles of {}x{}, but a tileset has from 1 to {}",
                                 imageElement.text("source"), count, tile.width, tile.height, mostTiles));
    sources.spend(count * sizeof(Tile) + image->width() * image->height() / 8, element);
    return cutIntoTiles(image, tile, margin, spacing);
}

void readOwnImage(Sources& sources, Tileset& tileset, int id, const Element& element, const Element& imageElement) {
    const std::shared_ptr<const Image> image = sources.image(imageElement);
    const Region region =
        image->region({element.integer("x", 0, 0, Image::maxSide), element.integer("y", 0, 0, Image::maxSide),
                       element.integer("width", image->width(), 0, Image::maxSide),
                       element.integer("height", image->height(), 0, Image::maxSide)});
    const Size size = region.area.size();
    if (region.area.empty())
        element.fail("the tile's rectangle is outside its image");
    sources.spend(std::max(0, id + 1 - tileset.size()) * sizeof(Tile) + size.width * size.height / 8, element);
    tileset.tiles.resize(std::max(tileset.size(), id + 1));
    tileset.tiles[id].image = tileset.images.emplace_back(image).get();
    tileset.tiles[id].region = region;
    tileset.largest = {std::max(tileset.largest.width, size.width), std::max(tileset.largest.height, size.height)};
}

void readDetails(Tileset& tileset, int id, const Element& element) {
    Tile& tile = tileset.tiles[id];
    tile.className = element.className();
    tile.properties = propertiesOf(element);
    tile.walls = wallsIn(tile.properties, tile.className, element);
    const Element* animation = element.child("animation");
    if (!animation || !animation->child("frame"))
        return;
    std::int64_t end = 0;
    tile.frames.clear();
    for (const Element& frame : animation->all("frame")) {
        end += frame.integer("duration", 0, 0, Field::maxInt);
        tile.frames.push_back({frame.integer("tileid", {}, 0, tileset.size() - 1), end});
    }
    const Property* pattern = findProperty(tile.properties, "animation_pattern");
    tile.pattern = pattern && pattern->number() == 1 ? 1 : 0;
    if (tileset.patternTiles[tile.pattern] < 0)
        tileset.patternTiles[tile.pattern] = id;
}

Point objectAnchorOf(const Element& element) {
    const int index = element.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                                         "right", "bottomleft", "bottom", "bottomright"});
    return index == 0 ? Point{0, 2} : Point{(index - 1) % 3, (index - 1) / 3};
}

} // namespace

Tileset cutIntoTiles(const std::shared_ptr<const Image>& image, Size tile, int margin, int spacing) {
    Tileset tileset{.images = {image}, .largest = tile};
    const int columns = tilesAlong(image->width(), tile.width, margin, spacing);
    tileset.tiles.resize(columns * tilesAlong(image->height(), tile.height, margin, spacing));
    for (int i = 0; i < tileset.size(); ++i) {
        const Point corner{margin + i % columns * (tile.width + spacing),
                           margin + i / columns * (tile.height + spacing)};
        tileset.tiles[i].image = image.get();
        tileset.tiles[i].region = image->region(Rect::at(corner, tile));
    }
    return tileset;
}

Tileset readTileset(Sources& sources, const Element& element) {
    const Element* sheet = element.child("image");
    Tileset tileset = sheet ? readSheet(sources, element, *sheet) : Tileset{};
    tileset.name = element.text("name");
    tileset.objectAnchor = objectAnchorOf(element);
    tileset.fitsGrid = element.choice("tilerendersize", {"tile", "grid"}) == 1;
    tileset.keepsAspect = element.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    if (const Element* offset = element.child("tileoffset"))
        tileset.offset = {offset->integer("x", 0, -largestTileSide, largestTileSide),
                          offset->integer("y", 0, -largestTileSide, largestTileSide)};

    bool sound = true;
    const auto forEachTile = [&](const auto& read) {
        for (const Element& tile : element.all("tile"))
            sound &= sources.attempt([&] { read(tile, tile.integer("id", {}, 0, mostTiles - 1)); });
    };
    // Images come first, because an animation can name a later tile.
    forEachTile([&](const Element& tile, int id) {
        if (const Element* image = tile.child("image"))
            readOwnImage(sources, tileset, id, tile, *image);
    });
    if (sound) {
        // Tiled keeps the properties of tiles that a smaller image has lost.
        forEachTile([&](const Element& tile, int id) {
            if (tileset.find(id))
                readDetails(tileset, id, tile);
        });
    }
    if (!sound)
        throw Reported();
    return tileset;
}

} // namespace scurry::tiled
