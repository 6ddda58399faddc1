#include "runtime/world/graphics/strip_image.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <string_view>

namespace scurry {
namespace {

constexpr int stripWidth = StripImage::stripWidth;

// Gathers strips into the rows of an atlas. Each is looked for in only one place, so no picture can make this slow,
// and at worst a strip is kept twice.
template <class Sample>
class Gatherer {
public:
    using Samples = std::array<Sample, stripWidth>;

    explicit Gatherer(std::size_t count) : rowsByHash(std::bit_ceil(std::min<std::size_t>(count, 1 << 16)), -1) {}

    int rowOf(const Samples& strip) {
        if (holds(latest, strip))
            return latest;
        const std::string_view bytes(reinterpret_cast<const char*>(strip.data()), sizeof strip);
        int& row = rowsByHash[std::hash<std::string_view>{}(bytes) & (rowsByHash.size() - 1)];
        if (!holds(row, strip)) {
            row = static_cast<int>(atlas.size() / stripWidth);
            atlas.insert(atlas.end(), strip.begin(), strip.end());
        }
        return latest = row;
    }

    std::vector<Sample> atlas;

private:
    bool holds(int row, const Samples& strip) const {
        return row >= 0 && std::memcmp(&atlas[row * stripWidth], strip.data(), sizeof strip) == 0;
    }

    std::vector<int> rowsByHash;
    int latest = -1;
};

// Sets each strip's bits to its row in the atlas, and returns the atlas.
template <class Sample>
Image cut(const std::vector<Sample>& samples, Size size, std::vector<StripImage::Strip>& strips,
          const auto&... palette) {
    Gatherer<Sample> gatherer(strips.size());
    auto next = strips.begin();
    for (int y = 0; y < size.height; ++y) {
        const Sample* row = &samples[y * size.width];
        for (int x = 0; x < size.width; x += stripWidth) {
            typename Gatherer<Sample>::Samples strip;
            if (x + stripWidth <= size.width)
                std::copy_n(row + x, stripWidth, strip.begin());
            else
                std::fill(std::copy(row + x, row + size.width, strip.begin()), strip.end(), row[x]);
            (next++)->bits = gatherer.rowOf(strip);
        }
    }
    const auto count = static_cast<int>(gatherer.atlas.size() / stripWidth);
    gatherer.atlas.shrink_to_fit();
    return Image({stripWidth, count}, std::move(gatherer.atlas), palette...);
}

} // namespace

StripImage::StripImage(const Image& image)
    : extent(image.size()), columns((extent.width + stripWidth - 1) / stripWidth),
      strips(static_cast<std::size_t>(columns) * extent.height),
      different(image.indexed() ? cut(image.indices(), extent, strips, image.palette())
                                : cut(image.pixels(), extent, strips)) {
    std::vector<Coverage> coverages(different.height());
    for (int row = 0; row < different.height(); ++row)
        coverages[row] = different.region({0, row, stripWidth, 1}).coverage;
    for (Strip& strip : strips)
        strip.bits = strip.bits << 2 | static_cast<std::uint32_t>(coverages[strip.bits]);
}

} // namespace scurry
