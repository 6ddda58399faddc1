#include "runtime/content/rpg/tiled_writer.hpp"
#include "runtime/world/map/walls.hpp"

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

constexpr int columns = 16;
constexpr int sheetSide = columns * tileSide;
constexpr int plainTiles = 160;
constexpr int tilesPerPattern = 48;
constexpr int patternTilesetWord = 29;
constexpr int patternLengthWord = 30;

struct AnimationStep {
    int offset = 0;
    int ticks = 0;
};

// Plays a pattern's nine operations once. It goes on past the tests of tags, which Tiled's animations cannot make.
std::vector<AnimationStep> stepsOf(Conversion& game, Lump pattern) {
    enum Operation { End, Up, Down, Right, Left, Wait, IfTag };
    constexpr int operations = 9;
    std::vector<AnimationStep> steps;
    bool testsTags = pattern.word(1) != 0;
    int offset = 0;
    for (int i = 0; i < operations && pattern.word(2 + i) != End; ++i) {
        const int argument = pattern.word(2 + operations + i);
        switch (pattern.word(2 + i)) {
        case Up: offset -= argument * columns; break;
        case Down: offset += argument * columns; break;
        case Right: offset += argument; break;
        case Left: offset -= argument; break;
        case Wait:
            if (argument > 0)
                steps.push_back({offset, argument});
            break;
        case IfTag: testsTags = true; break;
        default: break;
        }
    }
    if (testsTags)
        game.leaveOut("tag conditions of tile animations");
    return steps.empty() ? std::vector<AnimationStep>{{0, 1}} : steps;
}

int cornerOf(int tile) {
    return (tile / columns * sheetSide + tile % columns) * tileSide;
}

pugi::xml_node startTileset(pugi::xml_document& document, const std::string& name, const std::string& file) {
    const pugi::xml_node root = addElement(document, "tileset",
                                           {{"version", "1.8"},
                                            {"name", name},
                                            {"tilewidth", tileSide},
                                            {"tileheight", tileSide},
                                            {"tilecount", tilesPerSet},
                                            {"columns", columns}});
    addElement(root, "image", {{"source", file + ".png"}, {"width", sheetSide}, {"height", sheetSide}});
    return root;
}

// Each tileset had two patterns of 48 tiles. Newer games have longer records, which give their tileset and length.
struct Pattern {
    Lump record;
    int length = tilesPerPattern;
};

std::map<int, std::vector<Pattern>> patternsByTileset(const Conversion& game) {
    const int size = game.recordSize(Sized::TilePatterns);
    const bool isNewer = size > 2 * patternLengthWord;
    std::map<int, std::vector<Pattern>> patterns;
    for (int index = 0; const Lump record : game.lumps[game.own("tap")].records(size)) {
        if (isNewer)
            patterns[record.word(patternTilesetWord)].push_back({record, record.word(patternLengthWord)});
        else
            patterns[index++ / 2].push_back({record});
    }
    return patterns;
}

void convertTileset(Conversion& game, int number, Lump page, std::vector<Pattern> patterns) {
    const std::string name = game.declare("tileset", number);
    const std::string file = std::to_string(number);
    Picture sheet = decodePage(page);
    sheet.size.height = sheetSide;
    sheet.indices.resize(sheetSide * sheetSide);

    pugi::xml_document document;
    const pugi::xml_node root = startTileset(document, name, file);
    patterns.resize(std::max<std::size_t>(patterns.size(), 2));
    for (int which = 0, id = plainTiles; which < std::ssize(patterns); ++which) {
        const Lump pattern = patterns[which].record;
        const std::vector<AnimationStep> steps = stepsOf(game, pattern);
        for (int i = 0; i < patterns[which].length && id < tilesPerSet; ++i, ++id) {
            const auto shown = [&](int offset) { return floorModulo(pattern.word(0) + i + offset, plainTiles); };
            for (int row = 0; row < tileSide * sheetSide; row += sheetSide)
                std::copy_n(&sheet.indices[cornerOf(shown(0)) + row], tileSide, &sheet.indices[cornerOf(id) + row]);
            const pugi::xml_node tile = addElement(root, "tile", {{"id", id}});
            if (which == 1)
                addProperty(tile, "animation pattern", 1);
            if (steps.front().offset != 0)
                addProperty(tile, "animation start", shown(0));
            const pugi::xml_node animation = addElement(tile, "animation");
            for (const auto [offset, ticks] : steps)
                addElement(animation, "frame",
                           {{"tileid", shown(offset)}, {"duration", ticks * game.tickMilliseconds()}});
        }
    }
    std::vector<Pixel> colours = game.master;
    colours[0] = withAlpha(colours[0], 0);
    game.writePng("tilesets/" + file + ".png", sheet, std::move(colours));
    game.write("tilesets/" + file + ".tsx", textOf(document));
}

// Each wall is a bar along its side, and each other bit a square in the middle.
void writeWallTileset(Conversion& game) {
    constexpr std::pair<int, Rect> marks[] = {
        {walls::north, {0, 0, 20, 2}}, {walls::east, {18, 0, 2, 20}},     {walls::south, {0, 18, 20, 2}},
        {walls::west, {0, 0, 2, 20}},  {walls::vehicleA, {5, 5, 4, 4}},   {walls::vehicleB, {11, 5, 4, 4}},
        {walls::harm, {5, 11, 4, 4}},  {walls::overhead, {11, 11, 4, 4}},
    };
    Picture sheet{{sheetSide, sheetSide}, std::vector<std::uint8_t>(sheetSide * sheetSide)};
    pugi::xml_document document;
    const pugi::xml_node root = startTileset(document, wallTileset, wallTileset);
    for (int bits = 0; bits < tilesPerSet; ++bits) {
        addProperty(addElement(root, "tile", {{"id", bits}}), "walls", bits);
        for (int colour = 1; const auto& [bit, area] : marks) {
            for (int y = area.y; (bits & bit) != 0 && y < area.bottom(); ++y)
                std::fill_n(&sheet.indices[cornerOf(bits) + y * sheetSide + area.x], area.width, colour);
            ++colour;
        }
    }
    constexpr Pixel wall = 0xffffe040;
    game.writePng(fmt::format("tilesets/{}.png", wallTileset), sheet,
                  {0, wall, wall, wall, wall, 0xff40c0ff, 0xff40e060, 0xffff4040, 0xffe060ff});
    game.write(fmt::format("tilesets/{}.tsx", wallTileset), textOf(document));
}

} // namespace

void convertTilesets(Conversion& game) {
    constexpr int pageBytes = pageSize.width * pageSize.height;
    const Lump pages = game.lumps.require(game.own("til"));
    pages.need(pageBytes);
    std::map<int, std::vector<Pattern>> patterns = patternsByTileset(game);
    for (int number = 0; const Lump page : Conversion::wholeRecords(pages, pageBytes, game.general.word(33) + 1)) {
        convertTileset(game, number, page, patterns[number]);
        ++number;
    }
    writeWallTileset(game);
}

} // namespace scurry::rpg
