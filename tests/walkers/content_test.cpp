#include "runtime/content/builtin_files.hpp"
#include "runtime/content/load_assets.hpp"
#include "runtime/world/world.hpp"
#include "tests/support/catch.hpp"

#include <fmt/core.h>

using namespace scurry;

namespace {

// The objects start on line 3.
std::string mapWith(std::string_view objects) {
    return fmt::format("<map orientation='orthogonal' width='16' height='10' tilewidth='20' tileheight='20'>\n"
                       "<objectgroup>\n{}\n</objectgroup></map>",
                       objects);
}

// Its properties are on the next line.
std::string object(std::string_view attributes, const std::map<std::string, std::string>& properties = {}) {
    std::string text = fmt::format("<object {}>\n<properties>", attributes);
    for (const auto& [name, value] : properties)
        text += fmt::format("<property name='{}' value='{}'/>", name, value);
    return text + "</properties></object>";
}

LoadedAssets load(std::map<std::string, std::string> contents) {
    return loadAssets(MemoryFiles(std::move(contents)), {});
}

void checkFault(std::map<std::string, std::string> contents, std::string_view place, std::string_view words) {
    std::string report;
    for (const Diagnostic& diagnostic : load(std::move(contents)).diagnostics)
        report += formatDiagnostic(diagnostic);
    INFO(report);
    CHECK(report.starts_with(place));
    CHECK(report.contains(words));
}

} // namespace

TEST_CASE("a door to nowhere is reported at its line") {
    const auto check = [](const std::map<std::string, std::string>& properties, auto place, auto words) {
        checkFault({{"maps/town.tmx", mapWith(object("id='1' type='door'", properties))},
                    {"maps/cave.tmx", mapWith(object("id='1' name='ladder'") + object("id='2' name='sky' y='-90'"))}},
                   place, words);
    };
    check({}, "maps/town.tmx:3", "leads nowhere");
    check({{"map", "cvae"}}, "maps/town.tmx:4", "cave");
    check({{"map", "cave"}}, "maps/town.tmx:3", "needs a 'to' property");
    check({{"map", "cave"}, {"to", "laddre"}}, "maps/town.tmx:4", "ladder");
    check({{"map", "cave"}, {"to", "sky"}}, "maps/town.tmx:3", "outside maps/cave.tmx");
}

TEST_CASE("a door that is only arrived at needs no destination") {
    const LoadedAssets loaded =
        load({{"maps/1-town.tmx", mapWith(object("id='1' type='door'", {{"to", "Way Out"}}) +
                                          object("id='2' type='door' name='way out' x='65'"))}});
    REQUIRE(loaded.diagnostics.empty());
    const std::vector<Door>& doors = loaded.assets->walkers.maps.at(1).doors;
    CHECK(doors.at(0).links.at(0).door == doors.at(1).id);
    CHECK(doors.at(0).links.at(0).tile == Point{3, 0});
}

TEST_CASE("under a lone script a door to another map stays shut") {
    const MemoryFiles files({{"town.tmx", mapWith(object("id='1' type='door'", {{"map", "cave"}}))}});
    const LoadedAssets loaded = loadAssets(files, {.loneScript = "main.hss", .map = "town.tmx"});
    CHECK(loaded.diagnostics.empty());
    CHECK(loaded.assets->walkers.maps.begin()->second.doors.at(0).links.empty());
}

TEST_CASE("faults in NPCs and heroes are reported at their lines") {
    const auto npc = [](std::string_view attributes, const std::map<std::string, std::string>& properties) {
        return mapWith(object(fmt::format("id='1' type='npc' {}", attributes), properties));
    };
    checkFault({{"npcs.toml", "[guard]\nmove = 'wonder'"}}, "npcs.toml:2", "wander");
    checkFault({{"npcs.toml", "[guard]\n\nsped = 2"}}, "npcs.toml:3", "speed");
    checkFault({{"npcs.toml", "[guard]\nbox = 'hello'"}}, "npcs.toml:2", "hello");
    checkFault({{"heroes.toml", "[ada]\nsprite = 4"}}, "heroes.toml:2", "no sprite");
    checkFault({{"npcs.toml", "[guard]"}, {"maps/a.tmx", npc("", {{"kind", "gaurd"}})}}, "maps/a.tmx:4", "guard");
    checkFault({{"maps/a.tmx", npc("", {{"scirpt", "hello"}})}}, "maps/a.tmx:4", "'script'");
    checkFault({{"maps/a.tmx", npc("x='900'", {})}}, "maps/a.tmx:3", "outside the map");
}

TEST_CASE("a tall NPC object stands on the tile under its feet") {
    const LoadedAssets loaded =
        load({{"maps/1-a.tmx", mapWith(object("id='1' type='npc' x='42' y='21' width='16' height='58'"))}});
    CHECK(loaded.assets->walkers.maps.at(1).npcs.at(0).position == Point{40, 60});
}

TEST_CASE("a game can start at a named spot") {
    const std::string map = mapWith(object("id='1' name='well' x='50' y='70'"));
    const LoadedAssets loaded = load({{"game.toml", "[start]\nposition = 'well'"}, {"maps/1-a.tmx", map}});
    CHECK(loaded.assets->walkers.maps.at(1).startTile == Point{2, 3});
    checkFault({{"game.toml", "[start]\nposition = 'wall'"}, {"maps/a.tmx", map}}, "game.toml:2", "well");
}

TEST_CASE("slips that no reader would notice are reported") {
    const std::string frog = "frog = { sprite = 0 }\n";
    checkFault({{"npcs.toml", frog}, {"maps/a.tmx", mapWith(object("id='1' type='frgo' x='0' y='0'"))}}, "maps/a.tmx:3",
               "did you mean 'frog'?");
    checkFault({{"npc.toml", frog}}, "npc.toml", "did you mean 'npcs.toml'?");
    checkFault({{"sprites/frog.JPG", ""}}, "sprites/frog.JPG", "only PNG");
    checkFault({{"maps/a.tmx", mapWith(object("id='1' name='start' x='-50' y='0'"))}}, "maps/a.tmx", "outside the map");
    checkFault({{"game.toml", "version = 1\n[start]\nposition = [16, 0]\n"}, {"maps/a.tmx", mapWith("")}},
               "game.toml:3", "outside the map, which is 16 by 10");
    checkFault({{"maps/a.tmx", mapWith("<properties><property name='over walker' value='true'/></properties>")}},
               "maps/a.tmx:3", "did you mean 'over_walkers'?");
}

TEST_CASE("the case of an outer folder's name does not matter") {
    const LoadedAssets loaded = load({{"Sprites/Walkabouts/7.png", std::string(builtinFile("hero.png"))}});
    CHECK(loaded.diagnostics.empty());
    CHECK(loaded.assets->graphics.findSheet(SpriteType::Walkabout, 7) != nullptr);
}

TEST_CASE("a hero cannot take a missing picture in a game without numbered walkabouts") {
    World world;
    world.assets = load({{"sprites/0-hero.png", std::string(builtinFile("hero.png"))}}).assets;
    REQUIRE(world.assets->graphics.sheetsByType.empty());
    Hero hero;
    CHECK_THROWS_WITH(setHeroLook(world, hero, HeroPicture::Walkabout, {99}), says("no walkabout sprite 99"));
}
