#include "runtime/content/graphics/load_graphics.hpp"

#include "runtime/content/graphics/palette_reader.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/content/graphics/sprite_reader.hpp"
#include "runtime/content/loader.hpp"

namespace scurry {

std::optional<Image> loadImage(Loader& loader, const std::string& path) {
    try {
        if (const auto bytes = loader.readBytes(path)) {
            Image image = decodePng(*bytes);
            const std::int64_t pixelBytes = image.indexed() ? 1 : sizeof(Pixel);
            if (loader.spend(pixelBytes * image.width() * image.height(), path))
                return image;
        }
    } catch (const std::runtime_error& error) {
        loader.error(loader.placeOf(path), error.what());
    }
    return std::nullopt;
}

void loadGraphics(Loader& loader) {
    loadPalettes(loader);
    loadSprites(loader);
}

} // namespace scurry
