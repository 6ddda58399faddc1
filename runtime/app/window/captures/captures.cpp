#include "runtime/app/window/captures/captures.hpp"

#include "runtime/app/game_source.hpp"
#include "runtime/app/output.hpp"
#include "runtime/app/run_through.hpp"
#include "runtime/app/window/captures/gif_writer.hpp"
#include "runtime/render/render.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;
using std::chrono::microseconds;

fs::path writeNewFile(const GameSource& source, std::string_view stem, std::string_view extension,
                      std::string_view bytes) {
    const fs::path home = source.isBundled() ? fs::path() : source.isFolder ? source.path : source.path.parent_path();
    const fs::path folder = (home / "captures").lexically_normal();
    // A stranger's game could point one anywhere.
    if (fs::is_symlink(folder))
        throw std::runtime_error(fmt::format("cannot write in '{}': it is a link", folder.string()));
    std::error_code ignored; // Opening the file fails too, and says why.
    fs::create_directories(folder, ignored);
    for (int number = 1;; ++number) {
        fs::path path = folder / fmt::format("{}-{:03}.{}", stem, number, extension);
        // With "x" the name is taken in one step, so not even another run of the game can lose a file to this one.
        if (std::FILE* claimed = std::fopen(path.string().c_str(), "wx")) {
            std::fclose(claimed);
            writeFile(path.string(), bytes);
            return path;
        }
        if (errno != EEXIST)
            throw std::runtime_error(
                fmt::format("cannot write '{}': {}", path.string(), std::generic_category().message(errno)));
    }
}

std::string encodeClip(RunThrough& run, const std::function<void(int)>& showProgress) {
    const auto tickLength = [&] { return microseconds(run.world().session.tickMicroseconds); };
    const std::int64_t last = run.now();
    const std::int64_t span = std::clamp<std::int64_t>(last - run.earliest() - 1, 0,
                                                       std::max<std::int64_t>(clipLength / tickLength() - 1, 0));
    // Short ticks share a frame. Starting a whole number of frames back makes the last one show this very moment.
    const std::int64_t ticksPerFrame = (GifWriter::shortestFrame + tickLength() - microseconds(1)) / tickLength();
    const std::int64_t first = last - span / ticksPerFrame * ticksPerFrame;
    std::optional<GifWriter> gif;
    Canvas frame;
    microseconds time{};
    microseconds nextFrame{};
    for (std::int64_t tick = first; tick <= last; time += tickLength(), ++tick) {
        run.seek(tick);
        // A GIF has one size, so it starts afresh where the game's changes.
        if (const Size size = run.world().screen.size; !gif || gif->size != size)
            gif.emplace(size);
        else if (time < nextFrame)
            continue;
        render(run.world(), frame);
        gif->add(frame, time);
        nextFrame = time + GifWriter::shortestFrame;
        showProgress(static_cast<int>(100 * (tick - first) / (last - first + 1)));
    }
    return gif->finish(time);
}

} // namespace

fs::path saveScreenshot(const GameSource& source, const World& world) {
    return writeNewFile(source, "screenshot", "png", screenshotOf(world));
}

fs::path saveClip(const GameSource& source, RunThrough& run, const std::function<void(int)>& showProgress) {
    const std::int64_t now = run.now();
    std::string bytes;
    try {
        bytes = encodeClip(run, showProgress);
    } catch (const std::runtime_error&) {
        run.seek(now);
        throw;
    }
    return writeNewFile(source, "clip", "gif", bytes);
}

} // namespace scurry
