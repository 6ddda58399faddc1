#include "runtime/content/graphics/palette_reader.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/graphics/load_graphics.hpp"
#include "runtime/content/loader.hpp"

namespace scurry {
namespace {

std::vector<Pixel> coloursIn(Loader& loader, const std::string& path) {
    const std::optional<Image> image = loadImage(loader, path);
    if (!image)
        return {};
    const std::vector<Pixel>& colours = image->indexed() ? image->palette() : image->pixels();
    if (colours.size() <= paletteSize)
        return colours;
    loader.error(loader.placeOf(path),
                 "a palette must be an indexed PNG, or have one pixel for each of up to 256 colours");
    return {};
}

} // namespace

void loadPalettes(Loader& loader) {
    Graphics& graphics = loader.assets.graphics;
    for (const AssetFile& file : loader.assetFiles("palette", "palettes", {".png"})) {
        Palette& palette = graphics.masterPalettes.add(file.id, file.name, builtinPalette());
        std::ranges::transform(coloursIn(loader, file.path), palette.begin(),
                               [](Pixel colour) { return colour | opaqueBlack; });
        if (nameKey(file.name) == "master")
            graphics.master = palette;
    }
    if (!graphics.masterPalettes.find(0))
        graphics.masterPalettes.add(0, "master", graphics.master);

    for (const AssetFile& file : loader.assetFiles("pal", "palettes/sprites", {".png"})) {
        SpritePalette& palette = graphics.spritePalettes.add(file.id, file.name, {});
        for (const Pixel colour : coloursIn(loader, file.path))
            palette.entries.push_back({colour, nearestIndex(graphics.master, colour)});
    }
}

} // namespace scurry
