#pragma once

#include "runtime/world/geometry.hpp"
#include "runtime/world/graphics/pixel.hpp"

#include <vector>

namespace scurry {

// The kinds of alpha that some pixels have, which decides how quickly they can be drawn.
enum class Coverage : std::uint8_t { Empty, Opaque, Masked, Translucent };

// A tile, frame or glyph within an image. Get one from Image::region when loading, and keep it.
struct Region {
    Rect area;
    Coverage coverage = Coverage::Empty;
    Rect ink = Rect::at({}, area.size()); // Within the area. All around it is transparent.
};

// A picture, stored in rows from the top. An indexed one takes a byte a pixel until `pixels` is first called, as
// it is for drawing, so two threads must not draw the same image.
class Image {
public:
    static constexpr int maxSide = 32'768;
    static constexpr int maxPixels = 64 << 20;

    Image() = default;
    Image(Size size, std::vector<Pixel> pixels);
    Image(Size size, std::vector<std::uint8_t> indices, std::vector<Pixel> palette);

    Size size() const { return extent; }
    int width() const { return extent.width; }
    int height() const { return extent.height; }
    bool indexed() const { return !indexData.empty(); }

    // The point must be inside the image.
    Pixel at(Point point) const {
        const int offset = point.y * extent.width + point.x;
        return indexed() ? colours[indexData[offset]] : pixelData[offset];
    }

    const std::vector<Pixel>& pixels() const {
        if (pixelData.empty())
            lookUpColours();
        return pixelData;
    }
    const std::vector<std::uint8_t>& indices() const { return indexData; }
    const std::vector<Pixel>& palette() const { return colours; }

    // The part of `area` that is inside the image. Reads every pixel of it.
    Region region(Rect area) const;
    Region whole() const { return region(Rect::at({}, extent)); }

    // The same, for an area that is inside the image.
    Coverage coverageOf(Rect area) const;

    // Makes every pixel of this colour transparent, whatever its alpha.
    void makeTransparent(Pixel colour);

private:
    void lookUpColours() const;

    Size extent;
    mutable std::vector<Pixel> pixelData;
    std::vector<std::uint8_t> indexData;
    std::vector<Pixel> colours;
};

} // namespace scurry
