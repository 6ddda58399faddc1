// The clock and the save slots as a game sees them when its run is recorded, replayed or rewound.
#pragma once

#include "runtime/game/clock.hpp"
#include "runtime/game/recording/tick_record.hpp"
#include "runtime/game/saves.hpp"

namespace scurry {

// Until `beginTick` is first called, this only passes everything on.
class Outside final : public Clock, public SaveStore {
public:
    // A tick gets its recorded answers first. This is what it gets after those.
    enum class Access {
        Real,     // The real clock and saves.
        ReadOnly, // A clock that goes on from its last readings. Saves are written only to memory.
        None,     // Likewise, and a slot that the run knows nothing of is empty.
    };

    using Bytes = std::shared_ptr<const std::string>; // Null for an empty slot.

    // What is rewound with the game.
    struct View {
        std::map<int, Bytes> slots; // Those that have been used.
        SimulatedClock clock;
        std::array<std::uint32_t, clockReadingNames.size()> clockLead{}; // Of the last readings over `clock`.
    };

    Outside(std::shared_ptr<Clock> clock, std::shared_ptr<SaveStore> store)
        : clock(std::move(clock)), store(std::move(store)) {}

    void beginTick(Access allowed, const Answers& recorded);
    void withdrawAccess() { access = Access::None; }
    void endTick();

    // What the present or last tick was told.
    const Answers& answers() const { return given; }

    // For a tick that was cut short, followed by the recorded ones that it did not get as far as.
    Answers answersWithUnused() const;

    const View& view() const { return seen; }
    void rewind(const View& earlier);

    Value read(ClockReading reading) override;
    void advance(int microseconds) override;

    std::optional<std::string> read(int slot) override;
    void write(int slot, const std::string& bytes) override;
    void erase(int slot) override;
    std::string nameOf(int slot) override { return store->nameOf(slot); }

private:
    // How a kind of reading stands in this tick.
    struct Dial {
        std::size_t nextRecorded = 0;
        std::size_t lastGiven = 0;
        int valuesGiven = 0;
    };

    struct StoredSlot {
        Bytes original; // Before this run wrote to it.
        Bytes latest;
    };

    std::optional<Value> takeRecorded(ClockReading reading);
    Value readRealClock(ClockReading reading, Value expected);
    Bytes readStore(int slot);
    void replace(int slot, const Bytes& bytes);
    void attempt(int slot, SlotAnswer::Kind failure, const std::function<void()>& action);

    std::shared_ptr<Clock> clock;
    std::shared_ptr<SaveStore> store;
    View seen;
    std::map<int, StoredSlot> stored;

    bool inUse = false;
    bool inTick = false;
    Access access = Access::Real;
    std::vector<ClockAnswer> recordedClock;
    Answers given;
    std::array<Dial, clockReadingNames.size()> dials;

    // What is added to the real clock so that it goes on from a rewind without a leap. Nothing until that is known.
    std::array<std::optional<std::uint32_t>, 2> shifts{0, 0};
};

} // namespace scurry
