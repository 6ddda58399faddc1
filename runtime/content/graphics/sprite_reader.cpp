#include "runtime/content/graphics/sprite_reader.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/builtin_files.hpp"
#include "runtime/content/formats.hpp"
#include "runtime/content/graphics/load_graphics.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/content/ui/theme_reader.hpp"
#include "runtime/world/graphics/colour.hpp"

#include <fmt/core.h>

#include <set>

namespace scurry {
namespace {

constexpr int maxTicksPerFrame = 1'000'000;
constexpr Size walkaboutSheet{160, 20};

std::string withoutExtension(const std::string& path) {
    return path.substr(0, path.rfind('.'));
}

int usualFrameCount(SpriteType type, Size imageSize) {
    if (type == SpriteType::Plain && imageSize == walkaboutSheet)
        type = SpriteType::Walkabout;
    return type == SpriteType::Plain ? 1 : spriteTypes[static_cast<int>(type)].frames;
}

std::vector<Region> cutFrames(const Image& image, Size frame, int margin = 0, int spacing = 0) {
    std::vector<Region> frames;
    for (int y = margin; y + frame.height <= image.height(); y += frame.height + spacing)
        for (int x = margin; x + frame.width <= image.width() && frames.size() <= formats::mostSpriteFrames;
             x += frame.width + spacing)
            frames.push_back(image.region(Rect::at({x, y}, frame)));
    return frames;
}

void readFrames(SpriteSheet& sheet, SpriteType type, const Field& table, const Place& picture, Loader& loader) {
    const Image& image = *sheet.image;
    const Field size = table["frame_size"];
    const int margin = table["margin"].integer(0, 0, Image::maxSide);
    const int spacing = table["spacing"].integer(0, 0, Image::maxSide);
    const int usualCount = usualFrameCount(type, image.size());
    sheet.frameSize = size.size({std::max(image.width() / usualCount, 1), image.height()}, 1, Image::maxSide);
    sheet.frames = cutFrames(image, sheet.frameSize, margin, spacing);

    const bool packed = margin == 0 && spacing == 0;
    const bool ragged = image.width() % sheet.frameSize.width != 0 || image.height() % sheet.frameSize.height != 0;
    const std::string actual = fmt::format("{}x{}", image.width(), image.height());
    if (!size && image.width() % usualCount != 0)
        loader.error(picture, fmt::format("a picture of {} is not a row of {} frames: give its frame_size in a TOML "
                                          "file of the same name",
                                          actual, usualCount));
    else if (sheet.frames.empty() || (packed && ragged))
        loader.diagnostics.push_back({sheet.frames.empty() ? Severity::Error : Severity::Warning, size.place(),
                                      fmt::format("the picture is {}, which is not a whole number of {}x{} frames",
                                                  actual, sheet.frameSize.width, sheet.frameSize.height)});
    if (sheet.frames.size() > formats::mostSpriteFrames && !table["frame_count"])
        loader.error(picture, fmt::format("a sprite can have at most {} frames", formats::mostSpriteFrames));
    if (sheet.frames.empty())
        sheet.frames.emplace_back();
    const int count = std::min(static_cast<int>(sheet.frames.size()), formats::mostSpriteFrames);
    sheet.frames.resize(table["frame_count"].integer(count, 1, count));
}

std::vector<Animation::Step> readSteps(const Field& table, int frameCount) {
    std::vector<Animation::Step> steps;
    for (const Field& frame : table["frames"].required().items())
        steps.push_back({frame.integer(0, 0, frameCount - 1)});
    if (steps.empty()) {
        if (table["frames"])
            table["frames"].error("an animation needs at least one frame");
        return {Animation::Step{}};
    }
    const Field ticks = table["ticks"];
    const std::vector<Field> lengths = ticks.isList() ? ticks.items() : std::vector(steps.size(), ticks);
    if (lengths.size() != steps.size())
        ticks.error(fmt::format("give one number of ticks, or one for each of the {} frames", steps.size()));
    for (std::size_t i = 0; i < std::min(steps.size(), lengths.size()); ++i)
        steps[i].ticks = lengths[i].integer(1, 1, maxTicksPerFrame);
    return steps;
}

void readAnimations(SpriteSheet& sheet, const Field& section, Loader& loader) {
    const std::vector<Field> tables = section.entries();
    std::map<std::string, int> indexByName;
    std::vector<std::string_view> names;
    for (const Field& table : tables) {
        if (!indexByName.emplace(nameKey(table.key()), names.size()).second)
            table.error(fmt::format("this sprite already has an animation called '{}'", table.key()));
        names.push_back(table.key());
    }

    for (const Field& table : tables) {
        Animation animation{.name = loader.mention("anim", table.key(), table.place()),
                            .steps = readSteps(table, static_cast<int>(sheet.frames.size())),
                            .next = table["loop"].boolean(true) ? static_cast<int>(sheet.animations.size()) : -1,
                            .mirrored = table["mirror"].boolean(false)};
        if (const Field then = table["then"]) {
            const std::string name = then.text();
            if (const auto next = indexByName.find(nameKey(name)); next != indexByName.end()) {
                animation.next = next->second;
            } else if (then.isText()) {
                then.error(fmt::format("this sprite has no animation called '{}'", name));
                loader.suggest(name, names);
            }
        }
        loader.assets.graphics.animationNames.emplace(animation.name, table.key());
        sheet.animations.push_back(std::move(animation));
    }
}

void readTransparency(Image& image, const Field& field) {
    const int colour = readColour(field, -1);
    if (isDirectColour(colour)) {
        image.makeTransparent(colour);
    } else if (colour >= 0 && colour < std::ssize(image.palette())) {
        std::vector<Pixel> palette = image.palette();
        palette[colour] = withAlpha(palette[colour], 0);
        image = Image(image.size(), image.indices(), std::move(palette));
    } else if (colour != -1) {
        field.error("the picture has no such index: give its transparent colour as \"#rrggbb\"");
    }
}

SpriteSheet readSheet(Loader& loader, const std::string& path, SpriteType type) {
    std::optional<Image> image = loadImage(loader, path);
    if (!image)
        return {.image = std::make_shared<Image>(), .frames = {Region{}}};
    const Field table = loader.toml(withoutExtension(path) + ".toml");
    readTransparency(*image, table["transparent"]);
    SpriteSheet sheet{.image = std::make_shared<Image>(std::move(*image))};
    readFrames(sheet, type, table, loader.placeOf(path), loader);
    loader.spend(static_cast<std::int64_t>(sheet.frames.capacity() * sizeof(Region)), path);
    readAnimations(sheet, table["animations"], loader);
    sheet.defaultPalette = table["palette"].reference("pal");
    if (table["palette"] && !sheet.image->indexed())
        table["palette"].error("only an indexed PNG can be given a palette");
    return sheet;
}

// In a type's folder a file's number counts only within that type, so its `sprite:` constant is never pinned.
void loadTypedSheet(Loader& loader, const std::string& path, SpriteType type) {
    Graphics& graphics = loader.assets.graphics;
    const std::string_view typeName = spriteTypes[static_cast<int>(type)].name;
    const AssetFile file = loader.assetFile(fmt::format("{} sprite", typeName), path);
    const std::string name =
        file.id < AssetNames::firstHashed && file.name.find_first_not_of("0123456789") == std::string::npos
            ? fmt::format("{} {}", typeName, file.id)
            : file.name;
    const int id = loader.declare("sprite", name, loader.placeOf(path));
    graphics.sheets.add(id, name, readSheet(loader, path, type));
    graphics.sheetsByType[{type, file.id}] = id;
}

void loadFolder(Loader& loader, const std::string& folder, SpriteType type) {
    std::set<std::string> pictures;
    for (const std::string& path : loader.list(folder, {".png"})) {
        pictures.insert(foldCase(withoutExtension(path)));
        if (type != SpriteType::Plain) {
            loadTypedSheet(loader, path, type);
        } else {
            const AssetFile file = loader.assetFile("sprite", path);
            loader.assets.graphics.sheets.add(file.id, file.name, readSheet(loader, path, type));
        }
    }
    for (const std::string& path : loader.list(folder, {".toml"}))
        if (!pictures.contains(foldCase(withoutExtension(path))))
            loader.error(loader.placeOf(path), "there is no PNG file of the same name for this to describe");
}

void addBuiltinHero(Graphics& graphics) {
    // No constant can have this number.
    constexpr int id = AssetNames::lastHashed + 1;
    SpriteSheet sheet{.image = std::make_shared<Image>(decodePng(builtinFile("hero.png")))};
    sheet.frameSize = {walkaboutSheet.height, walkaboutSheet.height};
    sheet.frames = cutFrames(*sheet.image, sheet.frameSize);
    graphics.sheets.add(id, "built-in hero", std::move(sheet));
    graphics.sheetsByType[{SpriteType::Walkabout, 0}] = id;
}

} // namespace

void loadSprites(Loader& loader) {
    loadFolder(loader, "sprites", SpriteType::Plain);
    for (int type = 0; type < std::ssize(spriteTypes); ++type)
        loadFolder(loader, fmt::format("sprites/{}", spriteTypes[type].folder), static_cast<SpriteType>(type));
    if (!loader.assets.graphics.findSheet(SpriteType::Walkabout, 0))
        addBuiltinHero(loader.assets.graphics);
}

} // namespace scurry
