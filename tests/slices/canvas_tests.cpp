#include "runtime/render/canvas.hpp"
#include "runtime/world/graphics/strip_image.hpp"
#include "tests/support/catch.hpp"

#include <cmath>
#include <random>

using namespace scurry;

namespace {

Image randomImage(Size size, Coverage coverage, bool indexed, std::mt19937& random) {
    std::vector<Pixel> pixels(indexed ? paletteSize : size.width * size.height);
    for (Pixel& pixel : pixels) {
        pixel = random();
        if (coverage != Coverage::Translucent)
            pixel = withAlpha(pixel, coverage == Coverage::Opaque || pixel % 2 == 0 ? 255 : 0);
    }
    if (!indexed)
        return {size, pixels};
    std::vector<std::uint8_t> indices(size.width * size.height);
    std::ranges::generate(indices, std::ref(random));
    return {size, indices, pixels};
}

// One channel of the result, by the textbook.
double blended(Pixel under, Pixel over, const DrawStyle& style, int (*channel)(Pixel)) {
    const double alpha = alphaOf(over) / 255.0 * alphaOf(style.tint) / 255 * style.opacity / 255;
    const double colour = channel(over) * channel(style.tint) / 255.0;
    const double below = channel(under);
    if (style.blend == Blend::Add)
        return std::min(below + colour * alpha, 255.0);
    return below + ((style.blend == Blend::Multiply ? below * colour / 255 : colour) - below) * alpha;
}

Point sourceOf(Point point, Rect area, const DrawStyle& style) {
    const Size drawn = style.flipDiagonal ? Size{area.height, area.width} : area.size();
    point = {style.flipX ? drawn.width - 1 - point.x : point.x, style.flipY ? drawn.height - 1 - point.y : point.y};
    return area.corner() + (style.flipDiagonal ? Point{point.y, point.x} : point);
}

} // namespace

TEST_CASE("Every way of drawing agrees with the formula for one pixel") {
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (int trial = 0; trial < 3000; ++trial) {
        const Image image = randomImage({16, 12}, static_cast<Coverage>(1 + below(3)), below(2) == 0, random);
        const Rect area{below(4), below(4), 1 + below(12), 1 + below(8)};
        const Rect clip{below(6) - 2, below(6) - 2, 8 + below(12), 8 + below(12)};
        const Point corner{below(20) - 6, below(20) - 6};
        DrawStyle style{below(2) == 0, below(2) == 0, below(4) == 0};
        const bool plain = below(2) == 0;
        if (!plain) {
            style.blend = static_cast<Blend>(below(3));
            style.opacity = below(2) == 0 ? 255 : below(256);
            style.tint = below(2) == 0 ? opaqueWhite : random();
        }
        const Pixel under = random() | opaqueBlack;
        Canvas canvas;
        canvas.reset({16, 16}, under);
        if (below(4) == 0)
            canvas.recolourWith([](int, Pixel own) { return own; });
        const Clip narrowed(canvas, clip);
        const Rect drawn = Rect::at(corner, style.flipDiagonal ? Size{area.height, area.width} : area.size());
        if (below(4) == 0)
            canvas.drawScaled(image, image.region(area), drawn, style);
        else
            canvas.draw(image, image.region(area), corner, style);

        double worst = 0;
        for (int i = 0; i < 16 * 16; ++i) {
            const Point point{i % 16, i / 16};
            const bool covered = drawn.contains(point) && clip.contains(point);
            const Pixel over = covered ? image.at(sourceOf(point - corner, area, style)) : 0;
            for (const auto channel : {redOf, greenOf, blueOf})
                worst = std::max(worst, std::abs(channel(canvas.at(point)) - blended(under, over, style, channel)));
            worst = std::max<double>(worst, 255 - alphaOf(canvas.at(point)));
        }
        INFO("trial " << trial);
        REQUIRE(worst <= (plain ? 0.5 : 2));
    }
}

TEST_CASE("A picture cut into strips is drawn just as the whole one is") {
    std::mt19937 random(2);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const std::vector<Pixel> palette{0, opaqueWhite, makePixel(200, 90, 10), makePixel(5, 120, 250, 100)};
    for (int trial = 0; trial < 1000; ++trial) {
        const Size size{1 + below(140), 1 + below(6)};
        std::vector<std::uint8_t> indices;
        while (std::ssize(indices) < size.width * size.height)
            indices.insert(indices.end(), 1 + below(70), static_cast<std::uint8_t>(below(4)));
        indices.resize(static_cast<std::size_t>(size.width) * size.height);
        const Image indexed(size, indices, palette);
        const Image image = below(2) == 0 ? indexed : Image(size, indexed.pixels());

        DrawStyle style;
        if (below(2) == 0)
            style = {.blend = static_cast<Blend>(below(3)), .opacity = below(256)};
        Canvas whole;
        whole.reset({100, 6}, makePixel(30, 60, 90));
        if (below(4) == 0)
            whole.recolourWith([](int, Pixel own) { return own ^ 0x55; });
        Canvas cut = whole;
        const Point corner{below(200) - 100, below(8) - 4};
        whole.draw(image, image.whole(), corner, style);
        cut.draw(StripImage(image), corner, style);
        INFO("trial " << trial);
        REQUIRE((cut.pixels() == whole.pixels()));
    }
}

TEST_CASE("Strips that are alike are kept once") {
    const StripImage flat(Image({1000, 50}, std::vector(50'000, opaqueWhite)));
    CHECK(flat.atlas().size() == Size{StripImage::stripWidth, 1});
}

TEST_CASE("A small mark in an empty frame lands where its flips put it") {
    constexpr Rect area{1, 2, 9, 6};
    std::vector<Pixel> pixels(12UL * 10);
    pixels[3 * 12 + 3] = pixels[4 * 12 + 5] = opaqueWhite;
    const Image image({12, 10}, pixels);
    REQUIRE(image.region(area).ink == Rect{2, 1, 3, 2});
    for (int flips = 0; flips < 8; ++flips) {
        const DrawStyle style{(flips & 1) != 0, (flips & 2) != 0, (flips & 4) != 0};
        const Size drawn = style.flipDiagonal ? Size{area.height, area.width} : area.size();
        Canvas canvas(drawn);
        canvas.draw(image, image.region(area), {}, style);
        for (int i = 0; i < drawn.width * drawn.height; ++i) {
            const Point point{i % drawn.width, i / drawn.width};
            REQUIRE(canvas.at(point) == (image.at(sourceOf(point, area, style)) | opaqueBlack));
        }
    }
}

TEST_CASE("Stretching repeats pixels") {
    const Image image({2, 1}, {opaqueWhite, makePixel(1, 2, 3)});
    Canvas canvas({5, 1});
    canvas.drawScaled(image, image.whole(), {-1, 0, 6, 1});
    CHECK(canvas.pixels() ==
          std::vector{opaqueWhite, opaqueWhite, image.at({1, 0}), image.at({1, 0}), image.at({1, 0})});
}

TEST_CASE("A region knows its kinds of alpha") {
    const Image image({4, 1}, {opaqueBlack, 0, 0xff'ffff, makePixel(0, 0, 0, 254)});
    CHECK(image.region({0, 0, 1, 1}).coverage == Coverage::Opaque);
    CHECK(image.region({0, 0, 2, 1}).coverage == Coverage::Masked);
    CHECK(image.region({1, 0, 2, 1}).coverage == Coverage::Empty);
    CHECK(image.whole().coverage == Coverage::Translucent);
    CHECK(image.region({3, -5, 9, 9}).area == Rect{3, 0, 1, 1});
}
