// What the steps of an import share. Every asset keeps its number, because scripts are full of them.
#pragma once

#include "runtime/content/formats.hpp"
#include "runtime/content/rpg/import.hpp"
#include "runtime/content/rpg/reload_format.hpp"
#include "runtime/content/rpg/toml_writer.hpp"
#include "runtime/world/graphics/sprite_sheet.hpp"

#include <set>

namespace scurry::rpg {

// The lumps whose records have grown over the years, numbered as binsize.bin lists them.
enum class Sized {
    Songs = 2,
    Sounds,
    Maps,
    Menus,
    MenuItems,
    UiColours,
    Boxes,
    Npcs,
    Heroes,
    Enemies,
    Items,
    TilePatterns,
    Triggers
};

// The bits of fixbits.bin that say that an old game's junk has been cleared.
enum class Fixed { NpcsFrom36 = 9, HeroPortraits = 10, General = 24 };

// Words of the .gen lump that several steps read.
namespace gen {
constexpr int lastMap = 0;
constexpr int masterPalette = 78;
constexpr int version = 95;
} // namespace gen

// In pixels. A tileset is a page of 16x10 tiles.
constexpr int tileSide = 20;
constexpr Size pageSize{320, 200};

struct Picture {
    Size size;
    std::vector<std::uint8_t> indices;
};

// The names that the editor shows, in Latin-1, by number.
using NameList = std::map<int, std::string>;

class Conversion {
public:
    Conversion(const std::filesystem::path& path, const ImportOptions& options);

    // The name of a lump that starts with the game's own prefix, and that of one of a map's lumps.
    std::string own(std::string_view extension) const { return prefix + '.' + std::string(extension); }
    std::string ofMap(int map, char letter) const;

    int recordSize(Sized lump) const;
    bool isFixed(Fixed junk) const { return lumps["fixbits.bin"].bit(0, static_cast<int>(junk)); }
    int tickMilliseconds() const;

    // The whole records of a lump. It is damaged if it stops in the middle of one of those that it should have.
    static std::vector<Lump> wholeRecords(Lump lump, int length, int expected);

    // Notes that an asset will exist, and gives it a name that is safe in any file and unique among its kind.
    std::string declare(const std::string& kind, int number, std::string_view latin1Name = {});

    // The same, as the start of a file's name.
    std::string declareFile(const std::string& kind, int number, std::string_view latin1Name = {});

    bool has(const std::string& kind, int number) const { return declared.contains({kind, number}); }

    // Sets a key to the number of an asset, if there is such an asset.
    void refer(TomlTable& table, const std::string& key, const std::string& kind, int number) const;

    // The name of the script that a trigger runs, or nothing.
    std::string scriptOf(int trigger);

    // Adds a script of the importer's own, for what the folder's formats cannot say, and returns its name.
    std::string addScript(const std::string& name, const std::vector<std::string>& statements,
                          std::string_view parameters = {});

    void write(const std::string& path, std::string bytes);
    void writePng(const std::string& path, const Picture& picture, std::vector<Pixel> palette);
    void leaveOut(const std::string& what, int count = 1);

    const ImportOptions& options;
    const Lumps lumps;
    const std::string prefix;
    Lump general;
    std::vector<Pixel> master;
    std::map<std::string, NameList> names;      // By the prefix of their constants.
    NameList triggers;                          // The scripts that can be run.
    std::vector<std::string> scriptFiles;       // Those that no other includes.
    std::map<std::string, int> parameterCounts; // By the nameKey of a script.
    std::string addedScripts;
    std::string heroTagScript; // Sets the tags that follow the party, if there are any.
    std::map<std::pair<std::string, int>, std::string> declared;
    std::map<std::pair<std::string, int>, int> frameCounts;
    std::map<int, int> heroPortraits;
    std::map<int, Picture> backdropsWithHoles; // Those that use colour 0.
    TomlTable settings;
    ImportedGame result;

private:
    std::set<std::pair<std::string, std::string>> takenNames;
    std::size_t bytesWritten = 0;
};

// The kind of asset that heroes are, since "hero" is a type of sprite.
constexpr const char* heroKind = "character";

// The kind of asset that sprites of a type are.
inline std::string kindOf(SpriteType type) {
    return std::string(spriteTypes[static_cast<int>(type)].name);
}

// UTF-8 without control characters, for names and titles.
std::string plainText(std::string_view latin1);

// UTF-8 that keeps the font's icons, but cannot break a line.
std::string shownText(std::string_view latin1);

// A 320x200 picture, stored as the four planes of VGA's mode X.
Picture decodePage(Lump page);

// The extra data of a slice or a zone.
std::vector<int> extraDataOf(Conversion& game, const ReloadNode& list);

// A name from a list of those that a number chooses among. A number out of range chooses the first.
inline std::string chosen(int number, const formats::Words& names) {
    return std::string(names[number >= 0 && number < std::ssize(names) ? number : 0]);
}

// A point of a rectangle. Each axis counts from 0 to 2.
std::string pointName(int x, int y);

// An index into the master palette, or a ui: colour.
int usableColour(int colour);
// The nearest box style.
int usableStyle(int style);

// The steps, in order.
void readNames(Conversion& game);
void convertScripts(Conversion& game);
void convertPalettes(Conversion& game);
void convertSprites(Conversion& game);
void convertTilesets(Conversion& game);
void convertAudio(Conversion& game);
void convertHeroes(Conversion& game);
void declareLinkedAssets(Conversion& game);
void convertMaps(Conversion& game);
void convertNpcs(Conversion& game);
void convertDialogue(Conversion& game);
void convertMenus(Conversion& game);
void convertCollections(Conversion& game);
void convertSettings(Conversion& game);
void writeMainScript(Conversion& game);

// What one step asks of another.
std::string constantsFile(const Conversion& game);
void writeTheme(Conversion& game, TomlTable& theme);
std::vector<Lump> boxRecords(const Conversion& game);
std::vector<Lump> npcRecords(const Conversion& game, int map); // Map -1 is the global pool.

} // namespace scurry::rpg
