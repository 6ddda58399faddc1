#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace scurry {

struct World;

struct Timer {
    static constexpr int endsGame = -2;   // As a trigger.
    static constexpr int runsInMenus = 4; // As a flag.

    // The count as minutes and seconds.
    std::string text() const;

    int count = 0;
    int speed = 0; // Ticks to a count. 0 when stopped.
    int ticks = 0;
    bool fired = false;
    int trigger = 0;
    std::optional<std::vector<int>> arguments; // Without them, the script is given the timer's number.
    int string = -1;                           // The string that shows the count, if any.
    int flags = 0;

    void fields(auto& visit) {
        visit("count", count);
        visit("speed", speed);
        visit("ticks", ticks);
        visit("fired", fired);
        visit("trigger", trigger);
        visit("arguments", arguments);
        visit("string", string);
        visit("flags", flags);
    }
};

struct Timers {
    static constexpr int most = 100'000;

    // Throws RuleError if there is no such timer.
    Timer& at(int id);

    std::vector<Timer> all = std::vector<Timer>(16);

    void fields(auto& visit) { visit("all", all); }
};

// One tick of every running timer. `stringSlot` gives a script's numbered string.
void countDownTimers(World& world, bool inMenu, const std::function<std::string&(int)>& stringSlot);

} // namespace scurry
