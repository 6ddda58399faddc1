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
};

// A picture, stored in rows from the top. An indexed one has both its indices and the colours that they stand for.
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
    Pixel at(Point point) const { return pixelData[point.y * extent.width + point.x]; }

    const std::vector<Pixel>& pixels() const { return pixelData; }
    const std::vector<std::uint8_t>& indices() const { return indexData; }
    const std::vector<Pixel>& palette() const { return colours; }

    // The part of `area` that is inside the image. Reads every pixel of it.
    Region region(Rect area) const;
    Region whole() const { return {Rect::at({}, extent), coverage}; }

    // Makes every pixel of this colour transparent, whatever its alpha.
    void makeTransparent(Pixel colour);

private:
    void lookUpColours();
    void findCoverage();

    Size extent;
    Coverage coverage = Coverage::Empty;
    std::vector<Pixel> pixelData;
    std::vector<std::uint8_t> indexData;
    std::vector<Pixel> colours;
};

} // namespace scurry
