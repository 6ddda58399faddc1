// One `scurry run`, as both the headless loop and the window's loop see it:
//
//     while (!run.over())
//         run.tick(input);
//
// It applies --ticks, --input and --watch, and switches between a launcher and the game that it starts.
#pragma once

#include "runtime/app/input_file.hpp"
#include "runtime/game/player.hpp"

namespace scurry {

struct RunOptions {
    std::optional<std::int64_t> ticks;
    std::vector<InputLine> input;
    bool endWhenIdle = false;
    int scale = 0; // Of the window. 0 chooses one that suits the display.
    bool fast = false;
    bool release = false;
    bool keepsHistory = false;

    // Called before each tick that is run, whether it is new or history is running it again.
    std::function<void(Player& player, std::int64_t tick)> beforeTick;
};

class RunThrough {
public:
    // Makes the player of a bundled game. Throws std::runtime_error if there is no such game or it is faulty.
    using Launch = std::function<std::unique_ptr<Player>(const std::string& name)>;

    RunThrough(std::unique_ptr<Player> first, RunOptions options, Launch launch = {});

    // Plays the tick `now()`. It takes `input` only if it has none recorded, and makes `input` forget its events.
    void tick(InputSample& input);

    bool over() const;
    bool failed() const;

    // After a launcher starts a game or gets control back, this has other assets: another title, size and music.
    const World& world() const { return current().state.world; }

    void setFrontend(Frontend* chosen);

    // The game in play. It is another object only after a launcher starts a game or gets control back.
    Player& player() const { return current(); }

    // The values of --watch after the last tick.
    const std::vector<Value>& watched() const;

    // The tick that is being played, or between ticks the next one.
    std::int64_t now() const { return ticksPlayed; }

    // The range that `seek` can reach. Without history both are `now()`.
    std::int64_t earliest() const;
    std::int64_t latest() const;

    // Goes to the start of a tick, or as near as it can, as it was played. That revives a game that is over.
    // Running a tick again, here or with `tick`, prints nothing, reports nothing and leaves the saves on disk alone.
    void seek(std::int64_t tick);

    // Whether the next tick's input is already decided: by history, --input or --replay.
    bool hasRecordedInput() const;

    // Forgets the input after `now()`, so that `tick` takes what it is given.
    void dropFuture();

    // The game as last given to `adopt` or `replayFromStart`. After a seek, `player().game` may be an older one: to
    // resume play, adopt this first.
    const std::shared_ptr<const Game>& newestGame() const;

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

    // Ends the files that are being written, and tells how to replay a run that had an error.
    void finish();

    const RunOptions options;

private:
    Player& current() const { return launched ? *launched : *first; }
    void printWatches();
    void switchGames();

    std::unique_ptr<Player> first;
    std::unique_ptr<Player> launched;
    Launch launch;
    std::int64_t ticksPlayed = 0;
    std::size_t nextInputLine = 0;
    bool launchedGameFailed = false;
};

} // namespace scurry
