#include "runtime/app/run_through.hpp"

#include <fmt/format.h>

namespace scurry {

RunThrough::RunThrough(std::unique_ptr<Player> first, RunOptions options, Launch launch)
    : options(std::move(options)), first(std::move(first)), launch(std::move(launch)) {}

void RunThrough::tick(InputSample& input) {
    for (; nextInputLine < options.input.size() && options.input[nextInputLine].tick <= ticksPlayed; ++nextInputLine)
        input.holdOnly(options.input[nextInputLine].keys);
    current().tick(input);
    input.forgetEvents();
    printWatches();
    ++ticksPlayed;
    switchGames();
}

void RunThrough::switchGames() {
    // Each game is handed the keys as they are, so that the press that leaves one is not a fresh press in the next.
    if (const std::optional<std::string> name = std::exchange(first->gameToLaunch, std::nullopt)) {
        try {
            launched = launch(*name);
            launched->frontend = first->frontend;
            launched->state.world.input.keys = first->state.world.input.keys;
        } catch (const std::runtime_error& failure) {
            first->report({.message = failure.what()});
        }
    } else if (launched && launched->over() && !launched->wasStopped()) {
        launchedGameFailed = launchedGameFailed || launched->failed();
        first->state.world.input.keys = launched->state.world.input.keys;
        launched.reset();
    }
}

void RunThrough::printWatches() {
    const std::vector<Value>& watches = first->game->program->watches;
    if (watches.empty() || first->wasStopped())
        return;
    fmt::memory_buffer line;
    fmt::format_to(std::back_inserter(line), "{}", ticksPlayed);
    for (const Value watch : watches)
        fmt::format_to(std::back_inserter(line), "\t{}", first->state.machine.evaluate(*first, watch));
    first->print({line.data(), line.size()});
}

bool RunThrough::over() const {
    if (current().over() || first->wasStopped())
        return true;
    if (options.ticks)
        return ticksPlayed >= *options.ticks;
    return options.endWhenIdle && ticksPlayed > 0 && current().idle();
}

bool RunThrough::failed() const {
    return first->failed() || current().failed() || launchedGameFailed;
}

void RunThrough::setFrontend(Frontend* chosen) {
    first->frontend = chosen;
    current().frontend = chosen;
}

} // namespace scurry
