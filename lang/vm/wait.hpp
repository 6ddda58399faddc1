#pragma once

#include "lang/vm/value.hpp"

namespace scurry {

// What a command returns to pause its script. It is plain data, so a waiting script can be copied with the game.
struct Wait {
    // Resumes after `count` ticks. With none, does not pause.
    static Wait ticks(int count, Value result = 0) { return {count, false, result}; }

    static Wait none(Value result = 0) { return ticks(0, result); }

    // Pauses, then calls the command again on each later tick, with the same arguments, until it passes true.
    // Like HamsterSpeak's `wait for` commands, this costs a tick even if `done` is true at once.
    static Wait until(bool done, Value result = 0) { return {done ? 0 : 1, true, result}; }

    int ticksLeft = 0;
    bool polls = false;
    Value result = 0;

    bool operator==(const Wait&) const = default;
};

// A command that takes this can tell its first call, where it starts something, from the polls that follow.
struct Poll {
    int count = 0;

    bool first() const { return count == 0; }
};

} // namespace scurry
