#pragma once

#include <cstdint>
#include <string_view>

namespace scurry {

class Loader;

// Reads music/ and sounds/, checking each file's header and decoding nothing.
void loadAudio(Loader& loader);

// These throw std::runtime_error, saying why, if the file cannot be played. A length is in microseconds.
void checkSong(std::string_view extension, std::string_view bytes);
std::int64_t lengthOfSound(std::string_view bytes);

} // namespace scurry
