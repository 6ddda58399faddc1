// Each style is a function from a pixel's place to its colour, so a dissolve has no state but its progress.
#include "runtime/render/dissolve.hpp"

#include <cmath>

namespace scurry {
namespace {

// From 0 up to 1, and always the same for one place.
double noise(int x, int y) {
    std::uint32_t bits =
        static_cast<std::uint32_t>(x) * 0x9e37'79b1U + static_cast<std::uint32_t>(y) * 0x85eb'ca6bU + 1;
    bits = (bits ^ bits >> 15) * 0x2c1b'3c6dU;
    bits = (bits ^ bits >> 12) * 0x297a'2d39U;
    return (bits >> 8) / double{1 << 24};
}

Pixel faded(Pixel pixel, double opacity) {
    return withAlpha(pixel, static_cast<int>(alphaOf(pixel) * std::clamp(opacity, 0.0, 1.0)));
}

Pixel whitened(Pixel pixel, double amount) {
    return withAlpha(mix(pixel, opaqueWhite, static_cast<int>(255 * std::min(amount, 1.0))), alphaOf(pixel));
}

// The others stay inside the frame.
bool spreads(DissolveStyle style) {
    return style == DissolveStyle::Vaporise || style == DissolveStyle::PhaseOut || style == DissolveStyle::Puff ||
           style == DissolveStyle::Blip;
}

struct Dissolver {
    // x and y run from 0 to 1 across the frame. Outside it, pixels are transparent.
    Pixel sample(double x, double y) const {
        if (x < 0 || x >= 1 || y < 0 || y >= 1)
            return 0;
        const auto place = [](double fraction, int length, bool flip) {
            const auto index = static_cast<int>(fraction * length);
            return flip ? length - 1 - index : index;
        };
        const Point point{frame.x + place(x, frame.width, style.flipX), frame.y + place(y, frame.height, style.flipY)};
        return colours ? (*colours)[image.indices()[point.y * image.width() + point.x]] : image.at(point);
    }

    Pixel colourAt(Point point) const {
        const double x = (point.x + 0.5) / frame.width;
        const double y = (point.y + 0.5) / frame.height;
        const double left = 1 - gone;
        const auto scaled = [](double position, double centre, double scale) {
            return centre + (position - centre) / scale;
        };
        const Pixel own = sample(x, y);
        switch (kind) {
        case DissolveStyle::Scatter: return noise(point.x, point.y) < gone ? 0 : own;
        case DissolveStyle::Crossfade: return ((point.x + point.y) % 2 + noise(point.x, point.y)) / 2 < gone ? 0 : own;
        case DissolveStyle::Diagonal: return (x + y) / 2 < gone ? 0 : own;
        case DissolveStyle::Sink: return y < 1 ? sample(x, y - gone) : 0;
        case DissolveStyle::Squash: return sample(x, scaled(y, 1, left));
        case DissolveStyle::Melt: return sample(x, scaled(y, 1, std::pow(left, 1 + 2 * noise(point.x, 0))));
        case DissolveStyle::Vaporise:
            return noise(point.x, point.y) < gone * gone ? 0 : sample(x, y + gone * noise(point.x, 0));
        case DissolveStyle::PhaseOut: return sample(x + (point.y % 2 == 0 ? gone : -gone), y);
        case DissolveStyle::Squeeze: return sample(scaled(x, 0.5, left), y);
        case DissolveStyle::Shrink: return sample(scaled(x, 0.5, left), scaled(y, 1, left));
        case DissolveStyle::Flicker: return noise(tick, 0) < gone ? 0 : own;
        case DissolveStyle::ShrinkToCentre: return sample(scaled(x, 0.5, left), scaled(y, 0.5, left));
        case DissolveStyle::Fade: return faded(own, left);
        case DissolveStyle::GhostlyFade: return faded(whitened(own, gone), left * left);
        case DissolveStyle::FadeToWhite: return faded(whitened(own, 2 * gone), 2 * left);
        case DissolveStyle::Puff: return faded(sample(scaled(x, 0.5, 1 + gone), scaled(y, 0.5, 1 + gone)), left);
        case DissolveStyle::FadeUp: return faded(own, 2 * left - y * gone - gone);
        case DissolveStyle::Blip: return sample(scaled(x, 0.5, 1 + gone), scaled(y, 0.5, left * left));
        }
        return own;
    }

    const Image& image;
    Rect frame;
    const DrawStyle& style;
    const Palette* colours;
    DissolveStyle kind;
    int tick;
    double gone; // From 0 up to, but not including, 1.
};

} // namespace

void drawDissolved(Canvas& canvas, const Image& image, Rect frame, Point corner, const DrawStyle& style,
                   const Dissolve& dissolve) {
    const int elapsed = std::clamp(dissolve.elapsed, 0, dissolve.ticks);
    const int tick = dissolve.backwards ? dissolve.ticks - elapsed : elapsed;

    // Some styles grow to twice the frame's size.
    const Point margin{frame.width / 2, frame.height / 2};
    const Rect area =
        canvas.visiblePart(spreads(dissolve.style) ? Rect::at(corner - margin, {2 * frame.width, 2 * frame.height})
                                                   : Rect::at(corner, frame.size()));
    if (tick == dissolve.ticks || area.empty())
        return;

    const Dissolver dissolver{image,
                              frame,
                              style,
                              canvas.colourTableFor(image, style),
                              dissolve.style,
                              tick,
                              static_cast<double>(tick) / dissolve.ticks};
    std::vector<Pixel> pixels;
    pixels.reserve(static_cast<std::size_t>(area.width) * area.height);
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            pixels.push_back(dissolver.colourAt(Point{x, y} - corner));
    const Image result(area.size(), std::move(pixels));
    canvas.draw(result, result.whole(), area.corner(), {.blend = style.blend, .opacity = style.opacity});
}

} // namespace scurry
