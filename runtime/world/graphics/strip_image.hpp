#pragma once

#include "runtime/world/graphics/image.hpp"

#include <functional>
#include <optional>

namespace scurry {

// A large picture whose rows are cut into short strips, of which each different one is kept once. Scenery is mostly
// empty, flat or patterned, so this is far smaller than an Image, and drawing it can skip or copy whole strips.
class StripImage {
public:
    static constexpr int stripWidth = 32;

    struct Strip {
        Coverage coverage() const { return static_cast<Coverage>(bits & 3); }
        int row() const { return static_cast<int>(bits >> 2); } // In the atlas.

        std::uint32_t bits = 0;
    };

    // Both make any pixel of the colour `transparent` so.
    explicit StripImage(const Image& image, std::optional<Pixel> transparent = {});

    // Takes a row at a time, so the whole picture need never be in memory. Its samples are indices or pixels.
    template <class Sample>
    StripImage(Size size, const std::function<const Sample*()>& nextRow, const std::vector<Pixel>& palette,
               std::optional<Pixel> transparent);

    Size size() const { return extent; }

    // The longest run of whole rows that are opaque.
    Rect opaqueBand() const { return band; }

    // The different strips, one in each row. Indexed if the picture was.
    const Image& atlas() const { return different; }

    // Calls `visit(strip, first column within it, area)` for each part of `area` that is in one strip, unless that
    // strip is empty. The area must be inside the picture.
    void forEachStrip(Rect area, auto visit) const {
        for (int y = area.y; y < area.bottom(); ++y) {
            const Strip* strip = &strips[y * columns + area.x / stripWidth];
            const auto visitNext = [&](int x, int skipped, int width) {
                if (strip->coverage() != Coverage::Empty)
                    visit(*strip, skipped, Rect{x, y, width, 1});
                ++strip;
                return width;
            };
            // Whole strips have their own loop, so that `visit` is compiled for their width.
            int x = area.x;
            if (const int skipped = x % stripWidth; skipped != 0)
                x += visitNext(x, skipped, std::min(stripWidth - skipped, area.width));
            while (x + stripWidth <= area.right())
                x += visitNext(x, 0, stripWidth);
            if (x < area.right())
                visitNext(x, 0, area.right() - x);
        }
    }

private:
    void findOpaqueBand();

    Size extent;
    int columns;
    std::vector<Strip> strips;
    Image different;
    Rect band;
};

} // namespace scurry
