// Ground of any shape, for games that do not keep to the grid.
#pragma once

#include "runtime/world/map/objects.hpp"

#include <optional>
#include <span>

namespace scurry {

class Image;

// Says in constant time whether a pixel is solid, however many shapes and images the ground is made of.
class Terrain {
public:
    static constexpr std::int64_t maxPixels = std::int64_t{1} << 30;

    Terrain() = default;

    // Nothing outside `area`, which has at most maxPixels, can be solid.
    explicit Terrain(Rect area);

    void add(const MapObject& shape);

    // Adds the pixels that are at least half opaque.
    void add(const Image& image, Point corner);

    bool contains(Point pixel) const;

private:
    void fill(int y, int from, int to);

    Rect area;
    int wordsPerRow = 0;
    std::vector<std::uint64_t> bits;
};

} // namespace scurry
