#include "runtime/render/canvas.hpp"

#include "runtime/render/rows.hpp"
#include "runtime/world/graphics/strip_image.hpp"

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

// Fills `row` with the image's pixels at `offsetOf(0)`, `offsetOf(1)` and so on.
void gather(std::span<Pixel> row, const Image& image, const Palette* colours, auto offsetOf) {
    const auto count = static_cast<int>(row.size());
    if (colours) {
        const std::uint8_t* indices = image.indices().data();
        for (int i = 0; i < count; ++i)
            row[i] = (*colours)[indices[offsetOf(i)]];
    } else {
        const Pixel* pixels = image.pixels().data();
        for (int i = 0; i < count; ++i)
            row[i] = pixels[offsetOf(i)];
    }
}

// Tints `row` in place and lays it on the canvas.
void compose(Pixel* to, std::span<Pixel> row, Coverage coverage, const DrawStyle& style) {
    const auto count = static_cast<int>(row.size());
    const Pixel tint = withAlpha(style.tint, (alphaOf(style.tint) * std::clamp(style.opacity, 0, 255) + 127) / 255);
    if (tint != opaqueWhite)
        rows::apply(row.data(), rows::Repeated{tint}, count, rows::tinted);
    if (coverage != Coverage::Translucent && alphaOf(tint) == 255 && style.blend == Blend::Normal)
        rows::apply(to, rows::Forwards{row.data()}, count, rows::masked);
    else
        rows::blend(to, rows::Forwards{row.data()}, count, style.blend);
}

bool changesColours(const DrawStyle& style) {
    return style.opacity < 255 || style.tint != opaqueWhite || style.blend != Blend::Normal;
}

// Which dots of a 4 by 4 square are covered first, so that any share of them is spread evenly.
constexpr int ditherOrder[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

} // namespace

void Canvas::reset(Size size, Pixel colour) {
    extent = size;
    clipArea = Rect::at({}, size);
    data.resize(static_cast<std::size_t>(size.width) * size.height);
    std::ranges::fill(data, colour);
    rowBuffer.resize(size.width);
    recolourWith(nullptr);
}

void Canvas::draw(const Image& image, const Region& region, Point corner, const DrawStyle& style) {
    const Reader reader(image, region.area, style);
    const Rect area = visiblePart(Rect::at(corner, reader.size));
    if (area.empty() || (region.coverage == Coverage::Empty && !style.colours))
        return;
    int offset = reader.offsetOf(area.corner() - corner);
    Pixel* to = address(area.corner());
    const int pitch = extent.width;
    const Palette* colours = colourTableFor(image, style);

    // Most pictures can go straight from the image to the canvas.
    if (!colours && !style.flipDiagonal && !changesColours(style)) {
        const auto drawRows = [=, from = image.pixels().data() + offset](auto source, auto combine) {
            for (int y = 0; y < area.height; ++y) {
                source.first = from + y * reader.down;
                rows::apply(to + y * pitch, source, area.width, combine);
            }
        };
        const auto drawFrom = [&](auto source) {
            switch (region.coverage) {
            case Coverage::Opaque: return drawRows(source, rows::copy);
            case Coverage::Masked: return drawRows(source, rows::masked);
            default: return drawRows(source, rows::normal);
            }
        };
        return style.flipX ? drawFrom(rows::Backwards{}) : drawFrom(rows::Forwards{});
    }

    const std::span row(rowBuffer.data(), area.width);
    for (int y = 0; y < area.height; ++y, offset += reader.down) {
        gather(row, image, colours, [offset, across = reader.across](int x) { return offset + x * across; });
        compose(to + y * pitch, row, region.coverage, style);
    }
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

    const std::span row(rowBuffer.data(), visible.width);
    for (int y = 0; y < visible.height; ++y) {
        const int offset = reader.offsetOf({0, unscale(skipped.y + y, reader.size.height, area.height)});
        gather(row, image, colours, [&](int x) { return offset + columns[x]; });
        compose(address({visible.x, visible.y + y}), row, region.coverage, style);
    }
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

    if (colours || changesColours(style))
        return image.forEachStrip(shown, [&](StripImage::Strip strip, int skipped, Rect part) {
            const std::span row(rowBuffer.data(), part.width);
            gather(row, atlas, colours,
                   [first = strip.row() * StripImage::stripWidth + skipped](int x) { return first + x; });
            compose(target(part), row, strip.coverage(), style);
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
    for (int y = area.y; y < area.bottom(); ++y) {
        if (alphaOf(colour) == 255 && blend == Blend::Normal)
            std::fill_n(address({area.x, y}), area.width, colour);
        else
            rows::blend(address({area.x, y}), rows::Repeated{colour}, area.width, blend);
    }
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
    const int dots = (std::clamp(percent, 0, 100) * 16 + 50) / 100;
    const std::span row(rowBuffer.data(), area.width);

    // The pattern has four different rows, so each is built once and laid wherever it recurs.
    for (int phase = 0; phase < 4; ++phase) {
        for (int x = 0; x < area.width; ++x)
            row[x] = ditherOrder[phase][floorDivide(area.x + x - origin.x, zoom) & 3] < dots ? colour : 0;
        for (int y = area.y; y < area.bottom(); ++y)
            if ((floorDivide(y - origin.y, zoom) & 3) == phase)
                compose(address({area.x, y}), row, alphaOf(colour) == 255 ? Coverage::Masked : Coverage::Translucent,
                        {});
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
