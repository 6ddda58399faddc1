#include "lang/text/text.hpp"
#include "runtime/app/console.hpp"
#include "runtime/app/game_source.hpp"
#include "runtime/app/run_through.hpp"
#include "runtime/app/save_folder.hpp"
#include "runtime/app/window/play.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

// Nothing if the file is faulty, which is shown.
std::optional<std::vector<InputLine>> readInput(const std::string& path) {
    std::vector<Diagnostic> faults;
    std::vector<InputLine> lines;
    try {
        if (!path.empty())
            lines = parseInputFile(path, decodeText(FolderFiles("").read(path)), faults);
    } catch (const std::runtime_error& reason) {
        faults.push_back({.place = {path}, .message = fmt::format("cannot read the file: {}", reason.what())});
    }
    showAll(faults);
    return faults.empty() ? std::optional(std::move(lines)) : std::nullopt;
}

// `launchedAs` is the name that a launcher asked for, if one did.
std::unique_ptr<Player> makePlayer(const GameSource& source, std::shared_ptr<const Game> game,
                                   const RunArguments& arguments, const std::string& launchedAs = {}) {
    PlayerOptions options = playerOptions(arguments.play);
    // Someone at the keys wants other dice each time. A run that nobody steers must be repeatable.
    if (!arguments.play.seed && !arguments.headless && arguments.input.empty())
        options.machine.seed = options.clock->read(ClockReading::Seed);
    options.saves = std::make_shared<SaveFolder>(arguments.saves.empty()
                                                     ? SaveFolder::usualFor(game->assets->settings, source.identity())
                                                     : std::filesystem::absolute(arguments.saves) / launchedAs);
    options.pausesOnErrors = !arguments.release;
    options.wasLaunched = !launchedAs.empty();
    if (!options.wasLaunched && source.isBundled())
        options.launchable = bundledGames();
    return std::make_unique<Player>(std::move(game), std::move(options));
}

} // namespace

int runGame(const RunArguments& arguments, const std::shared_ptr<const Builtins>& builtins) {
    GameSource source(arguments.source, builtins);
    const std::shared_ptr<const Game> game = source.load();
    std::optional<std::vector<InputLine>> input = readInput(arguments.input);
    if (!game || !input)
        return exitStatus::faultyGame;
    if (source.isLoneScript() && game->firstScript == 0 && arguments.source.map.empty())
        throw std::runtime_error(fmt::format(
            "'{}' has no plotscript to start with: add one, or name a script with --script", arguments.source.game));

    const auto launch = [&](const std::string& name) {
        GameSource bundled({.game = findBundledGame(name).value_or("").string()}, builtins);
        std::shared_ptr<const Game> chosen = bundled.load();
        if (!chosen)
            throw std::runtime_error(fmt::format("the game '{}' has errors", name));
        return makePlayer(bundled, std::move(chosen), arguments, name);
    };
    RunThrough run(makePlayer(source, game, arguments),
                   {arguments.ticks, std::move(*input), arguments.headless, arguments.scale, arguments.fast}, launch);
    if (arguments.headless) {
        for (InputSample keys; !run.over();)
            run.tick(keys);
    } else {
        playInWindow(run);
    }
    if (!arguments.screenshot.empty())
        writeScreenshot(arguments.screenshot, run.world());
    return run.failed() ? exitStatus::faultyGame : exitStatus::success;
}

} // namespace scurry
