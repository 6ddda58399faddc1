// The lines of a recording that say what happened in a tick, in both directions. docs/recordings.md describes them.
#pragma once

#include "runtime/game/recording/tick_record.hpp"
#include "runtime/game/recording/words.hpp"

namespace scurry {

// What a line says about the recording itself.
struct Remark {
    enum class Kind { None, Check, Changed, Stop };

    Kind kind = Kind::None;
    Checks checks;
};

// Reads the words after a line's tick into `record`. Throws BadWord.
Remark readLine(std::int64_t tick, Words& words, TickRecord& record);

// These give whole lines, or nothing if there is nothing to say.
std::string headerLines(std::uint64_t seed);
std::string inputLines(std::int64_t tick, const InputSample& before, const InputSample& input);
std::string answerLines(std::int64_t tick, const Answers& answers);
std::string checkLine(std::int64_t tick, const Checks& checks);
std::string changedLine(std::int64_t tick);
std::string stopLine(std::int64_t tick);

} // namespace scurry
