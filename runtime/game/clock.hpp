// Where the times that scripts ask for come from.
#pragma once

#include "runtime/builtins/engine_host.hpp"

#include <chrono>

namespace scurry {

class Clock {
public:
    virtual ~Clock() = default;

    virtual Value read(ClockReading reading) = 0;

    // A tick of this length has been played.
    virtual void advance(int /*microseconds*/) {}
};

class SystemClock final : public Clock {
public:
    // With a seed, `seed random(0)` gives the same on every run.
    explicit SystemClock(std::optional<std::uint64_t> seed = {});

    Value read(ClockReading reading) override;

private:
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    Random seeds;
};

// Starts at midnight on 1 January 2000 and keeps time with the ticks, so it reads the same on every run.
class SimulatedClock final : public Clock {
public:
    Value read(ClockReading reading) override;
    void advance(int microseconds) override { elapsed += std::chrono::microseconds(microseconds); }

private:
    std::chrono::microseconds elapsed{};
    Random seeds;
};

} // namespace scurry
