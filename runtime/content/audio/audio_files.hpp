#pragma once

namespace scurry {

class Loader;

// Reads music/ and sounds/, checking each file's header and decoding nothing.
void loadAudio(Loader& loader);

} // namespace scurry
