// What belongs to the play-through as a whole.
#pragma once

#include "runtime/world/settings.hpp"

#include <cstdint>
#include <map>

namespace scurry {

// How the play-through is to end once the tick is over.
enum class Ending { None, GameOver, FadeAndGameOver, Reset, Load };

struct World;

struct Session {
    static constexpr int shortestTick = 5; // In milliseconds.
    static constexpr int longestTick = 200;

    std::int64_t tick = 0; // Ticks since the game was started or loaded.
    std::int64_t playMicroseconds = 0;

    // Those of Settings, with the changes below.
    int tickMicroseconds = 55'000;
    Preferences preferences;

    // Only what scripts have changed is saved, so that edits to game.toml reach old saves.
    std::optional<int> changedTickMicroseconds;
    std::map<int, bool> changedPreferences;
    std::optional<int> changedLoadScript;

    bool hidesErrors = false; // A script expects to make some.
    int lastSaveSlot = 0;     // From 1, or 0 for none.

    Ending ending = Ending::None;
    std::vector<int> restartArguments; // For the new-game or load-game script.

    // How many ticks last about that long, and at least one.
    int ticksIn(int milliseconds) const {
        return std::max<int>(1, (milliseconds * std::int64_t{1000} + tickMicroseconds / 2) / tickMicroseconds);
    }

    void fields(auto& visit) {
        visit("playMicroseconds", playMicroseconds);
        visit("changedTickMicroseconds", changedTickMicroseconds);
        visit("changedPreferences", changedPreferences);
        visit("changedLoadScript", changedLoadScript);
    }
};

// Brings the tick length and preferences up to date with their changes. Throws RuleError if one is out of range.
void applySettings(World& world);
void changePreference(World& world, int bit, bool on);

int loadGameScript(const World& world);

} // namespace scurry
