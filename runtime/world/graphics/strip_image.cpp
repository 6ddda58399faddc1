#include "runtime/world/graphics/strip_image.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

namespace scurry {
namespace {

constexpr int stripWidth = StripImage::stripWidth;

// Gathers strips into the rows of an atlas. Each is looked for in only one place, so no picture can make this slow,
// and at worst a strip is kept twice.
template <class Sample>
class Gatherer {
public:
    using Samples = std::span<const Sample, stripWidth>;

    explicit Gatherer(std::size_t count) : rowsByHash(std::bit_ceil(std::min<std::size_t>(count, 1 << 16)), -1) {}

    int rowOf(Samples strip) {
        if (holds(latest, strip))
            return latest;
        const std::string_view bytes(reinterpret_cast<const char*>(strip.data()), strip.size_bytes());
        int& row = rowsByHash[std::hash<std::string_view>{}(bytes) & (rowsByHash.size() - 1)];
        if (!holds(row, strip)) {
            row = static_cast<int>(atlas.size() / stripWidth);
            atlas.insert(atlas.end(), strip.begin(), strip.end());
        }
        return latest = row;
    }

    std::vector<Sample> atlas;

private:
    bool holds(int row, Samples strip) const {
        return row >= 0 && std::memcmp(&atlas[row * stripWidth], strip.data(), strip.size_bytes()) == 0;
    }

    std::vector<int> rowsByHash;
    int latest = -1;
};

template <class Sample>
StripImage fromRows(const Image& image, const std::vector<Sample>& samples, std::optional<Pixel> transparent) {
    const std::function<const Sample*()> nextRow = [row = samples.data(), width = image.width()]() mutable {
        return std::exchange(row, row + width);
    };
    return {image.size(), nextRow, image.palette(), transparent};
}

} // namespace

StripImage::StripImage(const Image& image, std::optional<Pixel> transparent)
    : StripImage(image.indexed() ? fromRows(image, image.indices(), transparent)
                                 : fromRows(image, image.pixels(), transparent)) {}

template <class Sample>
StripImage::StripImage(Size size, const std::function<const Sample*()>& nextRow, const std::vector<Pixel>& palette,
                       std::optional<Pixel> transparent)
    : extent(size), columns((size.width + stripWidth - 1) / stripWidth),
      strips(static_cast<std::size_t>(columns) * size.height) {
    Gatherer<Sample> gatherer(strips.size());
    auto next = strips.begin();
    for (int y = 0; y < size.height; ++y) {
        const Sample* row = nextRow();
        for (int x = 0; x < size.width; x += stripWidth) {
            std::array<Sample, stripWidth> padded;
            const bool isWhole = x + stripWidth <= size.width;
            if (!isWhole)
                std::fill(std::copy(row + x, row + size.width, padded.begin()), padded.end(), row[x]);
            (next++)->bits =
                gatherer.rowOf(typename Gatherer<Sample>::Samples(isWhole ? row + x : padded.data(), stripWidth));
        }
    }
    const Size atlasSize{stripWidth, static_cast<int>(gatherer.atlas.size() / stripWidth)};
    gatherer.atlas.shrink_to_fit();
    if constexpr (sizeof(Sample) == 1)
        different = Image(atlasSize, std::move(gatherer.atlas), palette);
    else
        different = Image(atlasSize, std::move(gatherer.atlas));
    if (transparent)
        different.makeTransparent(*transparent);

    std::vector<Coverage> coverages(different.height());
    for (int row = 0; row < different.height(); ++row)
        coverages[row] = different.coverageOf({0, row, stripWidth, 1});
    for (Strip& strip : strips)
        strip.bits = strip.bits << 2 | static_cast<std::uint32_t>(coverages[strip.bits]);
    findOpaqueBand();
}

template StripImage::StripImage(Size, const std::function<const std::uint8_t*()>&, const std::vector<Pixel>&,
                                std::optional<Pixel>);
template StripImage::StripImage(Size, const std::function<const Pixel*()>&, const std::vector<Pixel>&,
                                std::optional<Pixel>);

void StripImage::findOpaqueBand() {
    int top = 0;
    for (int y = 0; y < extent.height; ++y) {
        const auto row = strips.begin() + std::ptrdiff_t{y} * columns;
        if (!std::all_of(row, row + columns, [](Strip strip) { return strip.coverage() == Coverage::Opaque; }))
            top = y + 1;
        else if (y + 1 - top > band.height)
            band = {0, top, extent.width, y + 1 - top};
    }
}

} // namespace scurry
