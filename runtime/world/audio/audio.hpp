// What should be heard. Time is counted in ticks, so a game runs the same with no audio device; a mixer only follows.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace scurry {

struct World;

constexpr int noSong = -1;

// One channel of the mixer.
struct Voice {
    // A mixer cuts off a stopped sound, but lets a finished one play out what its buffers still hold.
    enum class State { Stopped, Playing, Paused, Finished };

    bool busy() const { return state == State::Playing || state == State::Paused; }

    State state = State::Stopped;
    int sound = 0;
    bool loops = false;
    std::int64_t microsecondsLeft = 0;
    std::int64_t serial = 0; // Differs each time that a sound is started.

    void fields(auto& visit) {
        visit("state", state);
        visit("sound", sound);
        visit("loops", loops);
    }
};

struct Audio {
    static constexpr int voiceCount = 16;
    static constexpr int fullVolume = 255;

    // A song that is about to start counts, so that a map's autorun script sees the map's music.
    int currentSong() const { return queuedSong.value_or(song); }

    int song = noSong;
    std::int64_t songSerial = 0;
    std::optional<int> queuedSong;
    int queueTicks = 0;
    int victorySong = noSong;
    int musicVolume = fullVolume * 3 / 4;
    int soundVolume = fullVolume * 3 / 4;
    std::array<Voice, voiceCount> voices;
    std::int64_t soundsStarted = 0;
    bool sounding = false; // False when no voice is counting down, so that a silent tick skips them.

    void fields(auto& visit) {
        visit("song", song);
        visit("queuedSong", queuedSong);
        visit("victorySong", victorySong);
        visit("musicVolume", musicVolume);
        visit("soundVolume", soundVolume);
        visit("voices", voices);
    }
};

// For a song from a save or from before a reload, which the game may no longer have.
int songOrSilence(const World& world, int song);

// These throw RuleError if there is no such song or sound.

// Gives back a song or noSong.
int checkedSong(const World& world, int song);

// Loops a song, or with noSong stops the music. The song that is playing is not restarted.
void playSong(World& world, int song);

// For entering a map: plays the song, or noSong, at the end of the next tick, unless a script chooses the music
// first or has suspended map music.
void queueMapSong(World& world, int song);

// Resumes the sound if it is paused, and leaves it alone if it is playing, unless told to restart it.
void playSound(World& world, int sound, bool loop = false, bool restart = false);
void pauseSound(World& world, int sound);
void stopSound(World& world, int sound);
bool soundIsPlaying(const World& world, int sound);

// The last step of every tick, including those of a fade or a blocking menu.
void advanceAudio(World& world, int tickMicroseconds);

void restoreAudio(World& world);

} // namespace scurry
