#pragma once

#include <cstdint>
#include <string_view>

namespace scurry {

struct AudioFacts {
    std::int64_t microseconds = 0;
    bool streams = true; // The mixer can decode it as it plays, as it does with music.
};

// Reads the headers of a WAV, OGG, FLAC or MP3 file, whatever its name says.
// Throws std::runtime_error, saying why, if it is not one that the mixer can play.
AudioFacts examineAudio(std::string_view bytes);

} // namespace scurry
