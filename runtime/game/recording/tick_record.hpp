// All that reaches a game from outside during one tick.
#pragma once

#include "runtime/builtins/engine_host.hpp"

namespace scurry {

constexpr std::string_view recordingMagic = "scurry-recording";
constexpr int recordingVersion = 1;

// By ClockReading.
constexpr std::array<std::string_view, 9> clockReadingNames{"year",   "month",        "day",          "hour", "minute",
                                                            "second", "milliseconds", "microseconds", "seed"};

struct ClockAnswer {
    ClockReading reading = ClockReading::Seed;
    Value value = 0;
    std::int64_t times = 1; // How often in a row that reading gave it.

    friend bool operator==(const ClockAnswer&, const ClockAnswer&) = default;
};

// What a save slot turned out to be like, where the run's own saving does not explain it.
struct SlotAnswer {
    enum class Kind { Holds, Empty, Unreadable, Unwritable };
    static constexpr std::array<std::string_view, 4> kindNames{"holds", "empty", "unreadable", "unwritable"};

    int slot = 0;
    Kind kind = Kind::Empty;
    std::string text; // Its bytes, or the reason for the failure.

    friend bool operator==(const SlotAnswer&, const SlotAnswer&) = default;
};

// What scripts were told when they asked.
struct Answers {
    std::vector<ClockAnswer> clock;
    std::vector<SlotAnswer> slots;

    friend bool operator==(const Answers&, const Answers&) = default;
};

struct TickRecord {
    InputSample input;
    Answers answers;
};

// The checksums of a run of ticks, each cut down to a few characters.
struct Checks {
    static constexpr std::size_t width = 2;
    static constexpr std::int64_t ticksPerLine = 32;
    static constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

    static std::string codeOf(std::uint32_t checksum) { return {digits[checksum >> 26], digits[checksum >> 20 & 63]}; }

    std::int64_t count() const { return static_cast<std::int64_t>(codes.size() / width); }
    std::int64_t end() const { return first + count(); }

    std::int64_t first = 0;
    std::string codes;
};

} // namespace scurry
