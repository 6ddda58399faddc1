#include "runtime/platform/mixer.hpp"

#include "runtime/platform/sdl.hpp"
#include "runtime/world/world.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <map>
#include <set>

namespace scurry {
namespace {

constexpr int sampleRate = 44'100;
constexpr int bufferFrames = 1024;
constexpr std::size_t decodedBytesKept = 64 << 20;

using File = std::shared_ptr<const std::string>;

SDL_RWops* streamOf(const File& file) {
    return SDL_RWFromConstMem(file->data(), static_cast<int>(file->size()));
}

int mixerVolume(int volume) {
    return (volume * MIX_MAX_VOLUME + Audio::fullVolume / 2) / Audio::fullVolume;
}

template <class Asset>
bool sameFile(const Catalog<Asset>& before, const Catalog<Asset>& after, int id) {
    const Asset* one = before.find(id);
    const Asset* other = after.find(id);
    return one && other && *one->file == *other->file;
}

} // namespace

class Mixer::Device {
public:
    explicit Device(const std::function<void(const std::string&)>& warn) : warn(warn) {
        // Asking first spares the player the pages that ALSA prints when it is told to open nothing.
        opened = subsystem.running() && SDL_GetNumAudioDevices(0) != 0 &&
                 Mix_OpenAudioDevice(sampleRate, AUDIO_S16SYS, 2, bufferFrames, nullptr,
                                     SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0;
        if (opened)
            Mix_AllocateChannels(Audio::voiceCount);
    }

    ~Device() {
        music.reset();
        decoded.clear();
        if (opened)
            Mix_CloseAudio();
        Mix_Quit();
    }

    void follow(const World& world) {
        if (!opened)
            return;
        if (assets != world.assets)
            changeAssets(world.assets);
        const Audio& audio = world.audio;
        if (paused || audio.musicVolume != heard.musicVolume || audio.soundVolume != heard.soundVolume) {
            Mix_VolumeMusic(mixerVolume(audio.musicVolume));
            Mix_Volume(-1, mixerVolume(audio.soundVolume));
        }
        if (audio.song != heard.song || audio.songSerial > heard.songSerial)
            startSong(audio.song);
        else if (paused)
            Mix_ResumeMusic();
        for (int channel = 0; channel < Audio::voiceCount; ++channel)
            followVoice(channel, audio.voices[channel]);
        heard = audio;
        paused = false;
    }

    void pause() {
        if (!opened)
            return;
        Mix_PauseMusic();
        Mix_Pause(-1);
        paused = true;
    }

    void jump(const Audio& audio) {
        if (!opened)
            return;
        Mix_HaltChannel(-1);
        heard.songSerial = audio.songSerial;
        heard.voices = audio.voices;
        for (Voice& voice : heard.voices)
            if (voice.loops && voice.busy())
                voice = {};
    }

private:
    // After a reload, or in another game. Whatever still has the same number and bytes plays on.
    void changeAssets(std::shared_ptr<const Assets> next) {
        if (!assets || !sameFile(assets->songs, next->songs, heard.song)) {
            music.reset();
            heard.song = noSong;
        }
        for (Voice& voice : heard.voices)
            if (voice.busy() && (!assets || !sameFile(assets->sounds, next->sounds, voice.sound)))
                voice.serial = -1;
        assets = std::move(next);
        dropIdleSounds();
        paused = true;
    }

    void startSong(int id) {
        music.reset();
        const Song* song = assets->songs.find(id);
        if (!song || broken.contains(song->file))
            return;
        musicFile = song->file;
        music.reset(Mix_LoadMUS_RW(streamOf(musicFile), SDL_TRUE));
        if (!music || Mix_PlayMusic(music.get(), -1) != 0)
            giveUpOn(musicFile, assets->songs.nameOf(id));
        Mix_ResumeMusic();
    }

    void followVoice(int channel, const Voice& voice) {
        const Voice& before = heard.voices[channel];
        // Serial numbers begin again in a new game, where only the time left can tell two starts apart.
        const bool started = voice.serial != before.serial || voice.sound != before.sound ||
                             voice.microsecondsLeft > before.microsecondsLeft;
        if (!started && voice.state == before.state && !paused)
            return;

        if (started || voice.state == Voice::State::Stopped)
            Mix_HaltChannel(channel);
        if (voice.state == Voice::State::Stopped)
            return;
        if (started)
            if (Mix_Chunk* chunk = decode(voice.sound))
                Mix_PlayChannel(channel, chunk, voice.loops ? -1 : 0);
        if (voice.state == Voice::State::Paused)
            Mix_Pause(channel);
        else
            Mix_Resume(channel);
    }

    Mix_Chunk* decode(int id) {
        const Sound* sound = assets->sounds.find(id);
        if (!sound || broken.contains(sound->file))
            return nullptr;
        if (const auto kept = decoded.find(sound->file); kept != decoded.end())
            return kept->second.get();

        if (decodedBytes > decodedBytesKept)
            dropIdleSounds();
        Owned<Mix_Chunk> chunk(Mix_LoadWAV_RW(streamOf(sound->file), SDL_TRUE), Mix_FreeChunk);
        if (!chunk) {
            giveUpOn(sound->file, assets->sounds.nameOf(id));
            return nullptr;
        }
        decodedBytes += chunk->alen;
        return decoded.emplace(sound->file, std::move(chunk)).first->second.get();
    }

    void dropIdleSounds() {
        std::set<const Mix_Chunk*> inUse;
        for (int channel = 0; channel < Audio::voiceCount; ++channel)
            if (Mix_Playing(channel) != 0)
                inUse.insert(Mix_GetChunk(channel));
        std::erase_if(decoded, [&](const auto& entry) { return !inUse.contains(entry.second.get()); });
        decodedBytes = 0;
    }

    void giveUpOn(const File& file, const std::string& name) {
        broken.insert(file);
        warn(fmt::format("cannot play '{}': {}", name, Mix_GetError()));
    }

    const std::function<void(const std::string&)>& warn;
    Subsystem subsystem{SDL_INIT_AUDIO};
    bool opened = false;
    bool paused = false; // Then the next `follow` sets every volume and channel.
    std::shared_ptr<const Assets> assets;
    Audio heard;

    File musicFile; // The music is decoded from this as it plays.
    Owned<Mix_Music> music{nullptr, Mix_FreeMusic};
    std::map<File, Owned<Mix_Chunk>> decoded;
    std::size_t decodedBytes = 0; // Since idle sounds were last dropped.
    std::set<File> broken;
};

Mixer::Mixer(std::function<void(const std::string&)> warn) : warn(std::move(warn)) {}

Mixer::~Mixer() = default;

void Mixer::follow(const World& world) {
    if (!device && !(world.assets->songs.entries().empty() && world.assets->sounds.entries().empty()))
        device = std::make_unique<Device>(warn);
    if (device)
        device->follow(world);
}

void Mixer::jump(const World& world) {
    if (device)
        device->jump(world.audio);
}

void Mixer::pause() {
    if (device)
        device->pause();
}

} // namespace scurry
