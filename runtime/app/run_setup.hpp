// Builds what `scurry run` plays.
#pragma once

#include "runtime/app/game_source.hpp"
#include "runtime/app/run_through.hpp"
#include "runtime/platform/guards.hpp"

namespace scurry {

// Errors go to stderr and saves stay in memory.
PlayerOptions playerOptions(const PlayArguments& arguments);

// To be held while the game is played.
Deadline deadlineFor(const PlayArguments& arguments);

// The last word on the options that the arguments lead to.
struct RunAdjustments {
    std::function<void(PlayerOptions&)> player; // Also for each game that a launcher starts.
    std::function<void(RunOptions&)> run;
    std::optional<Recording> replay; // In place of the file of --replay.
};

// Nothing if the file has errors. Those and any warnings go to `log`.
std::optional<Recording> loadRecording(const Files& files, const std::string& path, bool isForReplay,
                                       const std::function<void(const Diagnostic&)>& log);

// `game` was loaded from `source`. Null if the file of --input or --replay is faulty, which goes to the player's log.
// Throws std::runtime_error if there is nothing to start with, or the recording cannot be written.
std::unique_ptr<RunThrough> setUpRun(const RunArguments& arguments, const GameSource& source,
                                     std::shared_ptr<const Game> game, const std::shared_ptr<const Builtins>& builtins,
                                     const RunAdjustments& adjust = {});

} // namespace scurry
