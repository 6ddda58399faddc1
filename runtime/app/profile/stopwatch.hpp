// Times one thread's work in laps, leaving out the time that it sleeps or other programs have the processor.
#pragma once

#include "runtime/platform/system.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace scurry {

class Stopwatch {
public:
    // The nanoseconds since the last lap.
    double lap() {
        const Time::time_point now = Time::now();
        std::chrono::nanoseconds length = now - std::exchange(start, now);
        // The processor's clock is slow to read, so it is consulted only about laps that may hold a break.
        if (length > shortestBreak) {
            const std::chrono::nanoseconds worked = threadProcessorTime();
            length -= std::clamp(now.time_since_epoch() - worked - awaySoFar, {}, length);
            start = Time::now();
            awaySoFar = start.time_since_epoch() - worked;
        }
        return static_cast<double>(length.count());
    }

private:
    using Time = std::chrono::steady_clock;
    static constexpr std::chrono::microseconds shortestBreak{20};

    Time::time_point start = Time::now();
    std::chrono::nanoseconds awaySoFar = start.time_since_epoch() - threadProcessorTime();
};

} // namespace scurry
