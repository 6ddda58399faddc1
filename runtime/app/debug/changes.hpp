// What the user does to a stopped game. A tick's input does not record that, so it is kept here and done again
// whenever the tick is.
#pragma once

#include "runtime/app/debug/moment.hpp"
#include "runtime/app/debug/threads.hpp"
#include "runtime/game/evaluation.hpp"
#include "runtime/game/player.hpp"

namespace scurry::debug {

using Print = std::function<void(std::string_view line)>;

struct Change {
    std::optional<FrameAddress> frame;
    std::string statements;
    std::function<void(Machine& machine, Value result)> store; // May be empty. Is not called after an error.

    Evaluation apply(Player& player, const Print& print) const;
};

class ChangeLog {
public:
    void add(const Moment& moment, Change change) { changes.emplace(moment, std::move(change)); }

    // Forgets those that are no longer in history: before its first tick, or after a moment that has been altered.
    void keepBetween(std::int64_t firstTick, const Moment& last);

    // Makes the changes of the moments after `previous` and up to `now`, and gives whether there were any.
    bool repeat(Player& player, const Moment& previous, const Moment& now) const;

    bool anyIn(std::int64_t tick) const;

private:
    std::multimap<Moment, Change> changes;
};

} // namespace scurry::debug
