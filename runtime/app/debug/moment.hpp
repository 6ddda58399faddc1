// Points in the running of a game. Ticks are deterministic, so running one again meets the same moments.
#pragma once

#include "lang/text/diagnostic.hpp"

#include <compare>
#include <cstdint>
#include <optional>

namespace scurry::debug {

struct Moment {
    std::int64_t tick = 0;
    std::int64_t instruction = 0; // How many have been begun in the tick.
    int error = 0;                // How many there have been since that instruction began.

    auto operator<=>(const Moment&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

// Where a fibre is at a moment.
struct Footing {
    int thread = 0;
    int height = 0; // Of its stack, which is the same throughout a call and greater in the calls that it makes.
};

struct Stop {
    enum class Reason { Entry, Step, Breakpoint, Pause, Error };

    Reason reason = Reason::Step;
    std::vector<int> breakpoints;
    std::optional<Diagnostic> error;
    Moment moment;
    int thread = 0;
};

} // namespace scurry::debug
