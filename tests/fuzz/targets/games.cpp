// The targets that read a game, or a save of one.
#include "runtime/app/import.hpp"
#include "runtime/content/zip/zip_files.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/fuzz/targets/tour.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>
#include <zlib.h>

namespace scurry::fuzz {
namespace {

// Readers refuse by throwing std::runtime_error. Anything else that they throw is a fault.
bool accepts(auto read) {
    try {
        read();
        return true;
    } catch (const std::runtime_error& refusal) {
        if (tracing())
            fmt::print(stderr, "refused: {}\n", refusal.what());
        return false;
    }
}

} // namespace

bool tryGameFile(std::string_view bytes) {
    FileContents files;
    if (bytes.starts_with("PK"))
        return accepts([&] { files = contentsOf(ZipFiles("game.zip", std::string(bytes))); }) && tourGame(files);
    const std::string path(bytes.substr(0, bytes.find('\n')));
    const std::size_t slash = path.find('/');
    const FileContents* game = testGame(path.substr(0, slash));
    if (game == nullptr || slash == std::string::npos || path.size() == bytes.size())
        return false;
    files = *game;
    files[path.substr(slash + 1)] = bytes.substr(path.size() + 1);
    return tourGame(std::move(files));
}

bool tryRpg(std::string_view bytes) {
    static const Scratch scratch;
    scratch.write("game.rpg", std::string(bytes));
    ImportedGame imported;
    if (!accepts([&] { imported = readRpg({.game = (scratch.path / "game.rpg").string()}, allCommands()); }))
        return false;
    for (const auto& [path, contents] : imported.files) {
        const std::filesystem::path normal = std::filesystem::path(path).lexically_normal();
        expect(normal.is_relative() && *normal.begin() != "..", "an imported file is inside the game's folder");
    }
    return tourGame(std::move(imported.files));
}

bool trySave(std::string_view bytes) {
    static const std::shared_ptr<const Game> game = loadForTour(*testGame("everything"));
    const PlayerOptions options = trialOptions();
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    options.saves->write(1, fmt::format("scurry-save 1 game {:08x}\n{}", checksum, bytes));

    Trial trial(game, options);
    if (!accepts([&] { trial.saves().prepareToLoad(1, trial.state.machine); }))
        return false;
    trial.state.world.session.ending = Ending::Load;
    trial.tick({});
    trial.draw();
    tourWorld(trial);
    tourMaps(trial);
    return true;
}

} // namespace scurry::fuzz
