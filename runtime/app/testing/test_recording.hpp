// Recordings as tests: each must replay without errors, and go as its checksums say.
#pragma once

#include "runtime/app/game_source.hpp"

namespace scurry {

// The paths of tests/*.rec.
std::vector<std::string> recordingsIn(const Files& files);

// Gives the failures. With --update, it renews the file's checksums instead of comparing them.
std::vector<Diagnostic> testRecording(const TestArguments& arguments, const GameSource& source,
                                      const std::shared_ptr<const Game>& game, const std::string& file);

} // namespace scurry
