#include "runtime/world/map/terrain.hpp"

#include "runtime/world/graphics/strip_image.hpp"

namespace scurry {
namespace {

constexpr int leastSolidAlpha = 128;

} // namespace

Terrain::Terrain(Rect area) : area(area), wordsPerRow((area.width + 63) / 64), bits(wordsPerRow * area.height) {}

void Terrain::add(const MapObject& shape) {
    const Rect rows = shape.bounds.intersection(area);
    std::vector<int> crossings;
    for (int y = rows.y; y < rows.bottom(); ++y) {
        crossings.clear();
        shape.forEachCrossing(y, [&](int x) { crossings.push_back(x); });
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
            fill(y, crossings[i], crossings[i + 1]);
    }
}

void Terrain::add(const Tile& tile, Point corner, TileCell flags) {
    const Rect source = tile.region.area;
    const Size size = cells::turnedSize(flags, source.size());
    const auto isSolid = [&](Point at) {
        const int x = (flags & cells::flippedAcross) != 0 ? size.width - 1 - at.x : at.x;
        const int y = (flags & cells::flippedDown) != 0 ? size.height - 1 - at.y : at.y;
        const Point unturned = (flags & cells::transposed) != 0 ? Point{y, x} : Point{x, y};
        return alphaOf(tile.image->at(source.corner() + unturned)) >= leastSolidAlpha;
    };
    const Rect covered = Rect::at(corner, size).intersection(area);
    for (int y = covered.y; y < covered.bottom(); ++y) {
        if (tile.region.coverage == Coverage::Opaque) {
            fill(y, covered.x, covered.right());
            continue;
        }
        for (int x = covered.x; x < covered.right(); ++x)
            if (isSolid(Point{x, y} - corner))
                fill(y, x, x + 1);
    }
}

void Terrain::add(const StripImage& image, Point corner) {
    const Rect covered = Rect::at(corner, image.size()).intersection(area);
    if (covered.empty())
        return;
    const auto addStrip = [&](StripImage::Strip strip, int skipped, Rect part) {
        const Point start = corner + part.corner();
        if (strip.coverage() == Coverage::Opaque)
            return fill(start.y, start.x, start.x + part.width);
        for (int x = 0; x < part.width; ++x)
            if (alphaOf(image.atlas().at({skipped + x, strip.row()})) >= leastSolidAlpha)
                fill(start.y, start.x + x, start.x + x + 1);
    };
    image.forEachStrip(Rect::at(covered.corner() - corner, covered.size()), addStrip);
}

void Terrain::fill(int y, int from, int to) {
    std::uint64_t* row = bits.data() + (y - area.y) * wordsPerRow;
    const int end = std::min(to, area.right()) - area.x;
    for (int x = std::max(from, area.x) - area.x; x < end;) {
        const int count = std::min(64 - x % 64, end - x);
        row[x / 64] |= ~std::uint64_t{0} >> (64 - count) << x % 64;
        x += count;
    }
}

} // namespace scurry
