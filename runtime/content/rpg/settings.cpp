// Names, audio and game.toml.
#include "runtime/world/settings.hpp"
#include "lang/text/text.hpp"
#include "runtime/content/audio/audio_files.hpp"
#include "runtime/content/rpg/conversion.hpp"
#include "runtime/content/ui/theme_reader.hpp"
#include "runtime/world/graphics/screen.hpp"
#include "runtime/world/ui/theme.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

constexpr int lastNumber = 32'767;

// From .stt, which has the words of the OHRRPGCE's own screens.
void readStatNames(Conversion& game) {
    const auto word = [&](int index, const char* usual) {
        const Lump record = game.lumps[game.own("stt")].record(index, 11);
        return record ? std::string(record.part(1, record.byte(0)).bytes) : usual;
    };
    constexpr std::pair<int, const char*> stats[] = {{0, "HP"},    {1, "MP"},    {2, "Atk"},    {3, "Aim"},
                                                     {5, "Def"},   {6, "Dodge"}, {29, "Magic"}, {30, "Will"},
                                                     {8, "Speed"}, {7, "Ctr"},   {31, "MP~"},   {4, "Hits"}};
    for (int stat = 0; const auto& [index, usual] : stats)
        game.names["stat"][stat++] = word(index, usual);
    game.names["slot"][1] = word(38, "Weapon");
    for (int armour = 0; armour < 4; ++armour)
        game.names["slot"][2 + armour] = word(25 + armour, "Armor");
}

void convertRecordings(Conversion& game, const std::string& kind, std::string_view folder,
                       std::initializer_list<const char*> extensions) {
    std::set<int> numbers;
    for (const Lump& lump : game.lumps.all())
        if (lump.name.starts_with(kind) && lump.name.find_first_of("0123456789") == kind.size())
            numbers.insert(std::stoi(std::string(lump.name.substr(kind.size(), 5))));
    for (const int number : numbers) {
        for (const char* extension : extensions) {
            const Lump lump = game.lumps[fmt::format("{}{}{}", kind, number, extension)];
            if (!lump)
                continue;
            try {
                if (kind == "song")
                    checkSong(extension, lump.bytes);
                else
                    lengthOfSound(lump.bytes);
            } catch (const std::runtime_error& reason) {
                game.leaveOut(fmt::format("'{}': {}", lump.name, reason.what()));
                continue;
            }
            game.write(
                fmt::format("{}/{}{}", folder, game.declareFile(kind, number, game.names[kind][number]), extension),
                std::string(lump.bytes));
            break;
        }
    }
}

struct UiLook {
    std::map<int, int> colours;
    std::array<BoxStyle, ui::boxStyleCount> styles;
};

// Most of the colours that a game may be too old to have repeat an earlier one. The others take the theme's defaults.
void fillNewerColours(std::map<int, int>& colours) {
    constexpr std::pair<int, int> repeats[] = {{18, 5}, {19, 3},  {20, 4},  {21, 13}, {22, 1}, {23, 16},
                                               {24, 1}, {25, 2},  {26, 18}, {27, 4},  {28, 4}, {29, 6},
                                               {30, 6}, {31, 19}, {32, 19}, {33, 8},  {34, 8}, {35, 7},
                                               {36, 8}, {38, 13}, {39, 13}, {41, 13}, {42, 13}};
    for (const auto& [newer, earlier] : repeats)
        colours.try_emplace(newer, colours.at(earlier));
}

UiLook uiLookOf(const Conversion& game) {
    // What every game had before they could be edited.
    constexpr int oldColours[] = {0, 7, 8, 14, 15, 6, 7, 1, 2, 18, 21, 35, 37, 15, 240, 10, 14, 240};
    constexpr int oldCount = std::size(oldColours);
    const int palette = std::max(game.general.word(gen::masterPalette), 0);
    const Lump record = game.lumps["uicolors.bin"].record(palette, game.recordSize(Sized::UiColours));
    UiLook look;
    for (int i = 0; i < oldCount; ++i)
        look.colours[i] = record ? record.word(i) : oldColours[i];
    for (int i = 0; i < ui::boxStyleCount; ++i)
        look.styles[i] = record ? BoxStyle{record.word(oldCount + 2 * i), record.word(oldCount + 2 * i + 1),
                                           record.word(oldCount + 2 * ui::boxStyleCount + i) - 1}
                                : BoxStyle{18 + 16 * i, 28 + 16 * i};

    const ReloadNode newer = parseReload(game.lumps["general.reld"]);
    for (const ReloadNode& set : newer["uicolors"].all("forpalette")) {
        if (set.integer() != palette)
            continue;
        for (const ReloadNode& colour : set.all("uilook"))
            look.colours[colour.integer()] = colour["col"].integer();
        for (const ReloadNode& box : set.all("boxlook"))
            if (box.integer() >= 0 && box.integer() < ui::boxStyleCount)
                look.styles[box.integer()] = {box["bgcol"].integer(), box["edgecol"].integer(),
                                              std::max(box["border"].integer(), 0) - 1};
    }
    fillNewerColours(look.colours);
    return look;
}

void writeTheme(Conversion& game, TomlTable& theme) {
    const UiLook look = uiLookOf(game);
    for (const auto& [index, colour] : look.colours)
        if (index >= 0 && index < ui::colorCount)
            theme.table("colors").set(std::string(keyOfUiColour(index)), colour & 255);
    for (const BoxStyle& style : look.styles) {
        TomlTable& table = theme.append("styles");
        table.set("fill", style.fill & 255);
        table.set("edge", style.edge & 255);
        if (game.has("border", style.border))
            table.set("border", fmt::format("border {}", style.border));
    }
    theme.set("box_padding", 4);
    theme.set("pointers", false);
    game.refer(theme, "accept_sound", "sfx", game.general.word(173) - 1);
    game.refer(theme, "cancel_sound", "sfx", game.general.word(174) - 1);
    game.refer(theme, "cursor_sound", "sfx", game.general.word(175) - 1);
    game.refer(theme, "letter_sound", "sfx", game.general.word(176) - 1);
}

void writePreferences(const Conversion& game, TomlTable& table) {
    constexpr int bitsInUse = 112;
    constexpr int lastVersionWithBackdropOnTop = 17;
    const auto isOn = [&](auto preference) {
        const auto bit = static_cast<int>(preference);
        return bit < 16   ? game.general.bit(101, bit)
               : bit < 48 ? game.general.bit(177, bit - 16)
                          : game.general.bit(222, bit - 48);
    };
    std::vector<int> bits;
    for (int bit = 0; bit < bitsInUse; ++bit)
        if (isOn(bit))
            bits.push_back(bit);
    table.set("bits", bits);

    // These are on unless the file says otherwise.
    table.set("caterpillar", isOn(Preference::Caterpillar));
    table.set("extended_scancodes", isOn(Preference::ExtendedScancodes));
    table.set("recreate_map_slices", isOn(Preference::RecreateMapSlices));
    table.set("immediate_text_boxes", isOn(Preference::ImmediateTextBoxes));
    table.set("use_key_repeats", !isOn(Preference::NoUseKeyRepeat));
    table.set("backdrop_above_script_layer", game.general.word(gen::version) <= lastVersionWithBackdropOnTop, false);
}

void writeTriggers(Conversion& game, TomlTable& table) {
    for (const auto& [key, word] : {std::pair{"new_game", 41},
                                    {"load_game", 57},
                                    {"menu_key", 196},
                                    {"on_keypress", 215},
                                    {"each_step", 216},
                                    {"map_autorun", 219}})
        table.set(key, game.scriptOf(game.general.word(word)), "");

    // Without a trigger, Scurry would start any script that happens to be called `main`.
    std::vector<std::string> statements;
    if (!game.heroTagScript.empty())
        statements.push_back(game.heroTagScript);
    if (const int box = game.general.word(207); game.has("box", box))
        statements.push_back(fmt::format("show text box({})", box));
    const auto own = table.values.find("new_game");
    if (own != table.values.end() && statements.empty())
        return;
    std::string parameters;
    if (own != table.values.end()) {
        const std::string& script = std::get<std::string>(own->second);
        for (int i = 0; i < game.parameterCounts[nameKey(script)]; ++i)
            parameters += fmt::format("imported:argument {}, ", i);
        statements.push_back(fmt::format("{}({})", script, parameters.substr(0, parameters.rfind(','))));
    }
    table.set("new_game", game.addScript("new game", statements, parameters));
}

// The first holder of a name keeps it.
void writeNames(const NameList& names, TomlTable& table) {
    std::set<std::string> taken{""};
    for (const auto& [number, latin1] : names)
        if (const std::string name = plainText(latin1); taken.insert(nameKey(name)).second)
            table.set(name, number);
}

void countBattleData(Conversion& game) {
    const auto named = [&](const char* kind) {
        return static_cast<int>(
            std::ranges::count_if(game.names[kind], [](const auto& entry) { return !entry.second.empty(); }));
    };
    game.leaveOut("items", named("item"));
    game.leaveOut("shops", named("shop"));
    game.leaveOut("enemies for battles", named("enemy"));
    game.leaveOut("attacks for battles", named("atk"));
}

} // namespace

void readNames(Conversion& game) {
    const auto read = [&](const char* kind, const std::string& lump, int size, const auto& nameIn, int first = 0) {
        for (int number = first; const Lump record : game.lumps[lump].records(size))
            if (number <= lastNumber)
                game.names[kind][number++] = nameIn(record);
    };
    const auto wide = [](int word, int longest, int gap = 0) {
        return [=](Lump record) { return record.wideText(word, longest, gap); };
    };
    const auto narrow = [](int longest) { return [=](Lump record) { return record.text(0, longest); }; };
    read("tag", game.own("tmn"), 42, wide(0, 20));
    read("map", game.own("mn"), 80, [](Lump record) { return std::string(record.part(1, record.byte(0)).bytes); });
    read("song", "songdata.bin", game.recordSize(Sized::Songs), narrow(30));
    read("sfx", "sfxdata.bin", game.recordSize(Sized::Sounds), narrow(30));
    read("menu", "menus.bin", game.recordSize(Sized::Menus), narrow(20));
    read("hero", game.own("dt0"), game.recordSize(Sized::Heroes), wide(0, 16));
    read("enemy", game.own("dt1"), game.recordSize(Sized::Enemies), wide(0, 16));
    read("item", game.own("itm"), game.recordSize(Sized::Items), wide(0, 8));
    read("shop", game.own("sho"), 40, wide(0, 15));
    read("atk", game.own("dt6"), 80, wide(24, 10, 1), 1);
    readStatNames(game);
    const ReloadNode heroes = parseReload(game.lumps["heroes.reld"]);
    for (const ReloadNode& hero : heroes.all("hero"))
        game.names["hero"][hero.integer()] = hero["name"].text;

    const auto readLines = [&](const char* kind, const std::string& lump) {
        std::istringstream lines{std::string(game.lumps[lump].bytes)};
        std::string line;
        for (int number = 0; number <= lastNumber && std::getline(lines, line); ++number)
            game.names[kind].emplace(number, line.substr(0, 100));
    };
    readLines("song", game.own("sng"));
    readLines("sli", "slicelookup.txt");
    game.names["sli"].erase(0);
    game.names["tag"].erase(0);
    game.names["tag"].erase(1);
}

void convertAudio(Conversion& game) {
    convertRecordings(game, "song", "music", {".ogg", ".flac", ".mp3", ".mod", ".xm", ".s3m", ".it", ".mid"});
    convertRecordings(game, "sfx", "sounds", {".ogg", ".flac", ".mp3", ".wav"});
    for (const auto& [number, name] : game.names["song"])
        if (!game.has("song", number) &&
            (game.lumps[fmt::format("song{}.bam", number)] || game.lumps[game.own(std::to_string(number))]))
            game.leaveOut("songs in BAM format");
}

// Maps, text boxes and menus name each other, so all must be known before any is written.
void declareLinkedAssets(Conversion& game) {
    const int lastMap = game.general.word(gen::lastMap);
    game.lumps.require(game.own("map")).need(std::int64_t{lastMap} * game.recordSize(Sized::Maps) + 2);
    for (int map = 0; map <= lastMap; ++map)
        game.declare("map", map, game.names["map"][map]);

    // Box 0 is only the editor's template for new ones.
    const int boxes = std::min<int>(std::ssize(boxRecords(game)), lastNumber + 1);
    for (int box = 1; box < boxes; ++box)
        game.declare("box", box);

    game.declare("menu", 0, "main");
    for (const auto& [number, name] : game.names["menu"])
        if (number > 0)
            game.declare("menu", number, name);
}

void convertSettings(Conversion& game) {
    const Lump general = game.general;
    TomlTable& settings = game.settings;
    settings.set("version", formats::version);
    settings.set("title", plainText(game.lumps["browse.txt"].text(0, 38)), "");
    const auto side = [&](int word, int usual) {
        return general.word(word) < Screen::minSide ? usual : std::min(general.word(word), Screen::maxSide);
    };
    settings.set("resolution", std::vector{side(194, pageSize.width), side(195, pageSize.height)});
    settings.set("tick_milliseconds", game.tickMilliseconds());
    settings.set("walk_frame_ticks", std::clamp(general.word(229), 0, formats::mostWalkFrameTicks), 0);
    settings.set("script_errors", "log");

    TomlTable& start = settings.table("start");
    start.set("map", game.has("map", general.word(104)) ? general.word(104) : 0);
    start.set("position", std::vector{std::max(general.word(102), 0), std::max(general.word(103), 0)});
    if (const int hero = game.has(heroKind, general.word(206)) ? general.word(206) : 0; game.has(heroKind, hero))
        start.set("party", std::vector{hero});

    writeTriggers(game, settings.table("triggers"));
    writePreferences(game, settings.table("preferences"));
    writeTheme(game, settings.table("theme"));
    writeNames(game.names["tag"], settings.table("tags").table("numbered"));
    writeNames(game.names["sli"], settings.table("lookup_codes"));
    countBattleData(game);
}

} // namespace scurry::rpg
