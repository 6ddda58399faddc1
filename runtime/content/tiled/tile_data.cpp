#include "runtime/content/tiled/tile_data.hpp"

#include <charconv>
#include <limits>

#include <fmt/format.h>
#include <openssl/evp.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

namespace scurry::tiled {
namespace {

enum class Encoding { Xml, Csv, Base64 };
enum class Compression { None, Zlib, Gzip, Zstd };

constexpr std::size_t bytesPerCell = 4;

bool isBlank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

// These give nothing if the data is damaged or unpacks to more than `size`.
std::optional<std::string> inflated(std::string_view packed, std::size_t size) {
    constexpr int eitherHeader = 32;
    std::string bytes(size, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool whole =
        inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> unpackedZstd(std::string_view packed, std::size_t size) {
    std::string bytes(size, '\0');
    const std::size_t length = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (ZSTD_isError(length) != 0)
        return std::nullopt;
    bytes.resize(length);
    return bytes;
}

std::vector<TileCell> binaryCells(const Element& holder, Compression compression, std::size_t count) {
    std::optional<std::string> bytes = decodeBase64(holder);
    if (compression != Compression::None)
        bytes = (compression == Compression::Zstd ? unpackedZstd : inflated)(*bytes, count * bytesPerCell);
    if (!bytes || bytes->size() % bytesPerCell != 0)
        holder.fail(fmt::format("the tile data is damaged, or holds more than the {} tiles that fit", count));
    std::vector<TileCell> cells(bytes->size() / bytesPerCell);
    for (std::size_t i = 0; i < bytes->size(); ++i)
        cells[i / bytesPerCell] |= TileCell{static_cast<unsigned char>((*bytes)[i])} << i % bytesPerCell * 8;
    return cells;
}

std::vector<TileCell> csvCells(const Element& holder) {
    std::vector<TileCell> cells;
    const char* end = holder.content.data() + holder.content.size();
    for (const char* next = std::find_if_not(holder.content.data(), end, isBlank); next != end;) {
        const auto [after, error] = std::from_chars(next, end, cells.emplace_back());
        next = std::find_if_not(after, end, isBlank);
        if (error != std::errc() || (next != end && *next++ != ','))
            holder.fail(fmt::format("tile {} of the tile data is not a number followed by a comma", cells.size()));
        next = std::find_if_not(next, end, isBlank);
    }
    return cells;
}

std::vector<TileCell> xmlCells(const Element& holder) {
    std::vector<TileCell> cells;
    for (const Element& tile : holder.all("tile"))
        cells.push_back(static_cast<TileCell>(tile.wholeNumber("gid", 0, 0, std::numeric_limits<TileCell>::max())));
    return cells;
}

} // namespace

std::string decodeBase64(const Element& holder) {
    std::vector<unsigned char> digits;
    std::ranges::remove_copy_if(holder.content, std::back_inserter(digits), isBlank);
    if (digits.empty())
        return {};
    std::string bytes(digits.size(), '\0');
    const int length =
        EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()), digits.data(), static_cast<int>(digits.size()));
    const auto padding = std::ranges::count(digits, '=');
    if (length < padding || padding > 2)
        holder.fail("the data is not base64");
    bytes.resize(length - padding);
    return bytes;
}

std::vector<TileCell> decodeCells(const Element& data, const Element& holder, std::size_t count) {
    const auto encoding = static_cast<Encoding>(data.choice("encoding", {"", "csv", "base64"}));
    const auto compression = static_cast<Compression>(data.choice("compression", {"", "zlib", "gzip", "zstd"}));
    std::vector<TileCell> cells = encoding == Encoding::Base64 ? binaryCells(holder, compression, count)
                                  : encoding == Encoding::Csv  ? csvCells(holder)
                                                               : xmlCells(holder);
    if (cells.size() != count)
        holder.fail(fmt::format("the tile data holds {} tiles, but its size calls for {}", cells.size(), count));
    return cells;
}

} // namespace scurry::tiled
