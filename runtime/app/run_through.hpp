// One `scurry run`, as both the headless loop and the window's loop see it:
//
//     while (!run.over())
//         run.tick(input);
//
// It applies --ticks and --watch, and switches between a launcher and the game that it starts. Timeline has the rest.
#pragma once

#include "runtime/game/history/timeline.hpp"

namespace scurry {

class RunThrough;

struct RunOptions : TimelineOptions {
    std::optional<std::int64_t> ticks;
    bool endWhenIdle = false;
    int scale = 0; // Of the window. 0 chooses one that suits the display.
    bool fast = false;
    bool release = false;

    // Called around each tick that is run, whether it is new or history is running it again.
    std::function<void(Player& player, std::int64_t tick)> beforeTick;
    std::function<void()> afterTick;

    // May add notes to an error that counts against the game, before it is shown for the first time.
    std::function<void(const RunThrough& run, Diagnostic& error)> onFailure;
};

class RunThrough final : public Timeline {
public:
    // Makes the player of a bundled game, which this run has started `earlier` times before. Throws std::runtime_error
    // if there is no such game or it is faulty.
    using Launch = std::function<std::unique_ptr<Player>(const std::string& name, int earlier)>;

    RunThrough(std::unique_ptr<Player> first, RunOptions options, Launch launch = {});

    bool over() const;
    bool failed() const;

    Player& player() const override { return launched ? *launched : *first; }

    // After a launcher starts a game or gets control back, this has other assets: another title, size and music.
    const World& world() const { return player().state.world; }

    void setFrontend(Frontend* chosen);

    const RunOptions options;

private:
    void play(const InputSample& input) override;
    void switchGames() override;
    void restart(std::shared_ptr<const Game> edited) override;
    void diverge(const Diagnostic& error) override;
    void printWatches();
    void failIfDeadlocked();

    std::unique_ptr<Player> first;
    std::unique_ptr<Player> launched;
    Launch launch;
    std::map<std::string, int> launches;
    bool hadFault = false; // That no living player knows of.
};

} // namespace scurry
