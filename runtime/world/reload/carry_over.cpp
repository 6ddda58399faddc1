#include "runtime/world/reload/carry_over.hpp"

#include "runtime/world/reload/parts.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/walkers/steps.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

void carryOverSettings(World& world, const Settings& before) {
    const Settings& after = world.assets->settings;
    Session& session = world.session;
    if (before.tickMicroseconds != after.tickMicroseconds)
        session.changedTickMicroseconds.reset();
    if (before.scripts.loadGame != after.scripts.loadGame)
        session.changedLoadScript.reset();
    std::erase_if(session.changedPreferences, [&](const auto& change) {
        return before.preferences.bits[change.first] != after.preferences.bits[change.first];
    });
    applySettings(world);

    if (takeEdit(world.screen.size, before.resolution, after.resolution))
        restoreInput(world);
    if (constexpr Preference above = Preference::BackdropAboveScriptLayer;
        before.preferences[above] != after.preferences[above])
        world.slices.attach(world.slices[handleOf(Layer::Backdrop)], world.slices[handleOf(Layer::Root)],
                            handleOf(after.preferences[above] ? Layer::TextBox : Layer::Script));
}

// An index that scripts have only darkened or greyed gets the same done to its new colour.
void carryOverPalette(PaletteEdits& edits, const Palette& before, const Palette& after) {
    auto recolour = [&](const char*, auto& entries) {
        for (int index = 0; index < std::ssize(entries); ++index)
            entries[index].colour = static_cast<int>(withAlpha(edits.apply(before, index, after[index]), 0));
    };
    edits.fields(recolour);
}

void carryOverColours(World& world, const Assets& before) {
    const Assets& after = *world.assets;
    for (PaletteEdits* edits : {&world.screen.edits, &world.screen.shown, &world.screen.fadingFrom})
        carryOverPalette(*edits, before.graphics.master, after.graphics.master);
    std::erase_if(world.theme.colours, [&](const auto& change) {
        const int index = -change.first - 1;
        return isUiColour(change.first) && before.ui.theme.colours[index] != after.ui.theme.colours[index];
    });
}

void carryOverAudio(World& world, const Assets& before) {
    const Assets& after = *world.assets;
    Audio& audio = world.audio;
    const auto forgetIfGone = [&](int& song) { song = songOrSilence(world, song); };
    forgetIfGone(audio.song);
    forgetIfGone(audio.victorySong);
    for (std::optional<int>* song : {&audio.queuedSong, &world.textBox.songBefore})
        if (*song)
            forgetIfGone(**song);
    for (Voice& voice : audio.voices)
        if (!after.sounds.find(voice.sound))
            voice.state = Voice::State::Stopped;

    const int music = world.map.data->settings.music;
    if (music != before.maps.at(world.map.id).settings.music && music != MapSettings::sameMusic)
        queueMapSong(world, music);
}

// Content names a script by a key, which is gone once no file names that script.
void forgetLostScripts(World& world, const Assets& before) {
    std::erase_if(world.triggers, [&](const Trigger& trigger) {
        return before.scriptNames.contains(trigger.script) && !world.assets->scriptNames.contains(trigger.script);
    });
}

} // namespace

World carryOver(World world, std::shared_ptr<const Assets> edited) {
    if (edited == world.assets)
        return world;
    if (!edited->maps.find(world.map.id))
        throw RuleError(fmt::format("the hero is on the map '{}', which the game no longer has",
                                    world.assets->maps.nameOf(world.map.id)));

    const std::shared_ptr<const Assets> before = std::exchange(world.assets, std::move(edited));
    const Size screen = world.screen.size;
    const Size map = world.map.pixelSize();
    carryOverSettings(world, before->settings);
    carryOverColours(world, *before);
    carryOverSlices(world, *before);
    carryOverMaps(world, *before);
    carryOverWalkers(world, *before);
    carryOverTextBox(world, *before);
    carryOverMenus(world, *before);
    carryOverAudio(world, *before);
    forgetLostScripts(world, *before);

    // A paused game is drawn before it has another tick.
    if (world.screen.size != screen || world.map.pixelSize() != map)
        restoreCamera(world);
    updateWalkerSlices(world);
    return world;
}

} // namespace scurry
