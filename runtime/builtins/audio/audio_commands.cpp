#include "runtime/builtins/audio/audio_commands.hpp"

#include "lang/text/text.hpp"
#include "runtime/builtins/engine_host.hpp"

namespace scurry {
namespace {

using Volume = Clamped<0, Audio::fullVolume>;

void addMusicCommands(Builtins& builtins) {
    builtins.topic("Music");
    builtins.add("play song", {"song"}, "Plays a song in a loop. The song that is playing is not restarted.", playSong);
    builtins.add("stop song", {}, "Stops the music.", [](World& world) { playSong(world, noSong); });
    builtins.add("current song", {}, "Returns the song that is playing, or -1.",
                 [](World& world) { return world.audio.currentSong(); });
    builtins.add("get song name", {"string", "song"}, "Puts the name of a song in a string. Silence has an empty one.",
                 [](World& world, StringSlot string, int song) {
                     string.assign(song == noSong ? "" : toLatin1(world.assets->songs.nameOf(song)));
                 });
    builtins.property(
        "get music volume", "set music volume", {}, "the volume of the music, from 0 to 255.",
        [](World& world) { return world.audio.musicVolume; },
        [](World& world, Volume volume) { world.audio.musicVolume = volume; });
    builtins.property(
        "get ambient music", "set ambient music", {},
        "this map's song, song:silence or song:same as last map. A new song starts at once.",
        [](World& world) { return world.map.settings.music; },
        [](World& world, int song) {
            if (song != MapSettings::sameMusic)
                playSong(world, song);
            world.map.settings.music = song;
        });
    builtins.property(
        "get victory music", "set victory music", {},
        "the song that a game's own battle scripts may play after a win, or -1. The engine never plays it.",
        [](World& world) { return world.audio.victorySong; },
        [](World& world, int song) { world.audio.victorySong = checkedSong(world, song); });
}

void addSoundCommands(Builtins& builtins) {
    builtins.topic("Sound effects");
    builtins.add("play sound", {"sound", "loop", "preempt"},
                 "Plays a sound, or resumes it if paused. One that is playing starts again only if `preempt` is true.",
                 playSound);
    builtins.add("pause sound", {"sound"}, "Holds a sound where it is, until `play sound`.", pauseSound);
    builtins.add("stop sound", {"sound"}, "Stops a sound.", stopSound);
    builtins.add("sound is playing", {"sound"}, "Returns whether a sound is playing and not paused.", soundIsPlaying);
    builtins.add("wait for sound", {"sound"}, "Waits while a sound is playing.",
                 [](World& world, Poll poll, int sound) {
                     const bool playing = soundIsPlaying(world, sound);
                     return poll.first() && !playing ? Wait::none() : Wait::until(!playing);
                 });
    builtins.property(
        "get global sound volume", "set global sound volume", {}, "the volume of all sound effects, from 0 to 255.",
        [](World& world) { return world.audio.soundVolume; },
        [](World& world, Volume volume) { world.audio.soundVolume = volume; });
}

} // namespace

void addAudioCommands(Builtins& builtins) {
    addMusicCommands(builtins);
    addSoundCommands(builtins);
}

} // namespace scurry
