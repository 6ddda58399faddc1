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
};

class RunThrough {
public:
    // Makes the player of a bundled game. Throws std::runtime_error if there is no such game or it is faulty.
    using Launch = std::function<std::unique_ptr<Player>(const std::string& name)>;

    RunThrough(std::unique_ptr<Player> first, RunOptions options, Launch launch = {});

    // With --input, this first changes the keys that `input` holds. Afterwards it makes `input` forget its events.
    void tick(InputSample& input);

    bool over() const;
    bool failed() const;

    // After a launcher starts a game or gets control back, this has other assets: another title, size and music.
    const World& world() const { return current().state.world; }

    void setFrontend(Frontend* chosen);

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
