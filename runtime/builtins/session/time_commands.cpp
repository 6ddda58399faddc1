#include "runtime/builtins/engine_host.hpp"
#include "runtime/builtins/session/session_commands.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr std::int64_t second = 1'000'000;

void addClockReading(Builtins& builtins, std::string_view name, ClockReading reading, std::string_view help) {
    builtins.add(name, {}, help, [=](EngineHost& host) { return host.readClock(reading); });
}

// One digit of the play time, which is worth `unit` microseconds and stays below `limit`.
template <int limit>
void addPlayTime(Builtins& builtins, std::string_view units, std::int64_t unit) {
    const auto get = [=](World& world) { return world.session.playMicroseconds / unit % limit; };
    builtins.property(fmt::format("{} of play", units), fmt::format("set {} of play", units), {},
                      fmt::format("the {} of the play time, from 0 to {}.", units, limit - 1), get,
                      [=](World& world, InRange<0, limit - 1> value) {
                          world.session.playMicroseconds += (value - get(world)) * unit;
                      });
}

void changeTickLength(World& world, std::optional<int> microseconds) {
    world.session.changedTickMicroseconds = microseconds;
    applySettings(world);
}

} // namespace

void addTimeCommands(Builtins& builtins) {
    builtins.topic("Time");
    addPlayTime<1'000'000>(builtins, "days", 86'400 * second);
    addPlayTime<24>(builtins, "hours", 3'600 * second);
    addPlayTime<60>(builtins, "minutes", 60 * second);
    addPlayTime<60>(builtins, "seconds", second);

    addClockReading(builtins, "system year", ClockReading::Year, "Returns the year by the computer's clock.");
    addClockReading(builtins, "system month", ClockReading::Month, "Returns the month, from 1 to 12.");
    addClockReading(builtins, "system day", ClockReading::Day, "Returns the day of the month, from 1 to 31.");
    addClockReading(builtins, "system hour", ClockReading::Hour, "Returns the local hour, from 0 to 23.");
    addClockReading(builtins, "system minute", ClockReading::Minute, "Returns the minute, from 0 to 59.");
    addClockReading(builtins, "system second", ClockReading::Second, "Returns the second, from 0 to 59.");
    addClockReading(builtins, "milliseconds", ClockReading::Milliseconds,
                    "Returns a count of real milliseconds. Subtract two readings to time something.");
    addClockReading(builtins, "microseconds", ClockReading::Microseconds,
                    "Returns a count of real microseconds, which wraps around every 71 minutes.");

    builtins.add("override tick milliseconds", {"milliseconds"}, "Sets the length of a tick, from 5 to 200 ms.",
                 [](World& world, InRange<Session::shortestTick, Session::longestTick> milliseconds) {
                     changeTickLength(world, milliseconds * 1000);
                 });
    builtins.add("cancel override tick milliseconds", {}, "Goes back to the game's own length of a tick.",
                 [](World& world) { changeTickLength(world, std::nullopt); });
}

} // namespace scurry
