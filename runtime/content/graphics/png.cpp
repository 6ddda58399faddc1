// libpng's simplified interface would correct gamma and reorder palettes, so this uses the full one. That reports
// errors with longjmp, so the functions that call setjmp own nothing that has a destructor.
#include "runtime/content/graphics/png.hpp"

#include <fmt/core.h>
#include <png.h>

#include <bit>
#include <cstring>
#include <span>
#include <stdexcept>

namespace scurry {
namespace {

// Deflate cannot do better than this, so a small file that claims a huge picture is refused before allocating.
constexpr std::int64_t maxPixelsPerByte = 1032 * 8;

// Large scenery often has 16 colours or fewer, and libpng takes longer to unpack those than to inflate them.
void unpackNibbles(std::span<const std::uint8_t> packed, auto* indices) {
    for (const std::uint8_t pair : packed) {
        *indices++ = pair >> 4;
        *indices++ = pair & 15;
    }
}

class Decoder {
public:
    explicit Decoder(std::string_view bytes)
        : rest(bytes), png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
          info(png_create_info_struct(png)) {
        if (!info)
            throw std::bad_alloc();
        png_set_read_fn(png, this, onRead);
    }
    ~Decoder() { png_destroy_read_struct(&png, &info, nullptr); }

    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    Image decode() {
        start(false);
        return readWhole();
    }

    StripImage decodeToStrips(std::optional<Pixel> transparent) {
        start(true);
        if (passes > 1)
            return StripImage(readWhole(), transparent);
        return indexed ? readStrips<std::uint8_t>(transparent) : readStrips<Pixel>(transparent);
    }

private:
    void start(bool isForStrips) {
        guarded([&] {
            // Colour profiles and comments go unused, and could inflate to any size.
            png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            // Image copes with any index.
            png_set_check_for_invalid_index(png, -1);
            png_read_info(png, info);
        });
        size = checkedSize();
        indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
        guarded([&] {
            passes = png_set_interlace_handling(png);
            staysPacked = isForStrips && passes == 1 && indexed && png_get_bit_depth(png, info) == 4;
            if (!staysPacked)
                indexed ? png_set_packing(png) : convertToPixels();
            png_read_update_info(png, info);
            if (png_get_rowbytes(png, info) !=
                (staysPacked ? (size.width + 1) / 2 : size.width) * (indexed ? 1 : sizeof(Pixel)))
                png_error(png, "its rows are of an unexpected size");
        });
    }

    static void onError(png_structp png, png_const_charp message) {
        static_cast<Decoder*>(png_get_error_ptr(png))->failure = message;
        png_longjmp(png, 1);
    }

    static void onWarning(png_structp, png_const_charp) {}

    static void onRead(png_structp png, png_bytep to, std::size_t count) {
        std::string_view& rest = static_cast<Decoder*>(png_get_io_ptr(png))->rest;
        if (rest.size() < count)
            png_error(png, "the file ends too soon");
        std::memcpy(to, rest.data(), count);
        rest.remove_prefix(count);
    }

    void guarded(auto calls) {
        if (setjmp(png_jmpbuf(png)) != 0)
            throw std::runtime_error("this PNG is damaged: " + failure);
        calls();
    }

    Size checkedSize() const {
        const std::int64_t width = png_get_image_width(png, info);
        const std::int64_t height = png_get_image_height(png, info);
        if (width > Image::maxSide || height > Image::maxSide || width * height > Image::maxPixels)
            throw std::runtime_error(fmt::format("this picture is {}x{}, but the limit is {} a side and {} pixels",
                                                 width, height, Image::maxSide, Image::maxPixels));
        if (width * height > std::ssize(rest) * maxPixelsPerByte)
            throw std::runtime_error("this PNG is damaged: the file ends too soon");
        return {static_cast<int>(width), static_cast<int>(height)};
    }

    void convertToPixels() {
        constexpr bool alphaLast = std::endian::native == std::endian::little;
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xffff, alphaLast ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
        if (alphaLast)
            png_set_bgr(png);
        else
            png_set_swap_alpha(png);
    }

    void readRow(void* row) {
        guarded([&] { png_read_row(png, static_cast<png_bytep>(row), nullptr); });
    }

    template <class Sample>
    std::vector<Sample> readRows() {
        std::vector<Sample> samples(static_cast<std::size_t>(size.width) * size.height);
        for (int pass = 0; pass < passes; ++pass)
            for (int y = 0; y < size.height; ++y)
                readRow(&samples[y * size.width]);
        return samples;
    }

    Image readWhole() {
        return indexed ? Image(size, readRows<std::uint8_t>(), palette()) : Image(size, readRows<Pixel>());
    }

    template <class Sample>
    StripImage readStrips(std::optional<Pixel> transparent) {
        std::vector<Sample> row(size.width + 1);
        std::vector<std::uint8_t> packed(row.size() / 2);
        const std::function<const Sample*()> nextRow = [&] {
            readRow(staysPacked ? static_cast<void*>(packed.data()) : row.data());
            if (staysPacked)
                unpackNibbles(packed, row.data());
            return row.data();
        };
        return {size, nextRow, palette(), transparent};
    }

    std::vector<Pixel> palette() const {
        png_colorp entries = nullptr;
        png_bytep alphas = nullptr;
        int count = 0;
        int alphaCount = 0;
        png_get_PLTE(png, info, &entries, &count);
        png_get_tRNS(png, info, &alphas, &alphaCount, nullptr);
        std::vector<Pixel> colours(count);
        for (int i = 0; i < count; ++i)
            colours[i] = makePixel(entries[i].red, entries[i].green, entries[i].blue, i < alphaCount ? alphas[i] : 255);
        return colours;
    }

    std::string_view rest;
    std::string failure;
    png_structp png;
    png_infop info;
    Size size;
    bool indexed = false;
    bool staysPacked = false;
    int passes = 1;
};

std::string_view checkedSignature(std::string_view bytes) {
    if (bytes.starts_with("version https://git-lfs"))
        throw std::runtime_error("this is a Git LFS pointer, not a PNG: run `git lfs pull`");
    if (!bytes.starts_with("\x89PNG"))
        throw std::runtime_error(bytes.empty() ? "this file is empty" : "this file is not a PNG: save it as one");
    return bytes;
}

} // namespace

Image decodePng(std::string_view bytes) {
    return Decoder(checkedSignature(bytes)).decode();
}

StripImage decodePngToStrips(std::string_view bytes, std::optional<Pixel> transparent) {
    return Decoder(checkedSignature(bytes)).decodeToStrips(transparent);
}

std::string encodePng(const Image& image) {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = image.width();
    header.height = image.height();
    header.format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    const void* samples = image.pixels().data();
    if (image.indexed()) {
        header.format |= PNG_FORMAT_FLAG_COLORMAP;
        header.colormap_entries = image.palette().size();
        samples = image.indices().data();
    }
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, samples, 0, image.palette().data()) == 0)
        throw std::runtime_error(fmt::format("cannot make a PNG: {}", static_cast<const char*>(header.message)));
    bytes.resize(size);
    return bytes;
}

} // namespace scurry
