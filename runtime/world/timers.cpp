#include "runtime/world/timers.hpp"

#include "runtime/world/world.hpp"

#include <fmt/format.h>

namespace scurry {

std::string Timer::text() const {
    const int seconds = std::max(count, 0);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

Timer& Timers::at(int id) {
    if (id < 0 || id >= std::ssize(all))
        throw RuleError(fmt::format("there is no timer {}: {} are allocated, numbered from 0", id, all.size()));
    return all[id];
}

void countDownTimers(World& world, bool inMenu, const std::function<std::string&(int)>& stringSlot) {
    if (world.suspended.timers)
        return;
    int id = -1;
    for (Timer& timer : world.timers.all) {
        ++id;
        if (timer.speed <= 0 || timer.fired || (inMenu && (timer.flags & Timer::runsInMenus) == 0))
            continue;
        if (++timer.ticks < timer.speed)
            continue;
        timer.ticks = 0;
        timer.fired = --timer.count < 0;
        if (!timer.fired && timer.string >= 0)
            stringSlot(timer.string) = timer.text();
        if (timer.fired && timer.trigger == Timer::endsGame) {
            fadeOut(world);
            world.session.ending = Ending::FadeAndGameOver;
        } else if (timer.fired && timer.trigger > 0) {
            world.triggers.push_back({timer.trigger, timer.arguments.value_or(std::vector{id}), true});
        }
    }
}

} // namespace scurry
