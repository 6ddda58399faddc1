#include "runtime/render/tile_layer.hpp"

#include "runtime/world/graphics/strip_image.hpp"
#include "runtime/world/map/tiles.hpp"
#include "runtime/world/map/walls.hpp"
#include "runtime/world/world.hpp"

#include <cmath>

namespace scurry {
namespace {

// How many cells beyond the screen are searched for large tiles that reach into it.
constexpr int longestReach = 128;

// Farther from the screen than this, coordinates could overflow.
constexpr int farthest = 1 << 29;

int ceilDivide(int value, int divisor) {
    return -floorDivide(-value, divisor);
}

Point parallaxShift(const World& world, const MapLayer& layer) {
    const Size screen = world.screen.size;
    const Point centre =
        world.camera.position + Point{screen.width / 2, screen.height / 2} - world.map.data->parallaxOrigin;
    const auto shift = [](int distance, double factor) {
        return static_cast<int>(std::clamp<double>(std::floor(distance * (1 - factor) + 0.5), -farthest, farthest));
    };
    return {shift(centre.x, layer.parallaxX), shift(centre.y, layer.parallaxY)};
}

DrawStyle styleOf(const MapLayer& layer, DrawStyle style) {
    style.opacity = static_cast<int>(std::lround(style.opacity * layer.opacity));
    style.tint = layer.tint;
    if (style.blend == Blend::Normal)
        style.blend = layer.blend;
    return style;
}

// Calls `visit` with the corner of each copy of the layer's picture.
void forEachCopy(const MapLayer& layer, Point origin, Rect clip, auto visit) {
    const Size size = layer.image->size();
    const Point first{layer.repeatsX ? clip.x - floorModulo(clip.x - origin.x, size.width) : origin.x,
                      layer.repeatsY ? clip.y - floorModulo(clip.y - origin.y, size.height) : origin.y};
    const int columns = layer.repeatsX ? ceilDivide(clip.right() - first.x, size.width) : 1;
    const int rows = layer.repeatsY ? ceilDivide(clip.bottom() - first.y, size.height) : 1;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            visit(first + Point{column * size.width, row * size.height});
}

// The cells of a tile layer that may show inside a clip.
class ShownCells {
public:
    ShownCells(const World& world, int layer, Point origin, Rect clip)
        : map(world.map), grid(map.tiles[layer]), tiles(world, layer), origin(origin), clip(clip) {
        if (layer == 0 && map.settings.edgeMode == EdgeMode::EdgeTile)
            edge = (tiles.firstTile() + map.settings.edgeTile + 1) & cells::tileMask;
    }

    void draw(Canvas& canvas, DrawStyle style, bool onlyOverhead) const {
        Rect area = cellsThatShow();
        if (!map.wraps() && (edge == 0 || onlyOverhead))
            area = area.intersection(Rect::at({}, map.size()));
        const Point order = map.data->drawingOrder;
        const Point start{order.x > 0 ? area.x : area.right() - 1, order.y > 0 ? area.y : area.bottom() - 1};
        for (int row = 0; row < area.height; ++row) {
            for (int column = 0; column < area.width; ++column) {
                const Point at = start + Point{column * order.x, row * order.y};
                const Point wrapped = map.wrapTile(at);
                const TileCell cell = cellAt(wrapped);
                if (cell != 0 && (!onlyOverhead || (map.walls[wrapped] & walls::overhead) != 0))
                    drawCell(canvas, style, cell, origin + map.pixelOf(at));
            }
        }
    }

    // Finds the runs of solid cells in each row, and joins those that are alike from row to row.
    void findOpaqueParts(const std::function<void(Rect)>& found) const {
        const Point first = map.tileAt(clip.corner() - origin);
        const Point last = map.tileAt(Point{clip.right() - 1, clip.bottom() - 1} - origin);
        Rect latest;
        for (int y = last.y; y >= first.y; --y) {
            for (int x = first.x; x <= last.x; ++x) {
                const int start = x;
                while (x <= last.x && isSolid(cellAt(map.wrapTile({x, y}))))
                    ++x;
                if (x == start)
                    continue;
                Rect run = Rect::at(origin + map.pixelOf({start, y}), map.tileSize);
                run.width *= x - start;
                if (run.x == latest.x && run.width == latest.width && run.bottom() == latest.y)
                    run.height += latest.height;
                else
                    found(latest);
                latest = run;
            }
        }
        found(latest);
    }

private:
    TileCell cellAt(Point wrapped) const { return map.contains(wrapped) ? grid[wrapped] : edge; }

    bool isSolid(TileCell cell) const {
        const LayerTiles::Found found = cell == 0 ? LayerTiles::Found{} : tiles.shown(cells::tileOf(cell));
        return found.tileset && found.tile().region.coverage == Coverage::Opaque &&
               found.tileset->placeOf(found.tile(), cell, map.tileSize) == Rect::at({}, map.tileSize);
    }

    // A tile stands on the bottom left corner of its cell, so a large one reaches up and to the right.
    Rect cellsThatShow() const {
        const Size cell = map.tileSize;
        Point before;
        Point after;
        const auto makeRoomFor = [&](const Tileset& tileset) {
            const int side = std::max(tileset.largest.width, tileset.largest.height); // A tile can be turned.
            const Point offset = tileset.offset;
            before = {std::max(before.x, side - cell.width + offset.x), std::max(before.y, offset.y)};
            after = {std::max(after.x, -offset.x), std::max(after.y, side - cell.height - offset.y)};
        };
        for (const MapData::UsedTileset& used : map.data->tilesets)
            makeRoomFor(*used.tileset);
        if (tiles.home())
            makeRoomFor(*tiles.home());
        const Point limit = map.pixelOf({longestReach, longestReach});
        const auto limited = [&](Point reach) { return Point{std::min(reach.x, limit.x), std::min(reach.y, limit.y)}; };
        const Point first = map.tileAt(clip.corner() - origin - limited(before));
        const Point last = map.tileAt(Point{clip.right() - 1, clip.bottom() - 1} - origin + limited(after));
        return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    }

    void drawCell(Canvas& canvas, DrawStyle& style, TileCell cell, Point corner) const {
        const LayerTiles::Found found = tiles.shown(cells::tileOf(cell));
        if (!found.tileset)
            return;
        const Tile& tile = found.tile();
        style.flipX = (cell & cells::flippedAcross) != 0;
        style.flipY = (cell & cells::flippedDown) != 0;
        style.flipDiagonal = (cell & cells::transposed) != 0;
        const Rect area = found.tileset->placeOf(tile, cell, map.tileSize);
        if (found.tileset->fitsGrid)
            canvas.drawScaled(*tile.image, tile.region, Rect::at(corner + area.corner(), area.size()), style);
        else
            canvas.draw(*tile.image, tile.region, corner + area.corner(), style);
    }

    const Map& map;
    const Grid<TileCell>& grid;
    LayerTiles tiles;
    Point origin;
    Rect clip;
    TileCell edge = 0;
};

Point originOf(const World& world, const MapLayer& layer, Point mapOrigin) {
    const Point origin = mapOrigin + layer.offset + parallaxShift(world, layer);
    return {std::clamp(origin.x, -farthest, farthest), std::clamp(origin.y, -farthest, farthest)};
}

} // namespace

void drawMapLayer(Canvas& canvas, const World& world, int position, Point origin, const DrawStyle& style) {
    const Map& map = world.map;
    const bool overhead = position == MapSlice::overhead;
    if (!map.data || canvas.clip().empty())
        return;
    if (overhead) {
        if (!map.mayHaveOverheadTiles || world.suspended.overlay || map.tiles.empty())
            return;
        position = map.data->tileLayers[0];
    }
    if (position < 0 || position >= std::ssize(map.data->layers))
        return;

    const MapLayer& layer = map.data->layers[position];
    origin = originOf(world, layer, origin);
    const DrawStyle own = styleOf(layer, style);
    if (layer.background)
        canvas.fill(canvas.clip(), *layer.background);
    else if (layer.number >= 0)
        ShownCells(world, layer.number, origin, canvas.clip()).draw(canvas, own, overhead);
    else if (layer.image)
        forEachCopy(layer, origin, canvas.clip(), [&](Point corner) { canvas.draw(*layer.image, corner, own); });
}

void findOpaqueParts(const Canvas& canvas, const World& world, int position, Point origin, const DrawStyle& style,
                     const std::function<void(Rect)>& found) {
    if (!world.map.data || position < 0 || position >= std::ssize(world.map.data->layers))
        return;
    const MapLayer& layer = world.map.data->layers[position];
    origin = originOf(world, layer, origin);
    if (layer.background) {
        found(alphaOf(*layer.background) == 255 ? canvas.clip() : Rect{});
    } else if (styleOf(layer, style).changesColours()) {
        return;
    } else if (layer.number >= 0) {
        ShownCells(world, layer.number, origin, canvas.clip()).findOpaqueParts(found);
    } else if (layer.image) {
        const Rect band = layer.image->opaqueBand();
        if (layer.repeatsX && !layer.repeatsY)
            return found({canvas.clip().x, origin.y + band.y, canvas.clip().width, band.height});
        forEachCopy(layer, origin, canvas.clip(),
                    [&](Point corner) { found(Rect::at(corner + band.corner(), band.size())); });
    }
}

} // namespace scurry
