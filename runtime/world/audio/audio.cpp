#include "runtime/world/audio/audio.hpp"

#include "runtime/world/world.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace scurry {
namespace {

auto* voiceOf(auto& audio, int sound) {
    const auto found =
        std::ranges::find_if(audio.voices, [&](const Voice& voice) { return voice.busy() && voice.sound == sound; });
    return found == audio.voices.end() ? nullptr : &*found;
}

// The voice that has been free the longest, or else the oldest sound, with loops the last to be taken.
Voice& voiceToReuse(Audio& audio) {
    return *std::ranges::min_element(audio.voices, {}, [](const Voice& voice) {
        return std::tuple(voice.busy(), voice.busy() && voice.loops, voice.serial);
    });
}

} // namespace

int checkedSong(const World& world, int song) {
    if (song != noSong)
        world.assets->songs.at(song);
    return song;
}

int songOrSilence(const World& world, int song) {
    return world.assets->songs.find(song) ? song : noSong;
}

void playSong(World& world, int song) {
    checkedSong(world, song);
    Audio& audio = world.audio;
    audio.queuedSong.reset();
    if (song != audio.song)
        ++audio.songSerial;
    audio.song = song;
}

void queueMapSong(World& world, int song) {
    if (world.suspended.mapMusic)
        return;
    world.audio.queuedSong = songOrSilence(world, song);
    world.audio.queueTicks = 1;
}

void playSound(World& world, int sound, bool loop, bool restart) {
    const std::int64_t length = world.assets->sounds.at(sound).microseconds;
    Audio& audio = world.audio;
    Voice* voice = voiceOf(audio, sound);
    if (voice && !restart)
        voice->state = Voice::State::Playing;
    else
        (voice ? *voice : voiceToReuse(audio)) =
            Voice{Voice::State::Playing, sound, loop, length, ++audio.soundsStarted};
    audio.sounding = true;
}

void pauseSound(World& world, int sound) {
    world.assets->sounds.at(sound);
    if (Voice* voice = voiceOf(world.audio, sound))
        voice->state = Voice::State::Paused;
}

void stopSound(World& world, int sound) {
    world.assets->sounds.at(sound);
    if (Voice* voice = voiceOf(world.audio, sound))
        voice->state = Voice::State::Stopped;
}

bool soundIsPlaying(const World& world, int sound) {
    world.assets->sounds.at(sound);
    const Voice* voice = voiceOf(world.audio, sound);
    return voice && voice->state == Voice::State::Playing;
}

void advanceAudio(World& world, int tickMicroseconds) {
    Audio& audio = world.audio;
    if (audio.queuedSong && audio.queueTicks-- <= 0)
        playSong(world, *audio.queuedSong);

    if (!std::exchange(audio.sounding, false))
        return;
    for (Voice& voice : audio.voices) {
        if (voice.state != Voice::State::Playing || voice.loops)
            continue;
        voice.microsecondsLeft -= tickMicroseconds;
        if (voice.microsecondsLeft <= 0)
            voice.state = Voice::State::Finished;
        else
            audio.sounding = true;
    }
}

void restoreAudio(World& world) {
    Audio& audio = world.audio;
    audio.song = songOrSilence(world, audio.currentSong());
    audio.queuedSong.reset();
    audio.victorySong = songOrSilence(world, audio.victorySong);
    audio.musicVolume = std::clamp(audio.musicVolume, 0, Audio::fullVolume);
    audio.soundVolume = std::clamp(audio.soundVolume, 0, Audio::fullVolume);

    // Loops are part of the scene, but a sound that happened to be playing would be heard from its start.
    for (Voice& voice : audio.voices) {
        if (voice.busy() && voice.loops && world.assets->sounds.find(voice.sound))
            voice.serial = ++audio.soundsStarted;
        else
            voice = {};
    }
}

} // namespace scurry
