// A run as a line of ticks: where the input of each comes from, the recording of it, and moving back and forth.
#pragma once

#include "runtime/game/checksum.hpp"
#include "runtime/game/history/history.hpp"

#include <deque>

namespace scurry {

struct TimelineOptions {
    std::optional<Recording> input;  // Only its devices are played, and for ever.
    std::optional<Recording> replay; // All of it is played, and its checksums are compared.
    std::string recordTo;
    bool keepsInput = false; // For `recordingSoFar`. Recording and history imply it.
    bool keepsHistory = false;
};

class Timeline {
public:
    // Throws std::runtime_error if the recording cannot be written.
    Timeline(const Player& first, const TimelineOptions& options);
    virtual ~Timeline() = default;

    // The game in play. It is another object only after a launcher starts a game or gets control back, and history
    // starts afresh there.
    virtual Player& player() const = 0;

    // Plays the tick `now()`. It takes `input` only if it has none recorded, and makes `input` forget its events.
    void tick(InputSample& input);

    // The tick that is being played, or between ticks the next one.
    std::int64_t now() const { return present.tick; }

    // The range that `seek` can reach. Without history both are `now()`.
    std::int64_t earliest() const { return history.earliest().value_or(now()); }
    std::int64_t latest() const { return frontier; }

    // Goes to the start of a tick, or as near as it can, as it was played. That revives a game that is over.
    // Running a tick again, here or with `tick`, prints nothing, reports nothing and leaves the saves on disk alone.
    void seek(std::int64_t tick);

    // Whether the next tick's input is already decided: by history, --input or --replay.
    bool hasRecordedInput() const { return now() < frontier || !upcoming.empty(); }

    // Forgets the input after `now()`, so that `tick` takes what it is given.
    void dropFuture();

    // The game as last given to `adopt` or `replayFromStart`. After a seek, `player().game` may be an older one: to
    // resume play, adopt this first.
    const std::shared_ptr<const Game>& newestGame() const { return newest; }

    // Player::adopt as a part of history. Recorded input is kept, and plays on the new code. Does nothing if that game
    // is already in play.
    std::vector<Diagnostic> adopt(std::shared_ptr<const Game> edited);

    // Starts afresh on this game and runs the input of all ticks up to `now()`. It shows errors, but no traces.
    void replayFromStart(std::shared_ptr<const Game> edited);

    // Call this after changing the player's state from outside, between ticks or during one. Recorded input is kept.
    void noteChange();

    // Call this during a tick whose scripts are being cut short. When `tick` returns, the run is back at that tick's
    // start, with its input and its clock readings so far recorded.
    void abandonTick();

    // The run up to this point, even in the middle of a tick. The input must be kept.
    std::string recordingSoFar() const;

    // Whether a replay of that would lack a change from outside.
    bool wasChanged() const { return journal && journal->here.changed; }

    // Whether all the input so far is that of the replay, and whether all of that has been played.
    bool isReplay() const { return replay.has_value(); }
    bool replayIsOver() const { return replay && now() >= replay->length; }

    std::size_t historyBytes() const { return history.bytes(); }

    // Ends the recording. Throws std::runtime_error if it could not be written.
    void finish();

protected:
    // A tick in two steps, of which only the second may change `player()`.
    virtual void play(const InputSample& input) = 0;
    virtual void switchGames() {}

    // Goes back to before the first tick, with this in place of the game in play.
    virtual void restart(std::shared_ptr<const Game> edited) = 0;

    // Told of the first tick in which a replay goes differently.
    virtual void diverge(const Diagnostic& error) = 0;

private:
    // Input for ticks that are yet to be played.
    struct Upcoming {
        std::shared_ptr<const Spool> text;
        Playhead playhead;
        std::int64_t end = std::numeric_limits<std::int64_t>::max();
        Outside::Access access = Outside::Access::Real;
        bool hasAnswers = true;
    };

    // What was asked for during a tick.
    struct Requests {
        bool noteChange = false;
        bool dropFuture = false;
        bool abandon = false;
    };

    void playNew(const InputSample& live, Player::Voice voice);
    void playAgain();
    void run(const InputSample& input, const Answers& answers, Outside::Access access, Player::Voice voice);
    void record();
    void verify(std::uint32_t checksum);
    void goTo(const History::Keyframe& keyframe);
    void runUpTo(std::int64_t tick);
    void reopenFuture(Outside::Access access = Outside::Access::ReadOnly);

    const bool keepsHistory;
    std::optional<Recording> replay;
    std::optional<Journal> journal;
    History history;
    std::deque<Upcoming> upcoming;
    Checksums checksums;
    std::shared_ptr<const Game> newest;

    History::Moment present;
    std::int64_t frontier = 0;              // The journal has the ticks before this.
    std::chrono::microseconds tickLength{}; // Of the tick that was run last.
    bool hasSwitchedGames = false;
    bool inTick = false;
    Requests requests;
};

} // namespace scurry
