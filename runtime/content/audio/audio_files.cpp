#include "runtime/content/audio/audio_files.hpp"

#include "runtime/content/audio/audio_facts.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

// A sound effect is decoded whole when it is first played.
constexpr int longestSoundMinutes = 5;

// Music that is notes for the mixer to perform, rather than a recording.
struct ScoreFormat {
    std::string_view extension;
    std::size_t offset;
    std::string_view signature;
};

// MOD files have many signatures or none, so only the length of their header can be checked.
constexpr ScoreFormat scoreFormats[] = {
    {".mid", 0, "MThd"}, {".xm", 0, "Extended Module:"}, {".it", 0, "IMPM"}, {".s3m", 44, "SCRM"}, {".mod", 600, ""},
};

// Gives `add` each file and its contents, and reports what it throws.
void readEach(Loader& loader, const std::vector<AssetFile>& files, auto add) {
    for (const AssetFile& file : files) {
        std::optional<std::string> bytes = loader.readBytes(file.path);
        if (!bytes)
            continue;
        try {
            add(file, std::make_shared<const std::string>(std::move(*bytes)));
        } catch (const std::runtime_error& fault) {
            loader.error(loader.placeOf(file.path), fmt::format("cannot play this file: {}", fault.what()));
        }
    }
}

} // namespace

void checkSong(std::string_view extension, std::string_view bytes) {
    const auto* score = std::ranges::find(scoreFormats, extension, &ScoreFormat::extension);
    if (score == std::end(scoreFormats)) {
        if (!examineAudio(bytes).streams)
            throw std::runtime_error("ADPCM can be played only as a sound effect; save it as PCM or as OGG");
    } else if (bytes.size() < score->offset || !bytes.substr(score->offset).starts_with(score->signature)) {
        throw std::runtime_error(fmt::format("it is not a {} file, or is damaged", extension));
    }
}

std::int64_t lengthOfSound(std::string_view bytes) {
    const std::int64_t microseconds = examineAudio(bytes).microseconds;
    if (microseconds > longestSoundMinutes * std::int64_t{60'000'000})
        throw std::runtime_error(
            fmt::format("a sound effect may last up to {} minutes; put it in music/", longestSoundMinutes));
    return microseconds;
}

AudioFiles declareAudio(Loader& loader) {
    std::vector<std::string_view> extensions = {".wav", ".ogg", ".flac", ".mp3"};
    AudioFiles files{.sounds = loader.assetFiles("sfx", "sounds", extensions)};
    for (const ScoreFormat& score : scoreFormats)
        extensions.push_back(score.extension);
    files.songs = loader.assetFiles("song", "music", extensions);
    return files;
}

void loadAudio(Loader& loader, const AudioFiles& files) {
    std::int64_t total = 0;
    for (const auto* kind : {&files.sounds, &files.songs})
        for (const AssetFile& file : *kind) {
            total += static_cast<std::int64_t>(std::min(loader.files.sizeOf(file.path), Files::maxFileSize));
            if (!loader.canSpend(total, file.path))
                return;
        }

    readEach(loader, files.sounds, [&](const AssetFile& file, const auto& bytes) {
        loader.assets.sounds.add(file.id, file.name, {bytes, lengthOfSound(*bytes)});
    });
    readEach(loader, files.songs, [&](const AssetFile& file, const auto& bytes) {
        checkSong(file.extension, *bytes);
        loader.assets.songs.add(file.id, file.name, {bytes});
    });
}

} // namespace scurry
