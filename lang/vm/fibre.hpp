#pragma once

#include "lang/vm/wait.hpp"

#include <algorithm>

namespace scurry {

// When a spawned script runs. A driver, such as a test, stands outside the game: it keeps going while a menu pauses
// the game's scripts, and outlives a reset or a load.
enum class Schedule : std::uint8_t { WithGame, Driver };

// A script together with the scripts that it has called.
struct Fibre {
    enum class State : std::uint8_t { New, Waiting, Ended };

    State state = State::New;
    Schedule schedule = Schedule::WithGame;
    Value handle = 0; // Only spawned scripts have one.
    int position = 0; // The entry of its script, or the command that it waits in.
    Wait wait;
    Poll poll;
    std::uint32_t waitPhase = 0; // When its wait was begun or last polled, so that it is polled once a tick.

    // For each call in progress, the slots that it saved and then its position. The rest is room to grow.
    std::vector<Value> stack;
    int stackUsed = 0;

    std::vector<Value> arguments; // For its script if it is new, or for the command that it polls.

    bool operator==(const Fibre& other) const {
        return state == other.state && handle == other.handle && position == other.position && wait == other.wait &&
               poll.count == other.poll.count && arguments == other.arguments && stackUsed == other.stackUsed &&
               std::equal(stack.begin(), stack.begin() + stackUsed, other.stack.begin());
    }
};

} // namespace scurry
