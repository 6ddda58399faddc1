#include "runtime/render/ui/text.hpp"

#include "runtime/render/canvas.hpp"
#include "runtime/world/graphics/colour.hpp"
#include "runtime/world/ui/theme.hpp"

namespace scurry {
namespace {

// Draws one part of each glyph, which starts `inset` pixels above and left of the glyph's cell.
void drawParts(Canvas& canvas, const Font& font, std::string_view line, Point corner, Region Font::Glyph::* part,
               int inset, Pixel colour) {
    Point at = corner - Point{inset, inset};
    for (const unsigned char code : line) {
        canvas.stamp(font.image, font.glyphs[code].*part, at, colour);
        at.x += Font::glyphSize;
    }
}

void drawLine(Canvas& canvas, const Font& font, std::string_view line, Point corner, const Ink& ink) {
    // Only the glyphs that can reach the clip are visited, however long the line is.
    const Rect clip = canvas.clip();
    const auto columnAt = [&](int x) {
        return std::clamp<std::int64_t>((std::int64_t{x} - corner.x) / Font::glyphSize, 0, std::ssize(line));
    };
    const std::int64_t first = columnAt(clip.x - 1);
    line = line.substr(first, columnAt(clip.right() + Font::glyphSize) - first);
    corner.x += static_cast<int>(first) * Font::glyphSize;

    if (ink.background)
        canvas.fill(Rect::at(corner, {static_cast<int>(line.size()) * Font::glyphSize, Font::lineHeight}),
                    *ink.background);
    if (ink.outline)
        drawParts(canvas, font, line, corner, &Font::Glyph::outline, 1, *ink.outline);
    drawParts(canvas, font, line, corner, &Font::Glyph::shape, 0, ink.colour);
}

} // namespace

void drawText(Canvas& canvas, const Font& font, std::string_view text, Point corner, const Ink& ink, int wrapWidth) {
    const Rect clip = canvas.clip();
    if (clip.empty())
        return;
    LineBreaker lines(text, wrapWidth);
    for (auto line = lines.next(); line && corner.y <= clip.bottom(); line = lines.next()) {
        if (corner.y + Font::lineHeight > clip.y)
            drawLine(canvas, font, *line, corner, ink);
        corner.y += Font::lineHeight;
    }
}

Ink inkOf(const World& world, int colour, bool outlined, int background) {
    Ink ink{pixelOf(world, colour)};
    if (outlined)
        ink.outline = pixelOf(world, ui::textOutline);
    else if (background != 0)
        ink.background = pixelOf(world, background);
    return ink;
}

} // namespace scurry
