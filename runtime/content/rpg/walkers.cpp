// Heroes and the definitions of NPCs.
#include "runtime/content/rpg/conversion.hpp"
#include "runtime/world/map/zones.hpp"
#include "runtime/world/walkers/kinds.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

constexpr int lastHero = 32'767;

struct HeroRecord {
    Look walkabout;
    Look battle;
    Look portrait{noPicture};
    std::array<int, 4> tags{}; // On while the hero is in the party, alive, the leader and active.
};

void setLook(const Conversion& game, TomlTable& table, const char* pictureKey, const char* paletteKey, SpriteType type,
             Look look) {
    game.refer(table, pictureKey, kindOf(type), look.picture);
    game.refer(table, paletteKey, "pal", look.palette);
}

std::map<int, HeroRecord> heroRecords(const Conversion& game) {
    std::map<int, HeroRecord> heroes;
    for (int id = 0; const Lump old : game.lumps[game.own("dt0")].records(game.recordSize(Sized::Heroes))) {
        HeroRecord& record = heroes[id++] = {{old.word(19), old.word(20)}, {old.word(17), old.word(18)}};
        record.tags = {old.word(292), old.word(293), old.word(294), old.word(295)};
        if (game.isFixed(Fixed::HeroPortraits))
            record.portrait = {old.word(239), old.word(287)};
    }
    const ReloadNode newer = parseReload(game.lumps["heroes.reld"]);
    for (const ReloadNode& hero : newer.all("hero")) {
        const auto look = [&](std::string_view which) {
            const ReloadNode& sprite = hero["appearance"][which];
            return Look{sprite["pic"].integer(), sprite["pal"].integer(-1)};
        };
        const auto tag = [&](std::string_view which) { return hero["tags"][which].integer(); };
        heroes[hero.integer()] = {look("walkabout"),
                                  look("battle"),
                                  look("portrait"),
                                  {tag("have_hero"), tag("is_alive"), tag("is_leader"), tag("is_active")}};
    }
    return heroes;
}

void describeNpc(Conversion& game, TomlTable& table, Lump npc) {
    const auto setChoice = [&](const char* key, int word, const formats::Words& names) {
        table.set(key, chosen(npc.word(word), names), chosen(0, names));
    };
    setLook(game, table, "sprite", "palette", SpriteType::Walkabout, {npc.word(0), npc.word(1)});
    setChoice("move", 2, formats::moveTypes);
    // A speed of 10 is stored as 3.
    table.set("speed", npc.word(3) == 3 ? 10 : std::clamp(npc.word(3), 0, maxWalkSpeed), defaultWalkSpeed);
    if (npc.word(4) > 0)
        game.refer(table, "box", "box", npc.word(4));
    setChoice("turn", 5, formats::facingRules);
    table.set("item", npc.word(6), 0);
    setChoice("push", 7, formats::pushTypes);
    setChoice("activation", 8, formats::activations);
    table.set("tag", npc.word(9), 0);
    table.set("second_tag", npc.word(10), 0);
    table.set("one_time", std::max(npc.word(11), 0), 0);
    table.set("script", game.scriptOf(npc.word(12)), "");
    table.set("argument", npc.word(13), 0);
    table.set("vehicle", npc.word(14), 0);
    table.set("keep_to", std::clamp(npc.word(15), -1, Zones::oneWayExit), 0);
    table.set("keep_out_of", std::clamp(npc.word(16), -1, Zones::oneWayExit), 0);
    table.set("ignores_walls", npc.word(17) != 0, false);
    if (npc.word(18) != 0)
        table.set("paths_ignore_npcs", npc.word(18) == static_cast<int>(PathRule::IgnoreNpcs));
    if (npc.word(14) > 0)
        game.leaveOut("vehicles");
}

} // namespace

void convertHeroes(Conversion& game) {
    TomlTable heroes;
    std::map<int, std::string> testsByTag;
    for (const auto& [id, record] : heroRecords(game)) {
        if (id < 0 || id > lastHero)
            continue;
        const std::string& name = game.names["hero"][id];
        TomlTable& table = heroes.table(game.declare(heroKind, id, name));
        table.set("id", id);
        table.set("name", shownText(name));
        setLook(game, table, "sprite", "palette", SpriteType::Walkabout, record.walkabout);
        setLook(game, table, "battle_sprite", "battle_palette", SpriteType::Hero, record.battle);
        setLook(game, table, "portrait", "portrait_palette", SpriteType::Portrait, record.portrait);
        game.heroPortraits[id] = record.portrait.picture;
        const std::string inParty = fmt::format("find hero({}) >= 0", id);
        const std::string tests[] = {inParty, inParty, fmt::format("hero by rank(0) == {}", id),
                                     fmt::format("rank in caterpillar({}) >= 0", id)};
        for (std::size_t i = 0; i < record.tags.size(); ++i)
            if (record.tags[i] > 1)
                testsByTag[record.tags[i]] += " || " + tests[i];
    }
    std::vector<std::string> statements;
    statements.reserve(testsByTag.size());
    for (const auto& [tag, tests] : testsByTag)
        statements.push_back(fmt::format("set tag({}, {})", tag, tests.substr(tests.find_first_not_of(" |"))));
    if (!statements.empty())
        game.heroTagScript = game.addScript("update hero tags", statements);
    game.write("heroes.toml", heroes.text());
}

std::vector<Lump> npcRecords(const Conversion& game, int map) {
    const int size = game.recordSize(Sized::Npcs);
    const std::size_t most = game.isFixed(Fixed::NpcsFrom36) ? 32'767 : 36;
    const Lump lump = game.lumps[map < 0 ? "globalnpcs1.n" : game.ofMap(map, 'n')].body();
    return Conversion::wholeRecords(lump.part(0, most * size), size, 0);
}

void convertNpcs(Conversion& game) {
    TomlTable kinds;
    for (int map = -1; map < 0 || game.has("map", map); ++map) {
        for (int id = 0; const Lump npc : npcRecords(game, map)) {
            TomlTable& table =
                kinds.table(map < 0 ? fmt::format("global_{}", id) : fmt::format("map_{:03}_npc_{:03}", map, id));
            table.set("id", id++);
            table.set("global", map < 0, false);
            game.refer(table, "map", "map", map);
            describeNpc(game, table, npc);
        }
    }
    game.write("npcs.toml", kinds.text());
}

} // namespace scurry::rpg
