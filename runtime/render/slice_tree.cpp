#include "runtime/render/slice_tree.hpp"

#include "runtime/render/dissolve.hpp"
#include "runtime/render/occlusion.hpp"
#include "runtime/render/rect.hpp"
#include "runtime/render/shapes.hpp"
#include "runtime/render/tile_layer.hpp"
#include "runtime/render/ui/text.hpp"
#include "runtime/world/graphics/colour.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/world.hpp"

#include <span>

namespace scurry {
namespace {

// A negative size reaches back from the corner.
Rect normalised(Rect area) {
    if (area.width < 0)
        area = {area.right() + 1, area.y, -area.width, area.height};
    if (area.height < 0)
        area = {area.x, area.bottom() + 1, area.width, -area.height};
    return area;
}

class Painter {
public:
    Painter(Canvas& canvas, const World& world, const Occlusion& occlusion)
        : canvas(canvas), world(world), occlusion(occlusion), graphics(world.assets->graphics) {}

    void drawTree(const Slice& slice, Rect area) {
        // Nearly all slices are of these two types, so they are spared the dispatch.
        if (const auto* sprite = std::get_if<SpriteSlice>(&slice.kind)) {
            if (canvas.shows(area) || sprite->dissolve.active())
                draw(*sprite, slice, area);
        } else if (!slice.is<ContainerSlice>()) {
            drawOther(slice, area);
        }
        if (slice.firstChild != 0)
            drawChildren(slice, area);
    }

private:
    void drawChildren(const Slice& parent, Rect parentArea) {
        visitChildren(world.slices, parent, parentArea, true, [&](const Slice& child, Rect area, Rect room) {
            if (!parent.clips) {
                drawTree(child, area);
            } else if (canvas.shows(room)) {
                const Clip clip(canvas, room);
                drawTree(child, area);
            }
            return true;
        });
        if (const auto* scroll = std::get_if<ScrollSlice>(&parent.kind))
            drawScrollBars(*scroll, parent, parentArea);
    }

    void drawOther(const Slice& slice, Rect area) {
        std::visit([&](const auto& kind) { this->draw(kind, slice, area); }, slice.kind);
    }

    // For the types that only arrange their children.
    void draw(const auto&, const Slice&, Rect) {}

    void draw(const SpriteSlice& sprite, const Slice& slice, Rect area) {
        if (!sprite.sheet)
            return;
        const SpriteSheet& sheet = *sprite.sheet;
        const auto index = static_cast<std::size_t>(sprite.shownFrame());
        const Region& frame = sheet.frames[index < sheet.frames.size() ? index : 0];
        DrawStyle style = blendingOf(slice);
        style.flipX = sprite.shownMirrored();
        style.flipY = sprite.flipY;

        const int palette = sprite.palette == -1 ? sheet.defaultPalette : sprite.palette;
        if (sheet.image->indexed() && (palette != -1 || !sprite.transparent))
            style.colours = &coloursOf(*sheet.image, palette, sprite.transparent);
        else if (!sprite.transparent && !sprite.dissolve.active())
            canvas.fill(area, withAlpha(opaqueBlack, style.opacity), style.blend);

        if (sprite.dissolve.active())
            drawDissolved(canvas, *sheet.image, frame.area, area.corner(), style, sprite.dissolve);
        else
            canvas.draw(*sheet.image, frame, area.corner(), style);
    }

    // Neighbouring sprites often share their colours, so the last table is kept.
    const Palette& coloursOf(const Image& image, int palette, bool transparent) {
        const std::tuple key{&image, palette, transparent};
        if (std::exchange(spriteColoursKey, key) == key)
            return spriteColours;
        spriteColours = canvas.coloursOf(image);
        if (const SpritePalette* other = graphics.spritePalettes.find(palette))
            for (std::size_t index = 0; const auto& [colour, masterIndex] : other->entries) {
                Pixel& shown = spriteColours[index++];
                shown = withAlpha(world.screen.shownColour(graphics.master, masterIndex, colour), alphaOf(shown));
            }
        if (!transparent)
            for (Pixel& colour : spriteColours)
                colour |= opaqueBlack;
        return spriteColours;
    }

    void draw(const RectSlice& rect, const Slice&, Rect area) { drawRect(canvas, world, rect, normalised(area)); }

    void draw(const TextSlice& text, const Slice&, Rect area) {
        const Ink ink = inkOf(world, text.colour == 0 ? ui::text : text.colour, text.outline, text.background);
        drawText(canvas, world.assets->ui.font, text.text, area.corner(), ink,
                 text.wrap && area.width > 0 ? area.width : unwrapped);
    }

    void draw(const MapSlice& map, const Slice& slice, Rect area) {
        const std::vector<Rect>* parts = occlusion.partsOf(slice);
        const Rect whole = canvas.clip();
        for (const Rect part : parts != nullptr ? std::span(*parts) : std::span(&whole, 1)) {
            const Clip clip(canvas, part);
            drawMapLayer(canvas, world, map.layer, area.corner(), blendingOf(slice));
        }
    }

    void draw(const GridSlice& grid, const Slice&, Rect area) {
        if (grid.shown)
            drawGrid(canvas, area, cellSize(grid, area.size()), {grid.columns, grid.rows}, pixelOf(world, ui::text));
    }

    void draw(const EllipseSlice& ellipse, const Slice&, Rect area) {
        const auto unlessNone = [&](int colour) { return colour == 0 ? 0 : pixelOf(world, colour); };
        drawEllipse(canvas, normalised(area), unlessNone(ellipse.border), unlessNone(ellipse.fill));
    }

    void draw(const LineSlice& line, const Slice&, Rect area) {
        drawLine(canvas, area.corner(), {area.width, area.height}, pixelOf(world, line.colour));
    }

    struct Extent {
        Point low;
        Point high;
    };

    void includeContents(Extent& extent, const Slice& parent, Rect parentArea, int generations) const {
        visitChildren(world.slices, parent, parentArea, true, [&](const Slice& child, Rect area, Rect) {
            extent = {{std::min(extent.low.x, area.x), std::min(extent.low.y, area.y)},
                      {std::max(extent.high.x, area.right()), std::max(extent.high.y, area.bottom())}};
            if (generations != 1)
                includeContents(extent, child, area, generations - 1);
            return true;
        });
    }

    // The bars lie just outside the right and bottom edges.
    void drawScrollBars(const ScrollSlice& scroll, const Slice& slice, Rect area) {
        constexpr int thickness = 4;
        Extent extent{area.corner(), {area.right(), area.bottom()}};
        includeContents(extent, slice, area, scroll.checkDepth);
        const BoxStyle& style = boxStyleOf(world, std::clamp(scroll.style, 0, ui::boxStyleCount - 1));

        const auto drawBar = [&](Rect bar, int Rect::* start, int Rect::* length, std::int64_t low, std::int64_t high) {
            const std::int64_t shown = bar.*length;
            if (shown <= 0 || high - low <= shown)
                return;
            canvas.fill(bar, pixelOf(world, style.fill));
            bar.*start += static_cast<int>(shown * (bar.*start - low) / (high - low));
            bar.*length = static_cast<int>((shown * shown - 1) / (high - low)) + 1;
            canvas.fill(bar, pixelOf(world, style.edge));
        };
        drawBar({area.x, area.bottom(), area.width, thickness}, &Rect::x, &Rect::width, extent.low.x, extent.high.x);
        drawBar({area.right(), area.y, thickness, area.height}, &Rect::y, &Rect::height, extent.low.y, extent.high.y);
    }

    Canvas& canvas;
    const World& world;
    const Occlusion& occlusion;
    const Graphics& graphics;
    std::tuple<const Image*, int, bool> spriteColoursKey;
    Palette spriteColours{};
};

} // namespace

DrawStyle blendingOf(const Slice& slice) {
    return slice.blends ? DrawStyle{.blend = slice.blend, .opacity = alphaFromPercent(slice.opacity)} : DrawStyle{};
}

void drawSlices(Canvas& canvas, const World& world) {
    const Occlusion occlusion(canvas, world);
    for (const Rect gap : occlusion.gaps())
        canvas.fill(gap, opaqueBlack);
    const Slice& root = world.slices[handleOf(Layer::Root)];
    if (root.visible)
        Painter(canvas, world, occlusion).drawTree(root, screenRect(world, root));
}

} // namespace scurry
