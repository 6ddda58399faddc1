// Drawing into 32-bit pixels in memory. Every operation is clipped, and takes any position or size.
#pragma once

#include "runtime/world/graphics/image.hpp"
#include "runtime/world/graphics/palette.hpp"

#include <functional>
#include <unordered_map>

namespace scurry {

class StripImage;

struct DrawStyle {
    // As in Tiled, the diagonal flip swaps x and y, and comes before the other two.
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false;
    Blend blend = Blend::Normal;
    int opacity = 255;
    Pixel tint = opaqueWhite;         // Multiplies each channel, alpha too.
    const Palette* colours = nullptr; // For an indexed image, in place of its own and of the canvas's recolouring.

    bool changesColours() const { return opacity < 255 || tint != opaqueWhite || blend != Blend::Normal; }
};

class Canvas {
public:
    Canvas() = default;
    explicit Canvas(Size size) { reset(size); }

    // Makes it all one colour, and clears the clip and the recolouring.
    void reset(Size size, Pixel colour = opaqueBlack);

    // The same, but leaves any pixels, for a caller who will cover them all.
    void resize(Size size);

    Size size() const { return extent; }

    // In rows from the top, with no gaps.
    const std::vector<Pixel>& pixels() const { return data; }
    Pixel at(Point point) const { return data[point.y * extent.width + point.x]; }
    Image image() const { return {extent, data}; }

    // Only this area is drawn to. `Clip` narrows it.
    Rect clip() const { return clipArea; }

    // Whether any of `area` is inside the clip.
    bool shows(Rect area) const { return !visiblePart(area).empty(); }

    // Draws a region with its top left at `corner`. The diagonal flip swaps its width and height.
    void draw(const Image& image, const Region& region, Point corner, const DrawStyle& style = {});

    // The same, stretched to cover `area` with the nearest pixels.
    void drawScaled(const Image& image, const Region& region, Rect area, const DrawStyle& style = {});

    // Draws a region whose pixels are all white or transparent in a colour. It is quicker than a tint.
    void stamp(const Image& image, const Region& region, Point corner, Pixel colour);

    // Draws all of a picture, and ignores the style's flips.
    void draw(const StripImage& image, Point corner, const DrawStyle& style = {});

    // These blend a colour by its alpha.
    void fill(Rect area, Pixel colour, Blend blend = Blend::Normal);
    void plot(Point point, Pixel colour) { fill({point.x, point.y, 1, 1}, colour); }
    void outline(Rect area, Pixel colour); // One pixel thick, just inside the area.

    // Covers `percent` of the area with a pattern of `zoom`-pixel dots that starts at `origin`.
    void fillFuzzy(Rect area, Pixel colour, int percent = 50, int zoom = 1, Point origin = {});

    // From now on, an indexed image shows `recolour(index, its own colour)`.
    void recolourWith(std::function<Pixel(int index, Pixel own)> recolour);

    // The colours that an indexed image shows on this canvas.
    const Palette& coloursOf(const Image& image);

    // The same, allowing for the style. Null if the image's own pixels are to be drawn.
    const Palette* colourTableFor(const Image& image, const DrawStyle& style);

    // The part of `area` inside the clip. Far edges are found in 64 bits, because scripts can place things anywhere.
    Rect visiblePart(Rect area) const {
        const int left = std::max(area.x, clipArea.x);
        const int top = std::max(area.y, clipArea.y);
        const auto right = std::min<std::int64_t>(std::int64_t{area.x} + area.width, clipArea.right());
        const auto bottom = std::min<std::int64_t>(std::int64_t{area.y} + area.height, clipArea.bottom());
        if (right <= left || bottom <= top)
            return {};
        return {left, top, static_cast<int>(right - left), static_cast<int>(bottom - top)};
    }

private:
    friend class Clip;

    Pixel* address(Point point) { return &data[point.y * extent.width + point.x]; }

    Size extent;
    Rect clipArea;
    std::vector<Pixel> data;
    std::vector<Pixel> rowBuffer;
    std::function<Pixel(int, Pixel)> recolouring;
    std::unordered_map<const Image*, Palette> colourTables;
};

// Narrows a canvas's clip for as long as it lives.
class Clip {
public:
    Clip(Canvas& canvas, Rect area) : canvas(canvas), outer(canvas.clipArea) {
        canvas.clipArea = canvas.visiblePart(area);
    }
    ~Clip() { canvas.clipArea = outer; }

    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;

private:
    Canvas& canvas;
    Rect outer;
};

} // namespace scurry
