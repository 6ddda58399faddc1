// The keyframes of a run: snapshots from which the ticks in between are run again. This decides which to keep.
#pragma once

#include "runtime/game/history/snapshot.hpp"
#include "runtime/game/recording/journal.hpp"

namespace scurry {

class History {
public:
    static constexpr std::size_t mostBytes = 48 << 20;
    static constexpr std::chrono::seconds span{60}; // Of the game's time.

    struct Moment {
        std::int64_t tick = 0;
        std::chrono::microseconds time{};
    };

    struct Keyframe : Moment {
        Journal::Mark mark;
        bool followsChange = false; // Running the ticks before it does not lead to it.
        Snapshot snapshot;
    };

    // Call this before each tick. It takes a keyframe if one is due.
    void offer(Player& player, Moment moment, const Journal::Mark& mark);

    // How long that tick then took.
    void spend(std::chrono::steady_clock::duration taken) { spent += taken; }

    // Takes a keyframe in place of all from this moment on.
    void noteChange(Player& player, Moment moment, const Journal::Mark& mark);

    // The last one at or before the tick, or null.
    const Keyframe* find(std::int64_t tick) const;

    std::optional<std::int64_t> earliest() const;
    void dropAfter(std::int64_t tick);
    void clear();

    // An estimate.
    std::size_t bytes() const { return keyframes.empty() ? 0 : bytesWith(keyframes.rbegin()->second.snapshot); }

private:
    void take(Player& player, Moment moment, const Journal::Mark& mark, bool followsChange);
    bool makeRoom(const Keyframe& added);
    bool thin(const Keyframe& added);
    std::size_t bytesWith(const Snapshot& newest) const;

    std::size_t pageBytes = 0;
    std::map<std::int64_t, Keyframe> keyframes;

    // Since the last keyframe was passed, or one was tried for.
    std::int64_t ticksRun = 0;
    std::chrono::steady_clock::duration spent{};

    std::chrono::steady_clock::duration lastCost{};
};

} // namespace scurry
