#include "runtime/world/graphics/palette.hpp"

#include "runtime/world/catalog.hpp"

#include <algorithm>
#include <limits>

namespace scurry {
namespace {

// After 16 greys come 15 ramps of 16, each from dark through one of these colours towards white.
constexpr Pixel rampColours[] = {0x2038e0, 0x28b040, 0x20c0c0, 0xe02828, 0xd030c0, 0x986030, 0xf0d828, 0xf08820,
                                 0x90d030, 0x3890f0, 0x8048d8, 0xf070a0, 0xe0a078, 0x607898, 0x688050};

constexpr Palette makeBuiltinPalette() {
    constexpr int purest = 9;
    Palette palette{};
    for (int step = 0; step < 16; ++step) {
        palette[step] = mix(opaqueBlack, opaqueWhite, step * 17);
        for (int ramp = 0; ramp < 15; ++ramp) {
            const Pixel colour = rampColours[ramp] | opaqueBlack;
            palette[16 * (ramp + 1) + step] = step <= purest ? mix(opaqueBlack, colour, 255 * (step + 2) / (purest + 2))
                                                             : mix(colour, opaqueWhite, 255 * (step - purest) / 7);
        }
    }
    return palette;
}

int brightness(int red, int green, int blue) {
    return (red * 30 + green * 59 + blue * 11 + 50) / 100;
}

Pixel greyed(Pixel colour) {
    const int level = brightness(redOf(colour), greenOf(colour), blueOf(colour));
    return makePixel(level, level, level);
}

Pixel shifted(Pixel colour, const std::array<int, 3>& shift) {
    const auto sum = [](int channel, int change) { return std::clamp(channel + change, 0, 255); };
    return makePixel(sum(redOf(colour), shift[0]), sum(greenOf(colour), shift[1]), sum(blueOf(colour), shift[2]));
}

int rgbOf(Pixel colour) {
    return static_cast<int>(withAlpha(colour, 0));
}

} // namespace

const Palette& builtinPalette() {
    static constexpr Palette palette = makeBuiltinPalette();
    return palette;
}

int nearestIndex(std::span<const Pixel> palette, Pixel colour, int first) {
    return nearestIndex(palette, {redOf(colour), greenOf(colour), blueOf(colour)}, first);
}

int nearestIndex(std::span<const Pixel> palette, std::array<int, 3> redGreenBlue, int first) {
    int nearest = 0;
    std::int64_t leastDistance = std::numeric_limits<std::int64_t>::max();
    for (int index = first; index < std::ssize(palette); ++index) {
        const std::int64_t red = redGreenBlue[0] - redOf(palette[index]);
        const std::int64_t green = redGreenBlue[1] - greenOf(palette[index]);
        const std::int64_t blue = redGreenBlue[2] - blueOf(palette[index]);
        // The "redmean" distance: the eye is keenest for green, and then for red among reds and blue elsewhere.
        const int meanRed = (std::clamp(redGreenBlue[0], 0, 255) + redOf(palette[index])) / 2;
        const std::int64_t distance =
            (512 + meanRed) * red * red / 256 + 4 * green * green + (767 - meanRed) * blue * blue / 256;
        if (distance < leastDistance) {
            leastDistance = distance;
            nearest = index;
        }
    }
    return nearest;
}

Pixel PaletteEdits::apply(const Palette& master, int index, Pixel own) const {
    if (entries.empty())
        return own;
    const Entry& entry = entries[index];
    const bool followsMaster = entry.replaced || rgbOf(own) == rgbOf(master[index]);
    const Pixel colour = followsMaster ? entry.colour : shifted(entry.grey ? greyed(own) : own, entry.shift);
    return withAlpha(colour, alphaOf(own));
}

void PaletteEdits::set(const Palette& master, int index, Pixel colour) {
    edit(master, index) = {.colour = rgbOf(colour), .replaced = true};
}

void PaletteEdits::load(const Palette& master, const Palette& other) {
    entries.clear();
    if (other != master)
        for (int index = 0; index < paletteSize; ++index)
            set(master, index, other[index]);
}

void PaletteEdits::shift(const Palette& master, int index, std::array<int, 3> redGreenBlue) {
    Entry& entry = edit(master, index);
    for (int channel = 0; channel < 3; ++channel) {
        redGreenBlue[channel] = std::clamp(redGreenBlue[channel], -255, 255);
        entry.shift[channel] = std::clamp(entry.shift[channel] + redGreenBlue[channel], -255, 255);
    }
    entry.colour = rgbOf(shifted(entry.colour, redGreenBlue));
}

void PaletteEdits::makeGrey(const Palette& master, int index) {
    Entry& entry = edit(master, index);
    entry.colour = rgbOf(greyed(entry.colour));
    entry.grey = true;
    entry.shift.fill(brightness(entry.shift[0], entry.shift[1], entry.shift[2]));
}

void PaletteEdits::check() const {
    if (!entries.empty() && entries.size() != paletteSize)
        throw RuleError("the master palette does not have 256 colours");
}

PaletteEdits::Entry& PaletteEdits::edit(const Palette& master, int index) {
    if (entries.empty())
        for (const Pixel colour : master)
            entries.push_back({.colour = rgbOf(colour)});
    return entries[index];
}

} // namespace scurry
