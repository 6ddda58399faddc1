// Makes a looping GIF, a frame at a time. Each frame stores only what has changed, with a colour table of its own.
#pragma once

#include "runtime/render/canvas.hpp"

#include <chrono>
#include <memory>
#include <string>

struct GifFileType;

namespace scurry {

// Its members throw std::runtime_error if giflib fails.
class GifWriter {
public:
    // Browsers show a frame that is shorter than this for a tenth of a second.
    static constexpr std::chrono::milliseconds shortestFrame{20};

    explicit GifWriter(Size size);

    // Frames come in order of time, at least `shortestFrame` apart, and all have the GIF's size.
    void add(const Canvas& frame, std::chrono::microseconds start);

    // The bytes of the file. It must have a frame.
    std::string finish(std::chrono::microseconds end);

    const Size size;

private:
    void writeHeld(std::chrono::microseconds end);
    void check(int result) const;

    std::string bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file;
    std::vector<Pixel> written;
    std::vector<Pixel> held; // Until a different frame comes, its length is unknown.
    std::chrono::microseconds heldSince{};
};

} // namespace scurry
