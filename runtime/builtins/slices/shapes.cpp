#include "runtime/builtins/slices/topics.hpp"
#include "runtime/world/slices/editing.hpp"
#include "runtime/world/slices/sprites.hpp"

namespace scurry {
namespace {

using Style = InRange<-1, ui::boxStyleCount - 1>;

// The value of border:raw.
constexpr int rawBorderInUse = -99;

// For changing something that the style had set.
RectSlice& unstyled(RectSlice& rect) {
    rect.style = -1;
    return rect;
}

void setBorder(RectSlice& rect, int border) {
    unstyled(rect).border = border;
    rect.rawBorder = -1;
}

void addRectCommands(Builtins& builtins) {
    builtins.topic("Rect slices");
    builtins.add("create rect", {"width", "height", "style"}, "Returns a new rectangle in one of the box styles.",
                 [](World& world, int width, int height, Style style) {
                     RectSlice rect;
                     setStyle(world, rect, style);
                     return createScriptSlice(world, rect, {width, height});
                 });
    builtins.property(
        "get rect style", "set rect style", {"rect"}, "the box style that a rectangle's colours come from, or -1.",
        [](RectSlice& rect) { return rect.style; },
        [](World& world, RectSlice& rect, Style style) { setStyle(world, rect, style); });
    builtins.property(
        "get rect fgcol", "set rect fgcol", {"rect"}, "the colour of a rectangle's border.",
        [](RectSlice& rect) { return rect.foreground; },
        [](RectSlice& rect, Colour colour) { unstyled(rect).foreground = colour; });
    builtins.property(
        "get rect bgcol", "set rect bgcol", {"rect"}, "the colour of a rectangle's inside.",
        [](RectSlice& rect) { return rect.background; },
        [](RectSlice& rect, Colour colour) { unstyled(rect).background = colour; });
    builtins.property(
        "get rect border", "set rect border", {"rect"}, "a rectangle's border: a border: constant or a box style.",
        [](RectSlice& rect) { return rect.rawBorder >= 0 ? rawBorderInUse : rect.border; },
        [](RectSlice& rect, InRange<RectSlice::noBorder, ui::boxStyleCount - 1> border) { setBorder(rect, border); });
    builtins.property(
        "get rect raw border", "set rect raw border", {"rect"},
        "a rectangle's border: a border: constant or a border sprite.",
        [](World& world, RectSlice& rect) { return borderSpriteOf(world, rect); },
        [](World& world, RectSlice& rect, AtLeast<RectSlice::noBorder> border) {
            if (border < 0)
                return setBorder(rect, border);
            sheetOf(world, SpriteType::Border, border);
            unstyled(rect).rawBorder = border;
        });
    builtins.property(
        "get rect trans", "set rect trans", {"rect"}, "how a rectangle's inside is filled, as a trans: constant.",
        [](RectSlice& rect) { return rect.translucency; },
        [](RectSlice& rect, InRange<0, 3> kind) { rect.translucency = static_cast<Translucency>(kind.value); });
    builtins.property(
        "get rect opacity", "set rect opacity", {"rect"}, "the opacity of a rectangle's inside, from 0 to 100.",
        [](RectSlice& rect) { return coverOf(rect); },
        [](RectSlice& rect, int percent) { setCover(rect, Translucency::Blended, percent); });
    builtins.property(
        "get rect fuzziness", "set rect fuzziness", {"rect"},
        "the percentage of a rectangle's inside that a pattern of dots covers.",
        [](RectSlice& rect) { return coverOf(rect); },
        [](RectSlice& rect, int percent) { setCover(rect, Translucency::Fuzzy, percent); });
    builtins.property(
        "get rect fuzzy zoom", "set rect fuzzy zoom", {"rect"}, "the size of a fuzzy rectangle's dots.",
        [](RectSlice& rect) { return rect.fuzzyZoom; },
        [](RectSlice& rect, AtLeast<1> zoom) { rect.fuzzyZoom = zoom; });
    builtins.property("get rect stationary pattern", "set rect stationary pattern", {"rect"},
                      "whether a fuzzy rectangle's dots stay put on screen as it moves.",
                      [](RectSlice& rect) -> bool& { return rect.stationaryPattern; });
}

} // namespace

void addShapeCommands(Builtins& builtins) {
    addRectCommands(builtins);

    builtins.topic("Ellipse and line slices");
    builtins.add("create ellipse", {"width", "height", "border color", "fill color"},
                 "Returns a new ellipse. A colour of 0 or -1 leaves that part out.",
                 [](World& world, int width, int height, Colour border, Colour fill) {
                     const auto orNone = [](int colour) { return colour == -1 ? 0 : colour; };
                     return createScriptSlice(world, EllipseSlice{orNone(border), orNone(fill)}, {width, height});
                 });
    builtins.property(
        "get ellipse border col", "set ellipse border col", {"ellipse"},
        "the colour of an ellipse's border, or 0 for none.", [](EllipseSlice& ellipse) { return ellipse.border; },
        [](EllipseSlice& ellipse, Colour colour) { ellipse.border = colour; });
    builtins.property(
        "get ellipse fill col", "set ellipse fill col", {"ellipse"},
        "the colour of an ellipse's inside, or 0 for none.", [](EllipseSlice& ellipse) { return ellipse.fill; },
        [](EllipseSlice& ellipse, Colour colour) { ellipse.fill = colour; });
    builtins.add("create line", {"width", "height", "color"},
                 "Returns a new line from its position to that plus its size, which may be negative.",
                 [](World& world, int width, int height, Colour colour) {
                     return createScriptSlice(world, LineSlice{colour}, {width, height});
                 });
    builtins.property(
        "get line color", "set line color", {"line"}, "the colour of a line.",
        [](LineSlice& line) { return line.colour; }, [](LineSlice& line, Colour colour) { line.colour = colour; });
}

} // namespace scurry
