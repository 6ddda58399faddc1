// Songs and sound effects.
#include "runtime/content/audio/audio_files.hpp"
#include "runtime/content/rpg/conversion.hpp"

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

void copyAudioFiles(Conversion& game, const std::string& kind, std::string_view folder,
                    std::initializer_list<const char*> extensions) {
    std::set<int> numbers;
    for (const Lump& lump : game.lumps.all())
        if (lump.name.starts_with(kind) && lump.name.find_first_of("0123456789") == kind.size())
            numbers.insert(std::stoi(std::string(lump.name.substr(kind.size(), 5))));
    for (const int number : numbers) {
        for (const char* extension : extensions) {
            const Lump lump = game.lumps[fmt::format("{}{}{}", kind, number, extension)];
            if (!lump)
                continue;
            try {
                if (kind == "song")
                    checkSong(extension, lump.bytes);
                else
                    lengthOfSound(lump.bytes);
            } catch (const std::runtime_error& reason) {
                game.leaveOut(fmt::format("'{}': {}", lump.name, reason.what()));
                continue;
            }
            game.write(
                fmt::format("{}/{}{}", folder, game.declareFile(kind, number, game.names[kind][number]), extension),
                std::string(lump.bytes));
            break;
        }
    }
}

} // namespace

void convertAudio(Conversion& game) {
    copyAudioFiles(game, "song", "music", {".ogg", ".flac", ".mp3", ".mod", ".xm", ".s3m", ".it", ".mid"});
    copyAudioFiles(game, "sfx", "sounds", {".ogg", ".flac", ".mp3", ".wav"});
    for (const auto& [number, name] : game.names["song"])
        if (!game.has("song", number) &&
            (game.lumps[fmt::format("song{}.bam", number)] || game.lumps[game.own(std::to_string(number))]))
            game.leaveOut("songs in BAM format");
}

} // namespace scurry::rpg
