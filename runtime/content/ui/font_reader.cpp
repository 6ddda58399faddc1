#include "runtime/content/ui/font_reader.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/builtin_files.hpp"
#include "runtime/content/graphics/load_graphics.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/content/ui/ui_loader.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

constexpr int glyphsAcross = 16;
constexpr int sheetSide = glyphsAcross * Font::glyphSize;

constexpr std::pair<std::string_view, std::string_view> substitutes[] = {
    {"★", "\x01"}, {"●", "\x02"}, {"♥", "\x03"}, {"♦", "\x04"},  {"♡", "\x05"}, {"⚷", "\x06"}, {"•", "\x07"},
    {"✓", "\x08"}, {"✗", "\x0b"}, {"♪", "\x0e"}, {"▶", "\x10"},  {"◀", "\x11"}, {"■", "\x13"}, {"□", "\x14"},
    {"↑", "\x18"}, {"↓", "\x19"}, {"→", "\x1a"}, {"←", "\x1b"},  {"▲", "\x1e"}, {"▼", "\x1f"}, {"‘", "'"},
    {"’", "'"},    {"“", "\""},   {"”", "\""},   {"„", "\""},    {"–", "-"},    {"—", "--"},   {"…", "..."},
    {"œ", "oe"},   {"Œ", "OE"},   {"\t", " "},   {"\ufe0f", ""},
};

Point cellOf(int code, int side) {
    return Point{code % glyphsAcross, code / glyphsAcross} * side;
}

// The space shows what the paper looks like, so that any two colours will do.
bool isInk(const Image& sheet, Point point) {
    const Pixel pixel = sheet.at(point);
    return alphaOf(pixel) >= 128 && pixel != sheet.at(cellOf(' ', Font::glyphSize));
}

// Lays out the shapes and, to their right, the outlines, each in a cell with room for an outline.
void copyGlyph(const Image& sheet, int code, Font& font, std::vector<Pixel>& pixels, Size size) {
    constexpr int cell = Font::glyphSize + 2;
    const Point shape = cellOf(code, cell) + Point{1, 1};
    const Point outline = shape + Point{size.width / 2, 0};
    const auto plot = [&](Point point) { pixels[point.y * size.width + point.x] = opaqueWhite; };
    Coverage coverage = Coverage::Empty;
    for (Point dot; dot.y < Font::glyphSize; ++dot.y) {
        for (dot.x = 0; dot.x < Font::glyphSize; ++dot.x) {
            if (!isInk(sheet, cellOf(code, Font::glyphSize) + dot))
                continue;
            coverage = Coverage::Masked;
            plot(shape + dot);
            for (const Point beside : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}})
                plot(outline + dot + beside);
        }
    }
    font.glyphs[code] = {{Rect::at(shape, {Font::glyphSize, Font::glyphSize}), coverage},
                         {Rect::at(outline - Point{1, 1}, {cell, cell}), coverage}};
}

Font fontOf(const Image& sheet) {
    const int side = glyphsAcross * (Font::glyphSize + 2);
    const Size size{2 * side, side};
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * size.height);
    Font font;
    for (int code = 0; code < std::ssize(font.glyphs); ++code)
        copyGlyph(sheet, code, font, pixels, size);
    font.image = Image(size, std::move(pixels));
    return font;
}

} // namespace

Font builtinFont() {
    return fontOf(decodePng(builtinFile("font.png")));
}

void loadFont(Loader& loader) {
    const auto path = loader.findOptional("font.png");
    const auto sheet = path ? loadImage(loader, *path) : std::nullopt;
    const bool usable = sheet && sheet->size() == Size{sheetSide, sheetSide};
    loader.assets.ui.font = usable ? fontOf(*sheet) : builtinFont();
    if (sheet && !usable)
        loader.error(
            loader.placeOf(*path),
            fmt::format("a font is 16 rows of 16 characters, each 8x8, so it must be {0}x{0} pixels, not {1}x{2}",
                        sheetSide, sheet->width(), sheet->height()));
}

std::string toFontCodes(Loader& loader, std::string_view utf8, const Place& place) {
    std::string plain;
    while (!utf8.empty()) {
        const auto* match =
            std::ranges::find_if(substitutes, [&](const auto& pair) { return utf8.starts_with(pair.first); });
        const bool found = match != std::end(substitutes);
        plain += found ? match->second : utf8.substr(0, 1);
        utf8.remove_prefix(found ? match->first.size() : 1);
    }
    std::string codes = toLatin1(plain);
    if (std::ranges::count(codes, '?') > std::ranges::count(plain, '?'))
        loader.warning(place, "the font has only Latin-1 and a few icons, so some of this text will show as '?'");
    return codes;
}

} // namespace scurry
