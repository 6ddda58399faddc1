// The canvas's inner loops, each over one row of pixels.
#pragma once

#include "runtime/world/graphics/pixel.hpp"

#include <algorithm>
#include <cstring>

namespace scurry::rows {

// Compilers turn a loop over this many pixels into one vector instruction a step, on x86-64, ARM and WebAssembly.
constexpr int lanes = 4;

// Calls `block` on runs of pixels whose length is a constant. The last may overlap the one before it, which is
// quicker than finishing pixel by pixel, so doing a pixel twice must be harmless.
template <class Block>
inline void inBlocks(int count, Block block) {
    if (count < lanes) {
        for (int i = 0; i < count; ++i)
            block.template operator()<1>(i);
        return;
    }
    for (int i = 0; i < count - lanes; i += lanes)
        block.template operator()<lanes>(i);
    block.template operator()<lanes>(count - lanes);
}

// The rows of tiles are too short to repay a call to memcpy.
inline void copy(Pixel* to, const Pixel* from, int count) {
    inBlocks(count, [=]<int length>(int start) { std::memcpy(to + start, from + start, length * sizeof(Pixel)); });
}

// For pixels whose alpha is 0 or 255.
inline void copyMasked(Pixel* to, const Pixel* from, int count) {
    inBlocks(count, [=]<int length>(int start) {
        Pixel over[length];
        Pixel under[length];
        std::memcpy(over, from + start, sizeof over);
        std::memcpy(under, to + start, sizeof under);
        for (int i = 0; i < length; ++i) {
            const auto mask = static_cast<Pixel>(static_cast<std::int32_t>(over[i]) >> 31);
            under[i] ^= (under[i] ^ over[i]) & mask;
        }
        std::memcpy(to + start, under, sizeof under);
    });
}

// Combines each of the four channels of two pixels.
template <class Combine>
constexpr Pixel perChannel(Pixel a, Pixel b, Combine combine) {
    const auto channel = [&](int shift) { return combine(a >> shift & 255, b >> shift & 255) << shift; };
    return channel(0) | channel(8) | channel(16) | channel(24);
}

constexpr Pixel multiply(Pixel a, Pixel b) {
    return perChannel(a, b, [](Pixel x, Pixel y) {
        const Pixel product = x * y + 128;
        return (product + (product >> 8)) >> 8;
    });
}

constexpr Pixel add(Pixel a, Pixel b) {
    return perChannel(a, b, [](Pixel x, Pixel y) { return std::min<Pixel>(x + y, 255); });
}

// `over(i)` gives the pixel to lay on pixel i.
template <class Source>
inline void blend(Pixel* to, Source over, int count, Blend mode) {
    const auto each = [&](auto combine) {
        for (int i = 0; i < count; ++i)
            to[i] = combine(to[i], over(i) | opaqueBlack, alphaOf(over(i)));
    };
    switch (mode) {
    case Blend::Normal: return each([](Pixel under, Pixel colour, int alpha) { return mix(under, colour, alpha); });
    case Blend::Add:
        return each([](Pixel under, Pixel colour, int alpha) { return add(under, mix(0, colour, alpha)); });
    case Blend::Multiply:
        return each(
            [](Pixel under, Pixel colour, int alpha) { return multiply(under, mix(opaqueWhite, colour, alpha)); });
    }
}

} // namespace scurry::rows
