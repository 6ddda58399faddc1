// Master palettes, and the changes that scripts make to them.
#pragma once

#include "runtime/world/graphics/pixel.hpp"

#include <array>
#include <span>
#include <vector>

namespace scurry {

constexpr int paletteSize = 256;
using Palette = std::array<Pixel, paletteSize>;

// The master palette of a game that has none of its own.
const Palette& builtinPalette();

// The index, from `first` up, of the colour most like `colour`.
int nearestIndex(std::span<const Pixel> palette, Pixel colour, int first = 0);

// The same for a red, green and blue that may be up to 10,000 out of range. Gives 0 if `first` is past the end.
int nearestIndex(std::span<const Pixel> palette, std::array<int, 3> redGreenBlue, int first);

// What scripts have done to each index. An indexed PNG need not use the master palette's colours, so the changes are
// kept as well as their results: darkening an index darkens whichever colour a picture has there.
class PaletteEdits {
public:
    friend bool operator==(const PaletteEdits&, const PaletteEdits&) = default;

    bool empty() const { return entries.empty(); }

    // What a picture whose own colour at `index` is `own` shows there. Keeps the alpha.
    Pixel apply(const Palette& master, int index, Pixel own) const;
    Pixel colour(const Palette& master, int index) const { return apply(master, index, master[index]); }

    void set(const Palette& master, int index, Pixel colour);
    void load(const Palette& master, const Palette& other);
    void shift(const Palette& master, int index, std::array<int, 3> redGreenBlue);
    void makeGrey(const Palette& master, int index);

    // Throws RuleError if a save has given this impossible contents.
    void check() const;

    void fields(auto& visit) { visit("entries", entries); }

private:
    struct Entry {
        int colour = 0; // The master palette's new colour, as 0xRRGGBB.
        bool replaced = false;
        bool grey = false;
        std::array<int, 3> shift{};

        friend bool operator==(const Entry&, const Entry&) = default;

        void fields(auto& visit) {
            visit("colour", colour);
            visit("replaced", replaced);
            visit("grey", grey);
            visit("shift", shift);
        }
    };

    Entry& edit(const Palette& master, int index);

    std::vector<Entry> entries; // One for each index, or none until the first change.
};

} // namespace scurry
