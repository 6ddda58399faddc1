#include "runtime/app/run_through.hpp"

#include "runtime/app/deadlock.hpp"
#include "runtime/game/evaluation.hpp"
#include "runtime/platform/guards.hpp"

#include <fmt/format.h>

namespace scurry {

RunThrough::RunThrough(std::unique_ptr<Player> given, RunOptions chosen, Launch launch)
    : Timeline(*given, chosen), options(std::move(chosen)), first(std::move(given)), launch(std::move(launch)) {
    if (options.onFailure)
        first->onFailure = [this](Diagnostic& error) { options.onFailure(*this, error); };
}

void RunThrough::play(const InputSample& input) {
    Deadline::renew();
    if (options.beforeTick)
        options.beforeTick(player(), now());
    player().tick(input);
    if (options.afterTick)
        options.afterTick();
    printWatches();
    failIfDeadlocked();
}

// A run that ends only when its scripts do would otherwise never end.
void RunThrough::failIfDeadlocked() {
    constexpr int ticksBetweenLooks = 64;
    if (!options.endWhenIdle || options.ticks || (now() + 1) % ticksBetweenLooks != 0 || player().over())
        return;
    if (const std::optional<Diagnostic> deadlock = findDeadlock(player().state))
        player().fail(*deadlock);
}

void RunThrough::switchGames() {
    // Each game is handed the keys as they are, so that the press that leaves one is not a fresh press in the next.
    if (const std::optional<std::string> name = std::exchange(first->gameToLaunch, std::nullopt)) {
        try {
            launched = launch(*name, launches[*name]++);
            launched->frontend = first->frontend;
            launched->onFailure = first->onFailure;
            launched->state.world.input.keys = first->state.world.input.keys;
        } catch (const std::runtime_error& failure) {
            first->report({.message = failure.what()});
        }
    } else if (launched && launched->over() && !launched->wasStopped()) {
        hadFault = hadFault || launched->failed();
        first->state.world.input.keys = launched->state.world.input.keys;
        launched.reset();
    }
}

// A launched game is read from its files again when it is next launched.
void RunThrough::restart(std::shared_ptr<const Game> edited) {
    first->restart(launched ? first->game : std::move(edited));
    launched.reset();
    launches.clear();
}

void RunThrough::diverge(const Diagnostic& error) {
    hadFault = true;
    player().log(error);
}

void RunThrough::printWatches() {
    const std::vector<Value>& watches = first->game->program->watches;
    if (watches.empty() || first->wasStopped())
        return;
    // They run on a copy, so that one such as `random(1, 6)` leaves the game as it was.
    State& state = first->state;
    const Program& program = *first->game->program;
    std::optional<State> original;
    if (!std::ranges::all_of(watches, [&](Value watch) { return changesNothing(program, *program.findScript(watch)); }))
        original = std::exchange(state, State(state));
    fmt::memory_buffer line;
    fmt::format_to(std::back_inserter(line), "{}", now());
    for (const Value watch : watches)
        fmt::format_to(std::back_inserter(line), "\t{}", state.machine.evaluate(*first, watch));
    if (original)
        state = std::move(*original);
    player().write({line.data(), line.size()});
}

bool RunThrough::over() const {
    if (player().over() || first->wasStopped())
        return true;
    if (options.ticks)
        return now() >= *options.ticks;
    return replayIsOver() || (options.endWhenIdle && now() > 0 && player().idle());
}

bool RunThrough::failed() const {
    return first->failed() || player().failed() || hadFault;
}

void RunThrough::setFrontend(Frontend* chosen) {
    first->frontend = chosen;
    player().frontend = chosen;
}

} // namespace scurry
