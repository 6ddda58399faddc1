// Palettes, the font, sprites and backdrops.
#include "runtime/content/rpg/conversion.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

constexpr int masterColours = 256;
constexpr int spriteColours = 16;
constexpr int lastSpriteNumber = 32'767;

// By SpriteType.
struct SpriteFormat {
    const char* lump;
    Size oldSize;
    int lastNumberWord; // In the .gen lump.
};

constexpr SpriteFormat spriteFormats[] = {
    {"heroes.rgfx", {32, 40}, 26},     {"enemies.rgfx", {34, 34}, 27},    {"enemies.rgfx", {50, 50}, 28},
    {"enemies.rgfx", {80, 80}, 29},    {"walkabouts.rgfx", {20, 20}, 30}, {"weapons.rgfx", {24, 24}, 31},
    {"attacks.rgfx", {50, 50}, 32},    {"boxborders.rgfx", {16, 16}, 83}, {"portraits.rgfx", {50, 50}, 84},
    {"backdrops.rgfx", pageSize, 100},
};

Picture swatches(int columns, int rows) {
    Picture picture{{columns, rows}, std::vector<std::uint8_t>(columns * rows)};
    std::iota(picture.indices.begin(), picture.indices.end(), 0);
    return picture;
}

std::vector<std::vector<Pixel>> masterPalettes(const Conversion& game) {
    std::vector<std::vector<Pixel>> palettes;
    const auto add = [&](const auto& level) {
        std::vector<Pixel>& palette = palettes.emplace_back();
        for (int i = 0; i < 3 * masterColours; i += 3)
            palette.push_back(makePixel(level(i), level(i + 1), level(i + 2)));
    };
    if (const Lump lump = game.lumps["palettes.bin"]) {
        if (lump.word(0) < 4 || lump.word(1) < 3 * masterColours)
            lump.fail("its header is wrong");
        lump.need(lump.word(0) + lump.word(1));
        for (const Lump record :
             Conversion::wholeRecords(lump.part(lump.word(0)), lump.word(1), game.general.word(79) + 1))
            add([&](int i) { return record.byte(i); });
    } else {
        const Lump levels = game.lumps.require(game.own("mas")).body();
        levels.need(6 * masterColours);
        add([&](int i) { return levels.word(i) == 0 ? 0 : (levels.word(i) & 63) * 4 + 3; });
    }
    return palettes;
}

Lump spritePalettes(const Conversion& game) {
    constexpr int signature = 4444;
    const Lump lump = game.lumps.require(game.own("pal"));
    return lump.word(0) == signature ? lump.part(spriteColours) : lump.body().part(0, 100 * spriteColours);
}

std::vector<Pixel> coloursOf(const Conversion& game, Lump indices) {
    std::vector<Pixel> colours(spriteColours);
    for (int i = 0; i < spriteColours; ++i)
        colours[i] = game.master[indices.byte(i)];
    return colours;
}

void convertFont(Conversion& game) {
    constexpr int side = 128;
    const Lump columns = game.lumps[game.own("fnt")].body();
    if (!columns)
        return;
    columns.need(side * side / 8);
    Picture sheet{{side, side}};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            sheet.indices.push_back(columns.byte(y / 8 * side + x) >> y % 8 & 1);
    // The reader takes this pixel of the space for the paper.
    sheet.indices[' ' / 16 * 8 * side] = 0;
    game.writePng("font.png", sheet, {opaqueBlack, opaqueWhite});
}

class SpriteWriter {
public:
    SpriteWriter(Conversion& game, SpriteType type)
        : game(game), type(type), index(static_cast<int>(type)), format(spriteFormats[index]) {}

    void convert() {
        if (const Lump lump = game.lumps[format.lump])
            convertRgfx(lump);
        else if (type == SpriteType::Backdrop)
            convertOldBackdrops();
        else
            convertOldSprites();
    }

private:
    int oldDefaultPalette(int number) const { return game.lumps[fmt::format("defpal{}.bin", index)].word(number); }

    void convertRgfx(Lump lump) {
        constexpr int keysPerType = 1'000'000;
        const ReloadNode root = parseReload(lump);
        std::map<int, const ReloadNode*> sets;
        for (const ReloadNode& set : root["spritesets"].all("spriteset"))
            sets[set.integer()] = &set;

        // The three sizes of enemy share a lump, with a table from their own numbers.
        if (type >= SpriteType::SmallEnemy && type <= SpriteType::LargeEnemy) {
            std::map<int, const ReloadNode*> ofType;
            for (const ReloadNode& key : root["backcompat_ids"].all("key"))
                if (auto set = sets.extract(key.integer() / keysPerType == index ? key["idx"].integer() : -1))
                    ofType[key.integer() % keysPerType] = set.mapped();
            sets = std::move(ofType);
        }
        for (const auto& [number, set] : sets) {
            const ReloadNode& frameset = (*set)["frameset"];
            const Size size{frameset["w"].integer(), frameset["h"].integer()};
            if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > Image::maxSide ||
                number < 0 || number > lastSpriteNumber)
                lump.fail(fmt::format("sprite {} is impossible", number));
            std::vector<std::string_view> frames;
            for (const ReloadNode& frame : frameset.all("frame"))
                frames.push_back(frame["image"].text);
            const auto isWhole = [&](std::string_view frame) { return std::ssize(frame) == size.width * size.height; };
            if (frames.empty() || !std::ranges::all_of(frames, isWhole))
                lump.fail(fmt::format("the frames of sprite {} are of the wrong size", number));
            write(number, size, frames, (*set)["defpal"].integer(oldDefaultPalette(number)));
        }
    }

    // Four bits a pixel, column by column.
    void convertOldSprites() {
        const auto [width, height] = format.oldSize;
        const int frameBytes = width * height / 2;
        const Lump lump = game.lumps[game.own(fmt::format("pt{}", index))];
        int number = 0;
        for (const Lump set : Conversion::wholeRecords(lump, frameBytes * spriteTypes[index].frames,
                                                       game.general.word(format.lastNumberWord))) {
            std::vector<std::string> frames;
            for (const Lump packed : set.records(frameBytes)) {
                std::string& frame = frames.emplace_back(width * height, '\0');
                for (int i = 0; i < width * height; ++i)
                    frame[i % height * width + i / height] =
                        static_cast<char>(packed.byte(i / 2) >> (i % 2 == 0 ? 4 : 0) & 15);
            }
            write(number, format.oldSize, {frames.begin(), frames.end()}, oldDefaultPalette(number));
            ++number;
        }
    }

    void convertOldBackdrops() {
        int number = 0;
        for (const Lump page : Conversion::wholeRecords(game.lumps[game.own("mxs")], pageSize.width * pageSize.height,
                                                        game.general.word(format.lastNumberWord))) {
            const std::vector<std::uint8_t> indices = decodePage(page).indices;
            write(number++, pageSize, {std::string(indices.begin(), indices.end())}, 0);
        }
    }

    void write(int number, Size frame, const std::vector<std::string_view>& frames, int palette) {
        const auto count = static_cast<int>(frames.size());
        const int columns = std::min(count, Image::maxSide / frame.width);
        const std::int64_t height = std::int64_t{frame.height} * ((count + columns - 1) / columns);
        if (count > formats::mostSpriteFrames || height > Image::maxSide ||
            height * columns * frame.width > Image::maxPixels)
            return game.leaveOut("sprites that are too large");
        if (type == SpriteType::Walkabout && count != spriteTypes[index].frames)
            game.leaveOut("walk cycles of walkabouts that do not have eight frames");

        const bool isBackdrop = type == SpriteType::Backdrop;
        Picture sheet{{columns * frame.width, static_cast<int>(height)}};
        sheet.indices.resize(sheet.size.width * height);
        for (int i = 0; i < count; ++i)
            for (int y = 0; y < frame.height; ++y)
                std::ranges::transform(
                    frames[i].substr(y * frame.width, frame.width),
                    &sheet.indices[(i / columns * frame.height + y) * sheet.size.width + i % columns * frame.width],
                    [&](unsigned char colour) { return isBackdrop ? colour : colour % spriteColours; });

        palette = game.has("pal", palette) ? palette : 0;
        std::vector<Pixel> colours =
            isBackdrop ? game.master : coloursOf(game, spritePalettes(game).record(palette, spriteColours));
        colours[0] = withAlpha(colours[0], 0);
        const std::string path = fmt::format("sprites/{}/{}", spriteTypes[index].folder, number);
        game.declare(kindOf(type), number);
        game.frameCounts[{kindOf(type), number}] = count;
        game.writePng(path + ".png", sheet, std::move(colours));

        TomlTable details;
        if (count != spriteTypes[index].frames || columns < count) {
            details.set("frame_size", std::vector{frame.width, frame.height});
            details.set("frame_count", count);
        }
        if (!isBackdrop)
            game.refer(details, "palette", "pal", palette);
        else if (std::ranges::contains(sheet.indices, 0))
            game.backdropsWithHoles[number] = std::move(sheet);
        if (!details.values.empty())
            game.write(path + ".toml", details.text());
    }

    Conversion& game;
    SpriteType type;
    int index;
    const SpriteFormat& format;
};

} // namespace

Picture decodePage(Lump page) {
    const auto [width, height] = pageSize;
    Picture picture{pageSize, std::vector<std::uint8_t>(width * height)};
    for (int i = 0; i < width * height; ++i)
        picture.indices[i] = page.byte(i % 4 * (width * height / 4) + i / 4);
    return picture;
}

void convertPalettes(Conversion& game) {
    const std::vector<std::vector<Pixel>> palettes = masterPalettes(game);
    const int count = static_cast<int>(palettes.size());
    const int first = std::clamp(game.general.word(gen::masterPalette), 0, count - 1);
    game.master = palettes[first];
    for (int i = 0; i < count; ++i)
        game.writePng(fmt::format("palettes/{}{}.png", i, i == first ? "-master" : ""), swatches(16, 16), palettes[i]);

    const Lump sprites = spritePalettes(game).part(0, (lastSpriteNumber + 1) * spriteColours);
    for (int number = 0; const Lump indices : sprites.records(spriteColours)) {
        game.declare("pal", number);
        game.writePng(fmt::format("palettes/sprites/{}.png", number++), swatches(spriteColours, 1),
                      coloursOf(game, indices));
    }
    convertFont(game);
}

void convertSprites(Conversion& game) {
    for (int type = 0; type < std::ssize(spriteTypes); ++type)
        SpriteWriter(game, static_cast<SpriteType>(type)).convert();
}

} // namespace scurry::rpg
