#include "runtime/content/audio/audio_files.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/platform/mixer.hpp"
#include "runtime/world/world.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <fstream>
#include <thread>

using namespace scurry;
using namespace std::chrono_literals;

namespace {

using Folder = std::map<std::string, std::string>;
using Samples = std::vector<int>;

constexpr int rate = 44'100;

std::string littleEndian(int value, int size) {
    std::string bytes;
    for (int index = 0; index < size; ++index)
        bytes += static_cast<char>(value >> 8 * index);
    return bytes;
}

// A mono WAV whose samples are all the same, so that the mix shows at a glance what is in it.
std::string steadyWav(int level, int frames, int framesPerSecond = rate) {
    std::string wav = "RIFF" + littleEndian(36 + 2 * frames, 4) + "WAVEfmt " + littleEndian(16, 4) +
                      littleEndian(1, 2) + littleEndian(1, 2) + littleEndian(framesPerSecond, 4) +
                      littleEndian(2 * framesPerSecond, 4) + littleEndian(2, 2) + littleEndian(16, 2) + "data" +
                      littleEndian(2 * frames, 4);
    for (int frame = 0; frame < frames; ++frame)
        wav += littleEndian(level, 2);
    return wav;
}

std::string fixture(const std::string& path) {
    return FolderFiles(SCURRY_SOURCE_DIR "/tests/games/sound").read(path);
}

std::string load(const Folder& folder, Assets& assets) {
    const MemoryFiles files(folder);
    Loader loader(files, assets);
    loadAudio(loader, declareAudio(loader));
    std::string faults;
    for (const Diagnostic& fault : loader.diagnostics)
        faults += formatDiagnostic(fault);
    return faults;
}

std::string faultsOf(const Folder& folder) {
    Assets assets;
    return load(folder, assets);
}

enum : int { drone = 1, whistle, blip = 1, hum, murmur };

// Listens to a mixer through SDL's disk driver.
struct Studio {
    Studio() {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", tape.string().c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
        auto assets = std::make_shared<Assets>();
        const std::string faults = load({{"music/1-drone.wav", steadyWav(8000, rate)},
                                         {"music/2-whistle.ogg", fixture("music/high.ogg")},
                                         {"sounds/1-blip.wav", steadyWav(400, 1000)},
                                         {"sounds/2-hum.wav", steadyWav(2000, rate)},
                                         {"sounds/3-murmur.ogg", fixture("sounds/3-long hum.ogg")}},
                                        *assets);
        INFO(faults);
        REQUIRE(faults.empty());
        world.assets = assets;
        world.audio.musicVolume = world.audio.soundVolume = Audio::fullVolume;
    }

    void tick() {
        advanceAudio(world, 55'000);
        mixer.follow(world);
    }

    // The left channel of all that has been played.
    const Samples& recorded() {
        std::ifstream file(tape, std::ios::binary);
        file.seekg(std::ssize(samples) * 4);
        for (std::array<std::int16_t, 2> frame{}; file.read(reinterpret_cast<char*>(frame.data()), sizeof frame);)
            samples.push_back(frame[0]);
        return samples;
    }

    // The next tenth of a second, skipping what may have been mixed already.
    Samples listen() {
        const std::size_t start = recorded().size() + 8192;
        const auto deadline = std::chrono::steady_clock::now() + 60s;
        while (recorded().size() < start + rate / 10) {
            if (std::chrono::steady_clock::now() > deadline)
                FAIL("the device plays nothing");
            std::this_thread::sleep_for(5ms);
        }
        return {samples.begin() + start, samples.begin() + start + rate / 10};
    }

    int level() {
        const Samples heard = listen();
        const auto [lowest, highest] = std::ranges::minmax(heard);
        CHECK(lowest == highest);
        return highest;
    }

    int pitch() {
        int cycles = 0;
        bool high = true;
        for (const int sample : listen())
            if (std::abs(sample) > 4000 && !std::exchange(high, sample > 0) && sample > 0)
                ++cycles;
        return cycles * 10;
    }

    Scratch scratch;
    std::filesystem::path tape = scratch.path / "tape.raw";
    Samples samples;
    World world;
    Mixer mixer{[](const std::string& warning) { FAIL(warning); }};
};

} // namespace

TEST_CASE_METHOD(Studio, "music and sounds are mixed at their volumes") {
    playSong(world, drone);
    tick();
    CHECK(level() == 8000);
    playSound(world, hum, true);
    tick();
    CHECK(level() == 10'000);

    world.audio.musicVolume = 128;
    world.audio.soundVolume = 64;
    tick();
    CHECK(level() == 4500);

    mixer.pause();
    CHECK(level() == 0);
    tick();
    CHECK(level() == 4500);

    pauseSound(world, hum);
    tick();
    mixer.pause();
    tick();
    CHECK(level() == 4000);

    playSound(world, hum);
    playSong(world, noSong);
    tick();
    CHECK(level() == 500);
    stopSound(world, hum);
    tick();
    CHECK(level() == 0);
}

TEST_CASE_METHOD(Studio, "a sound shorter than a tick is heard whole, once for each time it is played") {
    for (int count = 1; count <= 2; ++count) {
        playSound(world, blip);
        tick();
        tick();
        CHECK(level() == 0);
        CHECK(std::ranges::count(recorded(), 400) == count * 1000);
    }
}

TEST_CASE_METHOD(Studio, "OGG files play at their pitch") {
    playSong(world, whistle);
    tick();
    CHECK(std::abs(pitch() - 1000) <= 20);
    playSong(world, noSong);
    playSound(world, murmur, true);
    tick();
    CHECK(std::abs(pitch() - 200) <= 20);
}

TEST_CASE_METHOD(Studio, "a map's music starts a tick late, unless a script chooses first") {
    queueMapSong(world, drone);
    CHECK(world.audio.currentSong() == drone);
    tick();
    CHECK(level() == 0);
    SECTION("left alone") {
        tick();
        CHECK(level() == 8000);
    }
    SECTION("overruled") {
        playSong(world, noSong);
        tick();
        CHECK(level() == 0);
    }
}

TEST_CASE_METHOD(Studio, "loading a game brings back its loops but not its other sounds") {
    playSound(world, hum, true);
    playSound(world, blip);
    world.audio.song = 99;
    restoreAudio(world);
    tick();
    CHECK(level() == 2000);
    CHECK(!std::ranges::contains(recorded(), 2400));
    CHECK(world.audio.song == noSong);
}

TEST_CASE_METHOD(Studio, "after a rewind, only the music and the loops of that moment are heard") {
    playSong(world, drone);
    playSound(world, hum, true);
    playSound(world, blip);
    const Audio earlier = world.audio;
    stopSound(world, hum);
    stopSound(world, blip);
    playSound(world, murmur, true);
    mixer.follow(world);
    mixer.pause();
    CHECK(level() == 0);

    world.audio = earlier;
    const auto before = std::ssize(recorded());
    mixer.jump(world);
    tick();
    CHECK(level() == 10'000);
    CHECK(*std::max_element(samples.begin() + before, samples.end()) == 10'000);
}

TEST_CASE_METHOD(Studio, "a reload restarts only the song whose file has changed") {
    const auto reloadWith = [&](const std::string& song) {
        auto assets = std::make_shared<Assets>();
        REQUIRE(load({{"music/1-drone.wav", song}}, *assets).empty());
        world.assets = assets;
        tick();
    };
    // Its first moments are louder than the rest, so a restart can be heard.
    constexpr std::size_t header = 44;
    const std::string opening = steadyWav(9000, 100).substr(header);
    const std::string song = steadyWav(3000, 100 * rate).replace(header, opening.size(), opening);
    playSong(world, drone);
    reloadWith(song);
    CHECK(level() == 3000);
    reloadWith(song);
    CHECK(level() == 3000);
    CHECK(std::ranges::count(recorded(), 9000) == 100);
    reloadWith(steadyWav(5000, rate));
    CHECK(level() == 5000);
}

TEST_CASE_METHOD(Studio, "with no device a game is silent and its sounds still end") {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    playSound(world, blip);
    tick();
    CHECK(!soundIsPlaying(world, blip));
    CHECK(recorded().empty());
}

TEST_CASE("when every channel is busy, the oldest sound that is not a loop gives way") {
    auto assets = std::make_shared<Assets>();
    World world{.assets = assets};
    for (int id = 0; id <= Audio::voiceCount; ++id) {
        assets->sounds.add(id, "sound", {nullptr, 1'000'000});
        playSound(world, id, id == 0);
    }
    for (int id = 0; id <= Audio::voiceCount; ++id)
        CHECK(soundIsPlaying(world, id) == (id != 1));
}

TEST_CASE("files that cannot be played are reported") {
    const std::string ogg = fixture("music/high.ogg");
    CHECK_THAT(faultsOf({{"sounds/a.wav", ""}}), says("sounds/a.wav: error: cannot play this file: it is empty"));
    CHECK_THAT(faultsOf({{"music/a.ogg", std::string(500, 'x')}}), says("does not hold WAV, OGG"));
    CHECK_THAT(faultsOf({{"music/a.ogg", ogg.substr(0, 900)}}), says("damaged"));
    CHECK_THAT(faultsOf({{"sounds/a.wav", steadyWav(1, 0)}}), says("holds no sound"));
    CHECK_THAT(faultsOf({{"sounds/a.wav", steadyWav(1, 10, 1)}}), says("at 1 Hz"));
    CHECK_THAT(faultsOf({{"music/a.mid", ogg}}), says("not a .mid file"));
    CHECK_THAT(faultsOf({{"sounds/a.wav", steadyWav(1, 300'001, 1000)}}), says("up to 5 minutes"));
    CHECK(faultsOf({{"sounds/a.wav", steadyWav(1, 300'000, 1000)}, {"Music/A.WAV", ogg}}).empty());
}
