// What applies to the whole picture: its size, the master palette and fades.
#pragma once

#include "runtime/world/geometry.hpp"
#include "runtime/world/graphics/palette.hpp"

namespace scurry {

struct World;

// A colour laid over the finished frame, whose alpha says how far the screen has faded out.
struct Fade {
    bool running() const { return elapsed < ticks; }
    bool out() const { return alphaOf(to) != 0; } // Faded out, or on the way there.

    int progress() const; // 0 to 255, eased.
    Pixel overlay() const;

    Pixel from = 0;
    Pixel to = 0;
    int elapsed = 0;
    int ticks = 0;
};

struct Screen {
    static constexpr int minSide = 10;
    static constexpr int maxSide = 4096;

    // What a picture whose own colour at `index` is `own` shows there now.
    Pixel shownColour(const Palette& master, int index, Pixel own) const;
    bool recoloured() const { return !shown.empty() || (fade.running() && !fadingFrom.empty()); }

    Size size{320, 200};
    PaletteEdits edits; // These are not seen until `updatePalette` or `fadeIn`.
    PaletteEdits shown;
    PaletteEdits fadingFrom;
    Fade fade;

    // A loaded game always appears, so the fade is left out.
    void fields(auto& visit) {
        visit("size", size);
        visit("edits", edits);
        visit("shown", shown);
    }
};

// For a new game.
void resetScreen(World& world);

// Checks what a save has put in `world.screen`.
void restoreScreen(World& world);

// Start a fade that lasts half a second. One that would change nothing is over at once.
void fadeOut(World& world, Pixel colour = opaqueBlack);
void fadeIn(World& world);

// Shows the palette edits at once, and ends any fade.
void updatePalette(World& world);

// Call once a tick.
void advanceFade(World& world);

} // namespace scurry
