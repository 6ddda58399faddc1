#include "runtime/app/window/captures/gif_writer.hpp"

#include "runtime/app/window/captures/colour_table.hpp"

#include <fmt/format.h>
#include <gif_lib.h>

#include <bit>

namespace scurry {
namespace {

using Centiseconds = std::chrono::duration<int, std::centi>;

// Stands for a pixel that the frame leaves as it was. No pixel of a frame is transparent.
constexpr Pixel unchanged = 0;

int appendTo(GifFileType* file, const GifByteType* data, int length) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(data), length);
    return length;
}

Rect changedArea(const std::vector<Pixel>& before, const std::vector<Pixel>& after, Size size) {
    if (before.empty())
        return Rect::at({}, size);
    Point first{size.width, size.height};
    Point last;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (before[y * size.width + x] != after[y * size.width + x]) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x), y};
            }
        }
    }
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

std::vector<Pixel> pixelsIn(const std::vector<Pixel>& pixels, Size size, Rect area) {
    std::vector<Pixel> part;
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto row = pixels.begin() + std::ptrdiff_t{y} * size.width + area.x;
        part.insert(part.end(), row, row + area.width);
    }
    return part;
}

int runsIn(const std::vector<Pixel>& pixels) {
    int runs = 0;
    for (std::size_t i = 1; i < pixels.size(); ++i)
        runs += pixels[i] != pixels[i - 1] ? 1 : 0;
    return runs;
}

struct Patch {
    IndexedColours colours;
    int transparent = NO_TRANSPARENT_COLOR;
};

Patch patchOf(const std::vector<Pixel>& before, const std::vector<Pixel>& after) {
    std::vector<Pixel> masked = after;
    for (std::size_t i = 0; i < before.size(); ++i)
        if (before[i] == after[i])
            masked[i] = unchanged;
    // When the picture scrolls, leaving pixels out breaks up more runs than it makes, and the file would grow.
    if (runsIn(masked) >= runsIn(after))
        return {indexColours(after, 256)};

    std::vector<Pixel> changed = masked;
    std::erase(changed, unchanged);
    const IndexedColours colours = indexColours(changed, 255);
    Patch patch{{colours.table}, static_cast<int>(colours.table.size())};
    patch.colours.table.push_back(opaqueBlack);
    for (auto next = colours.indices.begin(); const Pixel pixel : masked)
        patch.colours.indices.push_back(pixel == unchanged ? static_cast<std::uint8_t>(patch.transparent) : *next++);
    return patch;
}

} // namespace

GifWriter::GifWriter(Size size)
    : size(size), file(EGifOpen(&bytes, appendTo, nullptr), [](GifFileType* open) { EGifCloseFile(open, nullptr); }) {
    if (!file)
        throw std::runtime_error("there is not enough memory for a GIF");
    EGifSetGifVersion(file.get(), true);
    check(EGifPutScreenDesc(file.get(), size.width, size.height, 8, 0, nullptr));

    constexpr std::string_view loopMark = "NETSCAPE2.0";
    constexpr GifByteType forever[] = {1, 0, 0};
    check(EGifPutExtensionLeader(file.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file.get(), loopMark.size(), loopMark.data()));
    check(EGifPutExtensionBlock(file.get(), sizeof forever, forever));
    check(EGifPutExtensionTrailer(file.get()));
}

void GifWriter::check(int result) const {
    if (result == GIF_ERROR)
        throw std::runtime_error(fmt::format("cannot make the GIF: {}", GifErrorString(file->Error)));
}

void GifWriter::add(const Canvas& frame, std::chrono::microseconds start) {
    if (frame.pixels() == held)
        return;
    if (!held.empty())
        writeHeld(start);
    held = frame.pixels();
    heldSince = start;
}

void GifWriter::writeHeld(std::chrono::microseconds end) {
    const Rect area = changedArea(written, held, size);
    Patch patch = patchOf(written.empty() ? written : pixelsIn(written, size, area), pixelsIn(held, size, area));

    // Rounding the moments, not the lengths, keeps the errors from adding up.
    const Centiseconds length =
        std::max<Centiseconds>(std::chrono::floor<Centiseconds>(end) - std::chrono::floor<Centiseconds>(heldSince),
                               std::chrono::ceil<Centiseconds>(shortestFrame));
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, length.count(), patch.transparent};
    GifByteType extension[4];
    check(EGifPutExtension(file.get(), GRAPHICS_EXT_FUNC_CODE,
                           static_cast<int>(EGifGCBToExtension(&control, extension)), extension));

    std::vector<GifColorType> table;
    table.reserve(patch.colours.table.size());
    for (const Pixel colour : patch.colours.table)
        table.push_back({static_cast<GifByteType>(redOf(colour)), static_cast<GifByteType>(greenOf(colour)),
                         static_cast<GifByteType>(blueOf(colour))});
    table.resize(std::bit_ceil(std::max<std::size_t>(table.size(), 2)));
    const int count = static_cast<int>(table.size());
    const ColorMapObject map{count, GifBitSize(count), false, table.data()};
    check(EGifPutImageDesc(file.get(), area.x, area.y, area.width, area.height, false, &map));
    check(EGifPutLine(file.get(), patch.colours.indices.data(), area.width * area.height));
    written = std::move(held);
}

std::string GifWriter::finish(std::chrono::microseconds end) {
    writeHeld(end);
    file.reset();
    return std::move(bytes);
}

} // namespace scurry
