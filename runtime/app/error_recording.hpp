// Keeps the input that led to an error in the user's data folder, and adds the command that replays it to the error.
#pragma once

#include "runtime/app/game_source.hpp"
#include "runtime/app/run_through.hpp"

namespace scurry {

class ErrorRecording {
public:
    ErrorRecording(const RunArguments& arguments, const GameSource& source, const Game& game);

    // For RunOptions::onFailure.
    void operator()(const RunThrough& run, Diagnostic& error) const;

private:
    std::string command;        // Up to --replay.
    std::filesystem::path file; // Within the user's data folder. Each game has one, so they do not pile up.
};

} // namespace scurry
