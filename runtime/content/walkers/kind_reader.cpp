#include "runtime/content/walkers/kind_reader.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/formats.hpp"

#include <fmt/core.h>

namespace scurry {

namespace {

// A number counts within the sprite's type, so it is not the value of a `sprite:` constant.
int readPicture(const Loader& loader, const Field& field, SpriteType type, int fallback) {
    if (!field.isInteger())
        return field.reference("sprite", fallback);
    const int number = field.integer(0);
    if (!loader.assets.graphics.findSheet(type, number))
        field.error(fmt::format("there is no sprite of that type with the number {}", number));
    return number;
}

HeroKind readHero(const Loader& loader, const Field& table) {
    const auto lookOf = [&](const char* picture, const char* palette, SpriteType type, int fallback) {
        return Look{readPicture(loader, table[picture], type, fallback), table[palette].reference("pal")};
    };
    return {toLatin1(table["name"].text(table.key())),
            {lookOf("battle_sprite", "battle_palette", SpriteType::Hero, 0),
             lookOf("sprite", "palette", SpriteType::Walkabout, 0),
             lookOf("portrait", "portrait_palette", SpriteType::Portrait, noPicture)}};
}

int readOneTimeFlag(const Field& field, int fallback, int ownFlag) {
    if (field.isBoolean())
        return field.boolean(false) ? ownFlag : 0;
    return field.integer(fallback, 0, AssetNames::firstHashed - 1);
}

} // namespace

int readZoneLimit(const Field& field, int fallback) {
    if (field.isInteger())
        return field.integer(fallback, -1, Zones::oneWayExit);
    return field.isText() && nameKey(field.text()) == "none" ? -1 : field.reference("zone", fallback);
}

PathRule readPathRule(const Field& field, PathRule fallback) {
    if (!field)
        return fallback;
    return field.boolean(false) ? PathRule::IgnoreNpcs : PathRule::AvoidNpcs;
}

NpcKind readNpcKind(Loader& loader, const Field& table, NpcKind kind, int ownFlag) {
    kind.picture = readPicture(loader, table["sprite"], SpriteType::Walkabout, kind.picture);
    kind.palette = table["palette"].reference("pal", kind.palette);
    kind.moveType = table["move"].choice(kind.moveType, formats::moveTypes);
    kind.speed = table["speed"].integer(kind.speed, 0, maxWalkSpeed);
    kind.pushType = table["push"].choice(kind.pushType, formats::pushTypes);
    kind.movementZone = readZoneLimit(table["keep_to"], kind.movementZone);
    kind.avoidanceZone = readZoneLimit(table["keep_out_of"], kind.avoidanceZone);
    kind.ignoresWalls = table["ignores_walls"].boolean(kind.ignoresWalls);
    kind.pathRule = readPathRule(table["paths_ignore_npcs"], kind.pathRule);

    kind.activation = table["activation"].choice(kind.activation, formats::activations);
    kind.facingRule = table["turn"].choice(kind.facingRule, formats::facingRules);
    kind.textBox = table["box"].reference("box", kind.textBox);
    if (const Field script = table["script"])
        kind.script = script.script();
    kind.scriptArgument = table["argument"].integer(kind.scriptArgument);
    kind.item = table["item"].integer(kind.item);
    kind.vehicle = table["vehicle"].integer(kind.vehicle);
    if (const Field tag = table["tag"])
        kind.condition1 = tag.condition();
    if (const Field tag = table["second_tag"])
        kind.condition2 = tag.condition();
    kind.oneTimeFlag = readOneTimeFlag(table["one_time"], kind.oneTimeFlag, ownFlag);
    return kind;
}

void loadHeroes(Loader& loader) {
    Assets& assets = loader.assets;
    for (const Field& table : loader.toml("heroes.toml").entries()) {
        const int id = loader.declare("hero", table);
        if (assets.heroes.entries().empty())
            assets.walkers.firstHero = id;
        assets.heroes.add(id, table.key(), readHero(loader, table));
    }
    if (assets.heroes.entries().empty())
        assets.heroes.add(0, "hero", {"Hero", {Look{}, Look{}, Look{noPicture}}});
}

void loadNpcKinds(Loader& loader) {
    Assets& assets = loader.assets;
    for (const Field& table : loader.toml("npcs.toml").entries()) {
        if (const Field map = table["map"]) {
            const int id = table["id"].required().integer(0, 0, AssetNames::firstHashed - 1);
            const NpcKind kind = readNpcKind(loader, table, {}, AssetNames::hash(table.key()));
            if (!assets.walkers.maps[map.reference("map")].npcKinds.emplace(id, kind).second)
                table.error(fmt::format("that map already has a kind of NPC with the number {}", id));
            continue;
        }
        Catalog<NpcKind>& pool = table["global"].boolean(false) ? assets.walkers.globalNpcKinds : assets.npcKinds;
        pool.add(loader.declare("npc", table), table.key(),
                 readNpcKind(loader, table, {}, AssetNames::hash(table.key())));
    }
    // A new OHRRPGCE map has one definition too.
    if (!loader.isFolder)
        assets.npcKinds.add(0, "npc", {.picture = 0});
}

} // namespace scurry
