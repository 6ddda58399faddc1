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

Coverage Image::coverageOf(Rect area) const {
    Pixel all = opaqueWhite;
    Pixel any = 0;
    Pixel partial = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Pixel pixel = at({x, y});
            all &= pixel;
            any |= pixel;
            partial |= ((pixel >> 24) + 1) & 0xfe;
        }
    }
    if (partial != 0)
        return Coverage::Translucent;
    return alphaOf(all) != 0 ? Coverage::Opaque : alphaOf(any) != 0 ? Coverage::Masked : Coverage::Empty;
}

Region Image::region(Rect area) const {
    area = area.intersection(Rect::at({}, extent));
    if (area.empty())
        return {};
    const Coverage coverage = coverageOf(area);
    if (coverage == Coverage::Empty || coverage == Coverage::Opaque)
        return {area, coverage};
    Rect ink = area;
    while (coverageOf({ink.x, ink.y, ink.width, 1}) == Coverage::Empty)
        ++ink.y, --ink.height;
    while (coverageOf({ink.x, ink.bottom() - 1, ink.width, 1}) == Coverage::Empty)
        --ink.height;
    while (coverageOf({ink.x, ink.y, 1, ink.height}) == Coverage::Empty)
        ++ink.x, --ink.width;
    while (coverageOf({ink.right() - 1, ink.y, 1, ink.height}) == Coverage::Empty)
        --ink.width;
    return {area, coverage, Rect::at(ink.corner() - area.corner(), ink.size())};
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
