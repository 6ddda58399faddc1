#pragma once

#include "runtime/content/loader.hpp"

namespace scurry {

struct AudioFiles {
    std::vector<AssetFile> sounds;
    std::vector<AssetFile> songs;
};

// Names what is in sounds/ and music/.
AudioFiles declareAudio(Loader& loader);

// Checks each file's header and decodes nothing. If they are too large for the game, none is read.
void loadAudio(Loader& loader, const AudioFiles& files);

// These throw std::runtime_error, saying why, if the file cannot be played. A length is in microseconds.
void checkSong(std::string_view extension, std::string_view bytes);
std::int64_t lengthOfSound(std::string_view bytes);

} // namespace scurry
