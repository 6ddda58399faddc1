// What belongs to the play-through as a whole.
#pragma once

#include "runtime/world/settings.hpp"

#include <cstdint>

namespace scurry {

// How the play-through is to end once the tick is over.
enum class Ending { None, GameOver, FadeAndGameOver, Reset, Load };

struct Session {
    std::int64_t tick = 0;         // Ticks since the game was started or loaded.
    int tickMicroseconds = 55'000; // Scripts can override the one in Settings.
    std::int64_t playMicroseconds = 0;
    Preferences preferences;
    int loadGameScript = 0;
    int lastSaveSlot = 0; // From 1, or 0 for none.

    Ending ending = Ending::None;
    int slotToLoad = 0;
    std::vector<int> restartArguments; // For the new-game or load-game script.

    // How many ticks last about that long, and at least one.
    int ticksIn(int milliseconds) const {
        return std::max<int>(1, (milliseconds * std::int64_t{1000} + tickMicroseconds / 2) / tickMicroseconds);
    }

    void fields(auto& visit) {
        visit("playMicroseconds", playMicroseconds);
        visit("preferences", preferences);
        visit("loadGameScript", loadGameScript);
    }
};

} // namespace scurry
