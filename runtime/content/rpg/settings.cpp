// game.toml, apart from its theme.
#include "runtime/world/settings.hpp"
#include "lang/text/text.hpp"
#include "runtime/content/rpg/conversion.hpp"
#include "runtime/world/graphics/screen.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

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
