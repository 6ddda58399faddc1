#pragma once

#include <algorithm>
#include <cstdint>

namespace scurry {

// 0xAARRGGBB. The colour is not multiplied by the alpha.
using Pixel = std::uint32_t;

constexpr Pixel opaqueBlack = 0xff00'0000;
constexpr Pixel opaqueWhite = 0xffff'ffff;

// Each channel is 0 to 255.
constexpr Pixel makePixel(int red, int green, int blue, int alpha = 255) {
    return static_cast<Pixel>(alpha) << 24 | static_cast<Pixel>(red << 16 | green << 8 | blue);
}

constexpr int alphaOf(Pixel pixel) {
    return static_cast<int>(pixel >> 24);
}

constexpr int redOf(Pixel pixel) {
    return static_cast<int>(pixel >> 16 & 255);
}

constexpr int greenOf(Pixel pixel) {
    return static_cast<int>(pixel >> 8 & 255);
}

constexpr int blueOf(Pixel pixel) {
    return static_cast<int>(pixel & 255);
}

constexpr Pixel withAlpha(Pixel pixel, int alpha) {
    return (pixel & 0xff'ffff) | static_cast<Pixel>(alpha) << 24;
}

constexpr int alphaFromPercent(int percent) {
    return (std::clamp(percent, 0, 100) * 255 + 50) / 100;
}

// Goes from `from` to `to`, in all four channels, as `amount` goes from 0 to 255. Rounds to the nearest.
constexpr Pixel mix(Pixel from, Pixel to, int amount) {
    // Two channels fit in a word with room for their products.
    const auto mixPair = [weight = static_cast<Pixel>(amount)](Pixel a, Pixel b) {
        const Pixel sum = (a & 0xff'00ff) * (255 - weight) + (b & 0xff'00ff) * weight + 0x80'0080;
        return (sum + (sum >> 8 & 0xff'00ff)) >> 8 & 0xff'00ff;
    };
    return mixPair(from, to) | mixPair(from >> 8, to >> 8) << 8;
}

// How a colour is combined with what lies beneath it. Numbered as scripts number them.
enum class Blend : std::uint8_t { Normal, Add, Multiply };

} // namespace scurry
