#include "runtime/content/settings_reader.hpp"

#include "runtime/content/formats.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/world/graphics/screen.hpp"
#include "runtime/world/session.hpp"

#include <cmath>

#include <fmt/format.h>

namespace scurry {
namespace {

struct NamedPreference {
    std::string_view key;
    Preference bit;
    bool inverted = false;
};

constexpr NamedPreference namedPreferences[] = {
    {"caterpillar", Preference::Caterpillar},
    {"double_triggers", Preference::DoubleTriggers},
    {"extended_scancodes", Preference::ExtendedScancodes},
    {"recreate_map_slices", Preference::RecreateMapSlices},
    {"skipped_waits", Preference::SkippedWaits},
    {"immediate_text_boxes", Preference::ImmediateTextBoxes},
    {"backdrop_above_script_layer", Preference::BackdropAboveScriptLayer},
    {"keep_music_on_load", Preference::KeepMusicOnLoad},
    {"constant_caterpillar_length", Preference::ConstantCaterpillarLength},
    {"heroes_walk_in_place", Preference::HeroesWalkInPlace},
    {"gamepad_as_keys", Preference::NoGamepadAsKeys, true},
    {"stick_as_directions", Preference::NoStickAsDirections, true},
    {"fixed_direction_priority", Preference::FixedDirectionPriority},
    {"use_key_repeats", Preference::NoUseKeyRepeat, true},
};

void readPreferences(const Field& table, Preferences& preferences) {
    for (const Field& bit : table["bits"].items())
        preferences.bits[bit.integer(0, 0, Preferences::count - 1)] = true;
    for (const auto& [key, bit, inverted] : namedPreferences)
        preferences[bit] = table[key].boolean(preferences[bit] != inverted) != inverted;
}

int readTickLength(const Field& game, int fallback) {
    const Field rate = game["ticks_per_second"];
    const Field length = game["tick_milliseconds"];
    if (rate && length)
        length.error("give either 'ticks_per_second' or 'tick_milliseconds', not both");
    const double microseconds = rate ? 1e6 / rate.number(60, 1e3 / Session::longestTick, 1e3 / Session::shortestTick)
                                     : 1e3 * length.number(fallback / 1e3, Session::shortestTick, Session::longestTick);
    return static_cast<int>(std::lround(microseconds));
}

void readStart(const Field& table, Start& start) {
    if (const Field map = table["map"])
        start.map = map.reference("map");
    if (const Field position = table["position"]; position.isText())
        start.spot = position.text();
    else if (position)
        start.tile = position.point({}, 0);
    start.direction = table["direction"].direction(start.direction);
    for (const Field& hero : table["party"].items())
        start.party.push_back(hero.reference("hero"));
}

void readTriggers(const Field& table, GameScripts& scripts) {
    scripts.newGame = table["new_game"].script();
    scripts.loadGame = table["load_game"].script();
    scripts.menuKey = table["menu_key"].script();
    scripts.mapAutorun = table["map_autorun"].script();
    scripts.eachStep = table["each_step"].script();
    scripts.onKeypress = table["on_keypress"].script();
}

void readTags(Loader& loader, const Field& table) {
    for (const Field& name : table["names"].items())
        loader.declare("tag", name.text(), name.place());
    for (const Field& tag : table["numbered"].entries())
        loader.declare("tag", tag.key(), tag.place(), tag.integer(2, 2, AssetNames::firstHashed - 1));
}

} // namespace

void loadSettings(Loader& loader) {
    const Field game = loader.gameToml();
    Settings& settings = loader.assets.settings;

    if (const Field version = game["version"]; version.integer(formats::version, 1) > formats::version)
        version.error(fmt::format("this game needs a newer Scurry: this one reads version {}", formats::version));
    settings.title = game["title"].text(settings.title);
    if (constexpr std::size_t longestTitle = 1000; settings.title.size() > longestTitle)
        game["title"].error(fmt::format("a title can have at most {} bytes", longestTitle));
    settings.id = game["id"].text(game["title"] ? settings.title : "");
    settings.resolution = game["resolution"].size(settings.resolution, Screen::minSide, Screen::maxSide);
    settings.tickMicroseconds = readTickLength(game, settings.tickMicroseconds);
    settings.heroSpeed = game["hero_speed"].integer(settings.heroSpeed, 0, maxWalkSpeed);
    settings.walkFrameTicks = game["walk_frame_ticks"].integer(settings.walkFrameTicks, 1, formats::mostWalkFrameTicks);
    settings.onlyLogErrors = game["script_errors"].choice(false, {"stop", "log"});
    if (const Field script = game["main_script"])
        settings.mainScript = loader.find("", script.text(), script.place()).value_or("");
    else if (loader.isFolder)
        settings.mainScript = loader.findOptional("scripts/main.hss").value_or("");

    readTags(loader, game["tags"]);
    readStart(game["start"], settings.start);
    readTriggers(game["triggers"], settings.scripts);
    readPreferences(game["preferences"], settings.preferences);
}

} // namespace scurry
