#include "runtime/render/canvas.hpp"

#include "runtime/render/rows.hpp"
#include "runtime/world/graphics/strip_image.hpp"

#include <optional>
#include <utility>

namespace scurry {
namespace {

// Where a flipped region's pixels are in its image.
struct Reader {
    Reader(const Image& image, Rect area, const DrawStyle& style)
        : size(style.flipDiagonal ? Size{area.height, area.width} : area.size()),
          first(area.y * image.width() + area.x), across(style.flipDiagonal ? image.width() : 1),
          down(style.flipDiagonal ? 1 : image.width()) {
        if (style.flipX) {
            first += across * (size.width - 1);
            across = -across;
        }
        if (style.flipY) {
            first += down * (size.height - 1);
            down = -down;
        }
    }

    int offsetOf(Point point) const { return first + point.x * across + point.y * down; }

    Size size;
    int first;
    int across;
    int down;
};

// Where a flipped region's ink is, from its corner.
Rect flippedInk(const Region& region, const DrawStyle& style) {
    Rect ink = region.ink;
    Size size = region.area.size();
    if (style.flipDiagonal) {
        ink = {ink.y, ink.x, ink.height, ink.width};
        size = {size.height, size.width};
    }
    return {style.flipX ? size.width - ink.right() : ink.x, style.flipY ? size.height - ink.bottom() : ink.y, ink.width,
            ink.height};
}

// Calls `use` with a function that gives the image's pixel at an offset.
void withLookup(const Image& image, const Palette* colours, auto use) {
    if (colours)
        use([indices = image.indices().data(), table = colours->data()](int offset) { return table[indices[offset]]; });
    else
        use([pixels = image.pixels().data()](int offset) { return pixels[offset]; });
}

// The pixels of the canvas that a picture is laid on.
struct Target {
    // Combines each row with the source `rowAt(y)`.
    void apply(auto rowAt, auto combine) const {
        const Target copy = *this; // Or the compiler must assume that writing pixels changes it.
        for (int y = 0; y < copy.size.height; ++y)
            rows::apply(copy.first + y * copy.pitch, rowAt(y), copy.size.width, combine);
    }

    // The same, in the quickest way that gives the style's colours.
    void lay(auto rowAt, Coverage coverage, const DrawStyle& style) const {
        const int alpha = (alphaOf(style.tint) * std::clamp(style.opacity, 0, 255) + 127) / 255;
        if (const Pixel tint = withAlpha(style.tint, alpha); tint != opaqueWhite)
            rows::withBlend(style.blend, [&](auto blend) { apply(rowAt, rows::tinting(tint, blend)); });
        else if (style.blend != Blend::Normal || coverage == Coverage::Translucent)
            rows::withBlend(style.blend, [&](auto blend) { apply(rowAt, blend); });
        else if (coverage == Coverage::Opaque)
            apply(rowAt, rows::copy);
        else
            apply(rowAt, rows::masked);
    }

    Pixel* first;
    int pitch;
    Size size;
};

// Another table of colours may make any pixel transparent.
Coverage coverageWith(const Palette* colours, Coverage own) {
    return colours && own == Coverage::Opaque ? Coverage::Masked : own;
}

// Which dots of a 4 by 4 square are covered first, so that any share of them is spread evenly.
constexpr int ditherOrder[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

} // namespace

void Canvas::reset(Size size, Pixel colour) {
    resize(size);
    std::ranges::fill(data, colour);
}

void Canvas::resize(Size size) {
    extent = size;
    clipArea = Rect::at({}, size);
    data.resize(static_cast<std::size_t>(size.width) * size.height);
    rowBuffer.resize(size.width);
    recolourWith(nullptr);
}

void Canvas::draw(const Image& image, const Region& region, Point corner, const DrawStyle& style) {
    const Reader reader(image, region.area, style);
    const Palette* colours = colourTableFor(image, style);
    const Rect ink = colours ? Rect::at({}, reader.size) : flippedInk(region, style);
    const Rect area = visiblePart(Rect::at(corner + ink.corner(), ink.size()));
    if (area.empty() || (region.coverage == Coverage::Empty && !style.colours))
        return;
    const Target target{address(area.corner()), extent.width, area.size()};
    const int first = reader.offsetOf(area.corner() - corner);
    const Coverage coverage = coverageWith(colours, region.coverage);

    if (colours || style.flipDiagonal)
        return withLookup(image, colours, [&](auto pixelAt) {
            const auto rowAt = [=](int y) {
                return rows::Gathered{[=](int x) { return pixelAt(first + y * reader.down + x * reader.across); }};
            };
            target.lay(rowAt, coverage, style);
        });

    const Pixel* from = image.pixels().data() + first;
    if (style.flipX)
        target.lay([from, down = reader.down](int y) { return rows::Backwards{from + y * down}; }, coverage, style);
    else
        target.lay([from, down = reader.down](int y) { return rows::Forwards{from + y * down}; }, coverage, style);
}

void Canvas::stamp(const Image& image, const Region& region, Point corner, Pixel colour) {
    if (alphaOf(colour) != 255)
        return draw(image, region, corner, {.tint = colour});
    const Rect area = visiblePart(Rect::at(corner, region.area.size()));
    if (area.empty() || region.coverage == Coverage::Empty)
        return;
    const Pixel* from = image.pixels().data() + Reader(image, region.area, {}).offsetOf(area.corner() - corner);
    Target{address(area.corner()), extent.width, area.size()}.apply(
        [from, down = image.width()](int y) { return rows::Forwards{from + y * down}; },
        [colour](auto under, auto over) { return rows::masked(under, over & colour); });
}

void Canvas::drawScaled(const Image& image, const Region& region, Rect area, const DrawStyle& style) {
    const Rect visible = visiblePart(area);
    if (visible.empty() || region.area.empty())
        return;
    const Reader reader(image, region.area, style);
    const Palette* colours = colourTableFor(image, style);
    const Point skipped = visible.corner() - area.corner();

    // Each pixel takes the colour under its centre.
    const auto unscale = [](std::int64_t position, std::int64_t from, std::int64_t to) {
        return static_cast<int>((2 * position + 1) * from / (2 * to));
    };
    std::vector<int> columns(visible.width);
    for (int x = 0; x < visible.width; ++x)
        columns[x] = unscale(skipped.x + x, reader.size.width, area.width) * reader.across;

    // A row that is enlarged is looked up only once.
    std::optional<int> buffered;
    const auto rowAt = [&](int y) {
        const int offset = reader.offsetOf({0, unscale(skipped.y + y, reader.size.height, area.height)});
        if (std::exchange(buffered, offset) != offset)
            withLookup(image, colours, [&](auto pixelAt) {
                const rows::Gathered row{[=, column = columns.data()](int x) { return pixelAt(offset + column[x]); }};
                rows::apply(rowBuffer.data(), row, visible.width, rows::copy);
            });
        return rows::Forwards{rowBuffer.data()};
    };
    Target{address(visible.corner()), extent.width, visible.size()}.lay(rowAt, coverageWith(colours, region.coverage),
                                                                        style);
}

void Canvas::draw(const StripImage& image, Point corner, const DrawStyle& style) {
    const Rect visible = visiblePart(Rect::at(corner, image.size()));
    if (visible.empty())
        return;
    const Rect shown = Rect::at(visible.corner() - corner, visible.size());
    const Image& atlas = image.atlas();
    const Palette* colours = colourTableFor(atlas, style);
    const auto target = [=, first = address(visible.corner()), pitch = extent.width](Rect part) {
        return first + (part.y - shown.y) * pitch + (part.x - shown.x);
    };

    const DrawStyle unflipped{.blend = style.blend, .opacity = style.opacity, .tint = style.tint, .colours = colours};
    if (colours || style.changesColours())
        return image.forEachStrip(shown, [&](StripImage::Strip strip, int skipped, Rect part) {
            const Region region{{skipped, strip.row(), part.width, 1}, strip.coverage()};
            draw(atlas, region, corner + part.corner(), unflipped);
        });

    image.forEachStrip(shown,
                       [target, pixels = atlas.pixels().data()](StripImage::Strip strip, int skipped, Rect part) {
                           const rows::Forwards source{pixels + strip.row() * StripImage::stripWidth + skipped};
                           switch (strip.coverage()) {
                           case Coverage::Opaque: return rows::apply(target(part), source, part.width, rows::copy);
                           case Coverage::Masked: return rows::apply(target(part), source, part.width, rows::masked);
                           default: return rows::apply(target(part), source, part.width, rows::normal);
                           }
                       });
}

void Canvas::fill(Rect area, Pixel colour, Blend blend) {
    if (alphaOf(colour) == 0)
        return;
    area = visiblePart(area);
    if (area.empty())
        return;
    const Target target{address(area.corner()), extent.width, area.size()};
    const auto rowAt = [colour](int) { return rows::Repeated{colour}; };
    if (alphaOf(colour) == 255 && blend == Blend::Normal && area.width == extent.width)
        std::fill_n(target.first, area.width * area.height, colour);
    else if (alphaOf(colour) == 255 && blend == Blend::Normal)
        target.apply(rowAt, rows::copy);
    else
        rows::withBlend(blend, [&](auto combine) { target.apply(rowAt, combine); });
}

void Canvas::outline(Rect area, Pixel colour) {
    if (area.width <= 2 || area.height <= 2)
        return fill(area, colour);
    fill({area.x, area.y, area.width, 1}, colour);
    fill({area.x, area.bottom() - 1, area.width, 1}, colour);
    fill({area.x, area.y + 1, 1, area.height - 2}, colour);
    fill({area.right() - 1, area.y + 1, 1, area.height - 2}, colour);
}

void Canvas::fillFuzzy(Rect area, Pixel colour, int percent, int zoom, Point origin) {
    area = visiblePart(area);
    zoom = std::max(zoom, 1);
    if (area.empty())
        return;
    const int dots = (std::clamp(percent, 0, 100) * 16 + 50) / 100;
    const std::span row(rowBuffer.data(), area.width);

    // The pattern has four different rows, so each is built once and laid wherever it recurs.
    for (int phase = 0; phase < 4; ++phase) {
        for (int x = 0; x < area.width; ++x)
            row[x] = ditherOrder[phase][floorDivide(area.x + x - origin.x, zoom) & 3] < dots ? colour : 0;
        for (int y = area.y; y < area.bottom(); ++y) {
            if ((floorDivide(y - origin.y, zoom) & 3) != phase)
                continue;
            if (alphaOf(colour) == 255)
                rows::apply(address({area.x, y}), rows::Forwards{row.data()}, area.width, rows::masked);
            else
                rows::apply(address({area.x, y}), rows::Forwards{row.data()}, area.width, rows::normal);
        }
    }
}

void Canvas::recolourWith(std::function<Pixel(int index, Pixel own)> recolour) {
    recolouring = std::move(recolour);
    colourTables.clear();
}

const Palette& Canvas::coloursOf(const Image& image) {
    const auto [table, isNew] = colourTables.try_emplace(&image);
    if (isNew)
        for (int index = 0; index < std::min<int>(std::ssize(image.palette()), paletteSize); ++index)
            table->second[index] = recolouring ? recolouring(index, image.palette()[index]) : image.palette()[index];
    return table->second;
}

const Palette* Canvas::colourTableFor(const Image& image, const DrawStyle& style) {
    if (!image.indexed())
        return nullptr;
    return style.colours ? style.colours : recolouring ? &coloursOf(image) : nullptr;
}

} // namespace scurry
