#include "runtime/app/run_setup.hpp"

#include "lang/native/native.hpp"
#include "lang/text/text.hpp"
#include "runtime/app/error_recording.hpp"
#include "runtime/app/game_folders.hpp"
#include "runtime/app/output.hpp"
#include "runtime/app/save_folder.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;

// Makes the player of the first game and of those that it launches.
struct PlayerMaker {
    // `launchedAs` is the name that a launcher asked for, if one did.
    std::unique_ptr<Player> make(const GameSource& source, std::shared_ptr<const Game> game,
                                 const std::string& launchedAs = {}, int earlierLaunches = 0) const {
        PlayerOptions options = playerOptions(arguments.play);
        options.machine.seed = seed + earlierLaunches;
        if (!isReplay)
            options.saves = savesOf(source, *game, launchedAs);
        options.pausesOnErrors = !arguments.release;
        options.wasLaunched = !launchedAs.empty();
        if (!options.wasLaunched && source.isBundled())
            options.launchable = bundledGames();
        if (adjust)
            adjust(options);
        return std::make_unique<Player>(std::move(game), std::move(options));
    }

    std::shared_ptr<SaveStore> savesOf(const GameSource& source, const Game& game,
                                       const std::string& launchedAs) const {
        if (!arguments.saves.empty())
            return std::make_shared<SaveFolder>(fs::absolute(arguments.saves) / launchedAs);
        return std::make_shared<SaveFolder>(SaveFolder::usualFor(game.assets->settings, source.identity()),
                                            SaveFolder::Claimant{source.path, arguments.release});
    }

    RunArguments arguments;
    std::uint64_t seed = 1;
    bool isReplay = false;
    std::function<void(PlayerOptions&)> adjust;
};

std::uint64_t chooseSeed(const RunArguments& arguments, const RunOptions& options) {
    if (options.replay)
        return options.replay->seed.value_or(1);
    if (arguments.play.seed)
        return *arguments.play.seed;
    if (options.input)
        return options.input->seed.value_or(1);
    // Someone at the keys wants other dice each time. A run that nobody steers must be repeatable.
    return arguments.headless ? 1 : SystemClock().read(ClockReading::Seed);
}

std::chrono::milliseconds timeLimitOf(const PlayArguments& arguments) {
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(arguments.timeLimit));
}

void checkRecordIsNotRead(const RunArguments& arguments) {
    for (const std::string& read : {arguments.input, arguments.replay, arguments.source.game})
        if (std::error_code missing; fs::equivalent(arguments.record, read, missing))
            throw std::runtime_error(fmt::format("--record would overwrite '{}', which this run reads", read));
}

} // namespace

PlayerOptions playerOptions(const PlayArguments& arguments) {
    return {.machine = {.seed = arguments.seed.value_or(1),
                        .accelerator = arguments.interpret    ? nullptr
                                       : arguments.compileAll ? eagerNativeCode
                                                              : nativeCode},
            .timeLimit = timeLimitOf(arguments),
            .clock = std::make_shared<SystemClock>(arguments.seed),
            .log = show};
}

Deadline deadlineFor(const PlayArguments& arguments) {
    return Deadline::forPlaying(timeLimitOf(arguments));
}

std::optional<Recording> loadRecording(const Files& files, const std::string& path, bool isForReplay,
                                       const std::function<void(const Diagnostic&)>& log) {
    const std::string name = files.displayName(path);
    std::vector<Diagnostic> faults;
    Recording recording;
    try {
        recording = readRecording(name, decodeText(files.read(path)), faults);
        if (isForReplay && !recording.hasVersion && faults.empty())
            faults.push_back({.place = {name},
                              .message = fmt::format("this is not a recording, whose first line is '{} {}'",
                                                     recordingMagic, recordingVersion),
                              .notes = {{{}, "a file that only holds keys is played with --input"}}});
    } catch (const std::runtime_error& reason) {
        faults.push_back({.place = {name}, .message = fmt::format("cannot read the file: {}", reason.what())});
    }
    std::ranges::for_each(faults, log);
    return hasErrors(faults) ? std::nullopt : std::optional(std::move(recording));
}

std::unique_ptr<RunThrough> setUpRun(const RunArguments& arguments, const GameSource& source,
                                     std::shared_ptr<const Game> game, const std::shared_ptr<const Builtins>& builtins,
                                     const RunAdjustments& adjust) {
    PlayerOptions logging = playerOptions(arguments.play);
    if (adjust.player)
        adjust.player(logging);
    RunOptions options;
    options.replay = adjust.replay;
    const FolderFiles disk("");
    if (!arguments.input.empty() && !(options.input = loadRecording(disk, arguments.input, false, logging.log)))
        return nullptr;
    if (!arguments.replay.empty() && !(options.replay = loadRecording(disk, arguments.replay, true, logging.log)))
        return nullptr;
    if (source.isLoneScript() && game->firstScript == 0 && arguments.source.map.empty())
        throw std::runtime_error(fmt::format(
            "'{}' has no plotscript to start with: add one, or name a script with --script", arguments.source.game));
    checkRecordIsNotRead(arguments);

    options.recordTo = arguments.record;
    options.keepsHistory = !arguments.headless && !arguments.release;
    options.keepsInput = options.input && !arguments.release;
    options.ticks = arguments.ticks;
    options.endWhenIdle = arguments.headless && !options.replay;
    options.scale = arguments.scale;
    options.fast = arguments.fast;
    options.release = arguments.release;
    if (adjust.run)
        adjust.run(options);
    if (options.keepsHistory || options.keepsInput)
        options.onFailure = ErrorRecording(arguments, source, *game);

    const PlayerMaker maker{arguments, chooseSeed(arguments, options), options.replay.has_value(), adjust.player};
    const auto launch = [maker, builtins](const std::string& name, int earlier) {
        GameSource bundled(
            {.game = findBundledGame(name).value_or("").string(), .optimise = maker.arguments.source.optimise},
            builtins);
        std::shared_ptr<const Game> chosen = bundled.load();
        if (!chosen)
            throw std::runtime_error(fmt::format("the game '{}' has errors", name));
        return maker.make(bundled, std::move(chosen), name, earlier);
    };
    return std::make_unique<RunThrough>(maker.make(source, std::move(game)), std::move(options), launch);
}

} // namespace scurry
