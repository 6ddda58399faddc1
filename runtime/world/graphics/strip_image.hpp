#pragma once

#include "runtime/world/graphics/image.hpp"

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

    explicit StripImage(const Image& image);

    Size size() const { return extent; }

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
    Size extent;
    int columns;
    std::vector<Strip> strips;
    Image different;
};

} // namespace scurry
