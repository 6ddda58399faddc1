#include "runtime/game/clock.hpp"

#include <random>

#include <fmt/chrono.h>

namespace scurry {
namespace {

Value readingOf(ClockReading reading, const std::function<std::tm()>& date, std::chrono::microseconds elapsed,
                Random& seeds) {
    switch (reading) {
    case ClockReading::Year: return date().tm_year + 1900;
    case ClockReading::Month: return date().tm_mon + 1;
    case ClockReading::Day: return date().tm_mday;
    case ClockReading::Hour: return date().tm_hour;
    case ClockReading::Minute: return date().tm_min;
    case ClockReading::Second: return date().tm_sec;
    case ClockReading::Milliseconds: return static_cast<Value>(elapsed.count() / 1000);
    case ClockReading::Microseconds: return static_cast<Value>(elapsed.count());
    case ClockReading::Seed: return 1 + seeds.below(std::numeric_limits<Value>::max());
    }
    return 0;
}

} // namespace

SystemClock::SystemClock(std::optional<std::uint64_t> seed) : seeds(seed ? *seed : std::random_device()()) {}

Value SystemClock::read(ClockReading reading) {
    const auto elapsed = std::chrono::steady_clock::now() - start;
    return readingOf(
        reading, [] { return fmt::localtime(std::time(nullptr)); },
        std::chrono::duration_cast<std::chrono::microseconds>(elapsed), seeds);
}

Value SimulatedClock::read(ClockReading reading) {
    constexpr std::time_t year2000 = 946'684'800;
    // Each reading takes a moment, or a script that waits for the clock in a loop would never end.
    advance(1);
    return readingOf(
        reading, [this] { return fmt::gmtime(year2000 + elapsed / std::chrono::seconds(1)); }, elapsed, seeds);
}

} // namespace scurry
