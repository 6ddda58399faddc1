#include "runtime/world/graphics/image.hpp"

#include <cassert>
#include <utility>

namespace scurry {

Image::Image(Size size, std::vector<Pixel> pixels) : extent(size), pixelData(std::move(pixels)) {
    assert(std::ssize(pixelData) == size.width * size.height);
}

Image::Image(Size size, std::vector<std::uint8_t> indices, std::vector<Pixel> palette)
    : extent(size), indexData(std::move(indices)), colours(std::move(palette)) {
    assert(std::ssize(indexData) == size.width * size.height);
    // Image editors show an index that the palette lacks as black.
    if (!indexData.empty())
        colours.resize(std::max<std::size_t>(colours.size(), std::ranges::max(indexData) + 1), opaqueBlack);
}

Region Image::region(Rect area) const {
    area = area.intersection(Rect::at({}, extent));
    if (area.empty())
        return {};
    Pixel all = opaqueWhite;
    Pixel any = 0;
    Pixel partial = 0;
    Point first{area.width, area.height};
    Point last;
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Pixel pixel = at(area.corner() + Point{x, y});
            all &= pixel;
            any |= pixel;
            partial |= ((pixel >> 24) + 1) & 0xfe;
            if (alphaOf(pixel) != 0) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x), y};
            }
        }
    }
    if (alphaOf(any) == 0)
        return {area, Coverage::Empty};
    const Coverage coverage = partial != 0        ? Coverage::Translucent
                              : alphaOf(all) != 0 ? Coverage::Opaque
                                                  : Coverage::Masked;
    return {area, coverage, {first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y}};
}

void Image::makeTransparent(Pixel colour) {
    for (std::vector<Pixel>* list : {&pixelData, &colours})
        for (Pixel& pixel : *list)
            if (withAlpha(pixel, 0) == withAlpha(colour, 0))
                pixel = withAlpha(pixel, 0);
}

void Image::lookUpColours() const {
    pixelData.resize(indexData.size());
    std::ranges::transform(indexData, pixelData.begin(), [&](std::uint8_t index) { return colours[index]; });
}

} // namespace scurry
