// When each tick is due. Every deadline follows from the one before, not from when the work ended, so a game neither
// drifts nor depends on the display's refresh rate.
#pragma once

#include <chrono>

namespace scurry {

class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    // A delay up to this long is made up for. A longer one is forgotten, so that the game does not race after it.
    static constexpr std::chrono::milliseconds longestCatchUp{100};

    // While catching up, frames are left out, but not for longer than this.
    static constexpr std::chrono::milliseconds longestFrame{50};

    explicit Pacer(Clock::time_point start) : due(start) {}

    Clock::time_point nextTick() const { return due; }

    // Call after each tick. Returns whether to draw it.
    bool finishTick(Clock::time_point now, std::chrono::microseconds tickLength) {
        due += tickLength;
        if (now - due > longestCatchUp)
            due = now;
        if (now >= due && now - lastFrame < longestFrame)
            return false;
        lastFrame = now;
        return true;
    }

private:
    Clock::time_point due;
    Clock::time_point lastFrame;
};

} // namespace scurry
