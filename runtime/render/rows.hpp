// The canvas's inner loops, each over one row of pixels. Every formula is written once, for both a single pixel and
// a vector of four, which GCC and Clang compile to SSE2, NEON or WebAssembly SIMD.
#pragma once

#include "runtime/world/graphics/pixel.hpp"

#include <cstring>

namespace scurry::rows {

// Channels are worked on in pairs, each in its own half of a word, where there is room for the product of two.
constexpr Pixel lowBytes = 0x00ff'00ff;

inline Pixel multiplyHalves(Pixel a, Pixel b) {
    return (a & 0xffff) * (b & 0xffff) | (a >> 16) * (b & 0xffff'0000);
}

inline Pixel highBytes(Pixel pixel) {
    return pixel >> 8 & lowBytes;
}

inline Pixel reversed(Pixel pixel) {
    return pixel;
}

using Block [[gnu::vector_size(16)]] = Pixel;
using Halves [[gnu::vector_size(16)]] = std::uint16_t;

inline Block multiplyHalves(Block a, Block b) {
    return reinterpret_cast<Block>(reinterpret_cast<Halves>(a) * reinterpret_cast<Halves>(b));
}

inline Block highBytes(Block block) {
    return reinterpret_cast<Block>(reinterpret_cast<Halves>(block) >> 8);
}

inline Block reversed(Block block) {
    return Block{block[3], block[2], block[1], block[0]};
}

template <class Pixels>
constexpr int lengthOf = sizeof(Pixels) / sizeof(Pixel); // NOLINT(bugprone-sizeof-expression)

template <class Pixels>
inline Pixels load(const Pixel* from) {
    Pixels pixels;
    std::memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

// Sources of pixels. Each gives those that start some way along the row.
struct Forwards {
    template <class Pixels>
    Pixels at(int start) const {
        return load<Pixels>(first + start);
    }

    const Pixel* first;
};

struct Backwards {
    template <class Pixels>
    Pixels at(int start) const {
        return reversed(load<Pixels>(first - start - (lengthOf<Pixels> - 1)));
    }

    const Pixel* first;
};

// Gives `pixelAt(0)`, `pixelAt(1)` and so on.
template <class PixelAt>
struct Gathered {
    template <class Pixels>
    Pixels at(int start) const {
        if constexpr (lengthOf<Pixels> == 1)
            return pixelAt(start);
        else
            return Pixels{pixelAt(start), pixelAt(start + 1), pixelAt(start + 2), pixelAt(start + 3)};
    }

    PixelAt pixelAt;
};

template <class PixelAt>
Gathered(PixelAt) -> Gathered<PixelAt>;

struct Repeated {
    template <class Pixels>
    Pixels at(int) const {
        return Pixels{} | colour;
    }

    Pixel colour;
};

// Replaces each pixel of the row with `combine(itself, the source's)`.
template <class Source, class Combine>
inline void apply(Pixel* row, Source source, int count, Combine combine) {
    constexpr int lanes = lengthOf<Block>;
    if (count < lanes) {
        for (int i = 0; i < count; ++i)
            row[i] = combine(row[i], source.template at<Pixel>(i));
        return;
    }
    // The last block may overlap the one before it, so it is worked out before anything changes.
    const int lastStart = count - lanes;
    const Block last = combine(load<Block>(row + lastStart), source.template at<Block>(lastStart));
    for (int i = 0; i < lastStart; i += lanes) {
        const Block block = combine(load<Block>(row + i), source.template at<Block>(i));
        std::memcpy(row + i, &block, sizeof block);
    }
    std::memcpy(row + lastStart, &last, sizeof last);
}

// Divides a pair of products by 255, to the nearest.
inline auto narrow(auto products) {
    products += 0x0080'0080U;
    return highBytes(products + highBytes(products));
}

inline auto perPair(auto a, auto b, auto combine) {
    return combine(a & lowBytes, b & lowBytes) | combine(highBytes(a), highBytes(b)) << 8;
}

// Makes a way to combine pixels from one for a pair of channels beneath, the pair above and its alpha.
constexpr auto blending(auto combine) {
    return [combine](auto under, auto over) {
        const auto alpha = over >> 24 | (over >> 24) << 16;
        return perPair(under, over | opaqueBlack, [&](auto a, auto b) { return combine(a, b, alpha); });
    };
}

constexpr auto copy = [](auto, auto over) { return over; };

// For pixels whose alpha is 0 or 255.
constexpr auto masked = [](auto under, auto over) { return under ^ ((under ^ over) & (0U - (over >> 31))); };

constexpr auto tinted = [](auto pixels, auto tint) {
    return perPair(pixels, tint, [](auto a, auto b) { return narrow(multiplyHalves(a, b)); });
};

constexpr auto normal = blending([](auto under, auto over, auto alpha) {
    return narrow(multiplyHalves(under, lowBytes - alpha) + multiplyHalves(over, alpha));
});

constexpr auto add = blending([](auto under, auto over, auto alpha) {
    const auto sum = under + narrow(multiplyHalves(over, alpha));
    const auto carries = sum & ~lowBytes;
    return (sum | (carries - highBytes(carries))) & lowBytes;
});

constexpr auto multiply = blending([](auto under, auto over, auto alpha) {
    return narrow(multiplyHalves(under, lowBytes - narrow(multiplyHalves(lowBytes - over, alpha))));
});

// Makes a way to combine pixels that tints those above first.
constexpr auto tinting(Pixel tint, auto combine) {
    return [=](auto under, auto over) { return combine(under, tinted(over, decltype(over){} | tint)); };
}

// Calls `use` with the way to combine pixels in a blend mode.
inline void withBlend(Blend mode, auto use) {
    switch (mode) {
    case Blend::Normal: return use(normal);
    case Blend::Add: return use(add);
    case Blend::Multiply: return use(multiply);
    }
}

} // namespace scurry::rows
