// What each type of slice holds besides its place in the tree. Colours are as in graphics/colour.hpp.
#pragma once

#include "runtime/world/graphics/sprite_sheet.hpp"

#include <string>
#include <variant>

namespace scurry {

// One of the engine's own layers.
struct SpecialSlice {
    static constexpr std::string_view name = "special";

    void fields(auto&) {}
};

struct ContainerSlice {
    static constexpr std::string_view name = "container";

    void fields(auto&) {}
};

// Numbered as scripts number them.
enum class Translucency { Solid, Fuzzy, Hollow, Blended };

struct RectSlice {
    static constexpr std::string_view name = "rect";
    static constexpr int noBorder = -2;
    static constexpr int lineBorder = -1;

    int style = -1; // The box style that the colours and border came from, or -1.
    int foreground = 0;
    int background = 0;
    int border = lineBorder; // From 0 up, the box style whose border is used.
    int rawBorder = -1;      // From 0 up, a border sprite that is used in place of `border`.
    Translucency translucency = Translucency::Solid;
    int fuzziness = 50; // The percentage covered when fuzzy or blended.
    int fuzzyZoom = 1;
    bool stationaryPattern = false;

    void fields(auto& visit) {
        visit("style", style);
        visit("foreground", foreground);
        visit("background", background);
        visit("border", border);
        visit("rawBorder", rawBorder);
        visit("translucency", translucency);
        visit("fuzziness", fuzziness);
        visit("fuzzyZoom", fuzzyZoom);
        visit("stationaryPattern", stationaryPattern);
    }
};

struct Playback {
    int name = 0;    // Of the animation that is showing, or 0.
    int started = 0; // Of the one that was asked for, which may since have chained to another.
    int step = 0;
    int elapsed = 0;       // In the step, in hundredths of a tick.
    int speed = 100;       // A percentage.
    bool finished = false; // The one that was asked for has played to its end.

    void fields(auto& visit) {
        visit("name", name);
        visit("started", started);
        visit("step", step);
        visit("elapsed", elapsed);
        visit("speed", speed);
        visit("finished", finished);
    }
};

// Numbered as scripts number them.
enum class DissolveStyle {
    Scatter,
    Crossfade,
    Diagonal,
    Sink,
    Squash,
    Melt,
    Vaporise,
    PhaseOut,
    Squeeze,
    Shrink,
    Flicker,
    ShrinkToCentre,
    Fade,
    GhostlyFade,
    FadeToWhite,
    Puff,
    FadeUp,
    Blip
};

struct Dissolve {
    bool active() const { return ticks > 0; }

    // An automatic dissolve is over once its last step has been drawn.
    bool running() const { return active() && !(automatic && elapsed >= ticks); }

    DissolveStyle style = DissolveStyle::Scatter;
    int ticks = 0;
    int elapsed = 0;
    bool backwards = false;
    bool automatic = false;

    void fields(auto& visit) {
        visit("style", style);
        visit("ticks", ticks);
        visit("elapsed", elapsed);
        visit("backwards", backwards);
        visit("automatic", automatic);
    }
};

struct SpriteSlice {
    static constexpr std::string_view name = "sprite";

    int frameCount() const { return sheet ? static_cast<int>(sheet->frames.size()) : 0; }
    bool animationFinished() const { return animation < 0 || playback.finished; }
    int shownFrame() const { return animation < 0 ? frame : sheet->animations[animation].steps[playback.step].frame; }
    bool shownMirrored() const { return flipX != (animation >= 0 && sheet->animations[animation].mirrored); }

    const SpriteSheet* sheet = nullptr; // Found from `type` and `number`. Null draws nothing.
    int frame = 0;                      // An animation overrides it. One that the sheet lacks draws as frame 0.
    int palette = -1;
    bool flipX = false;
    bool flipY = false;
    bool transparent = true;
    SpriteType type = SpriteType::Plain;
    int number = 0;
    int animation = -1; // The index in the sheet of `playback.name`.
    Playback playback;
    Dissolve dissolve;

    void fields(auto& visit) {
        visit("type", type);
        visit("number", number);
        visit("frame", frame);
        visit("palette", palette);
        visit("flipX", flipX);
        visit("flipY", flipY);
        visit("transparent", transparent);
        visit("playback", playback);
        visit("dissolve", dissolve);
    }
};

// Its size follows from its text, apart from the width when it wraps.
struct TextSlice {
    static constexpr std::string_view name = "text";

    std::string text;   // Latin-1.
    int colour = 0;     // 0 is the theme's text colour.
    int background = 0; // 0 is none.
    bool outline = false;
    bool wrap = false;

    void fields(auto& visit) {
        visit("text", text);
        visit("colour", colour);
        visit("background", background);
        visit("outline", outline);
        visit("wrap", wrap);
    }
};

struct MapSlice {
    static constexpr std::string_view name = "map";
    static constexpr int overhead = -1;

    int layer = 0; // Or `overhead`, for the tiles that the wall map puts above everything.

    void fields(auto& visit) { visit("layer", layer); }
};

struct GridSlice {
    static constexpr std::string_view name = "grid";

    int rows = 1;
    int columns = 1;
    bool shown = false;

    void fields(auto& visit) {
        visit("rows", rows);
        visit("columns", columns);
        visit("shown", shown);
    }
};

struct EllipseSlice {
    static constexpr std::string_view name = "ellipse";

    int border = 0; // 0 is none, for both.
    int fill = 0;

    void fields(auto& visit) {
        visit("border", border);
        visit("fill", fill);
    }
};

struct ScrollSlice {
    static constexpr std::string_view name = "scroll";

    int style = 0;
    int checkDepth = 0; // How many generations count as its contents. 0 is all.

    void fields(auto& visit) {
        visit("style", style);
        visit("checkDepth", checkDepth);
    }
};

// Shows one of its children.
struct SelectSlice {
    static constexpr std::string_view name = "select";

    int index = 0;

    void fields(auto& visit) { visit("index", index); }
};

// Shares its area between its first two children.
struct PanelSlice {
    static constexpr std::string_view name = "panel";

    bool vertical = false;
    int primary = 0; // The child whose share is `percent` plus `pixels`.
    int percent = 50;
    int pixels = 0;
    int padding = 0;

    void fields(auto& visit) {
        visit("vertical", vertical);
        visit("primary", primary);
        visit("percent", percent);
        visit("pixels", pixels);
        visit("padding", padding);
    }
};

// Runs from its corner to its corner plus its size, which may be negative.
struct LineSlice {
    static constexpr std::string_view name = "line";

    int colour = 0;

    void fields(auto& visit) { visit("colour", colour); }
};

using SliceKind = std::variant<SpecialSlice, ContainerSlice, RectSlice, SpriteSlice, TextSlice, MapSlice, GridSlice,
                               EllipseSlice, ScrollSlice, SelectSlice, PanelSlice, LineSlice>;

} // namespace scurry
