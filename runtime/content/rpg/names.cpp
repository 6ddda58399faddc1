// The names that a game gives its things.
#include "runtime/content/rpg/conversion.hpp"

#include <algorithm>
#include <sstream>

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

} // namespace scurry::rpg
