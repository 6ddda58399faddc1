#include "runtime/game/player.hpp"

#include "lang/text/text.hpp"
#include "runtime/builtins/ui/ui_commands.hpp"
#include "runtime/world/reload/carry_over.hpp"
#include "runtime/world/slices/layers.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

// What makes two errors the same one.
std::string keyOf(const Diagnostic& error) {
    const Place& place = error.place;
    return place.file.empty() ? error.message
                              : fmt::format("{}:{}:{}+{}", place.file, place.line, place.column, place.length);
}

State blankState(const Game& game, const MachineOptions& options) {
    return {{.random = Random(options.seed)}, Machine(game.program, options)};
}

} // namespace

Player::Player(std::shared_ptr<const Game> played, PlayerOptions given)
    : game(std::move(played)), state(blankState(*game, given.machine)),
      outside(std::make_shared<Outside>(given.clock, given.saves)), options(std::move(given)),
      slots(outside, game->assets) {
    world = &state.world;
    startNewGame(state, *game);
}

void Player::restart(std::shared_ptr<const Game> edited) {
    game = std::move(edited);
    restore({game, Saves(outside, game->assets)});
    logged.clear();
    state = blankState(*game, options.machine);
    startNewGame(state, *game);
}

void Player::restore(const Standing& earlier) {
    game = earlier.game;
    slots = earlier.slots;
    outside->rewind(earlier.outside);
    ended = earlier.ended;
    stopped = earlier.stopped;
    gameToLaunch.reset();
}

std::vector<Diagnostic> Player::adopt(std::shared_ptr<const Game> edited) {
    World carried;
    try {
        carried = carryOver(state.world, edited->assets);
    } catch (const std::runtime_error& reason) {
        return {{.message = reason.what()}};
    }
    if (edited->program != game->program)
        if (std::vector<Diagnostic> obstacles = state.machine.adopt(edited->program); !obstacles.empty())
            return obstacles;
    state.world = std::move(carried);
    game = std::move(edited);
    slots = Saves(outside, game->assets);
    logged.clear();
    return {};
}

void Player::tick(const InputSample& input) {
    busySince.reset();
    if (over())
        return;
    outside->advance(state.world.session.tickMicroseconds);
    scurry::tick(state, input, *this);
    carryOutEnding();
    busySince.reset();
}

void Player::carryOutEnding() {
    switch (state.world.session.ending) {
    case Ending::None: break;
    case Ending::GameOver: ended = true; break;
    case Ending::FadeAndGameOver: ended = !state.world.screen.fade.running(); break;
    case Ending::Reset: startNewGame(state, *game); break;
    case Ending::Load:
        if (auto saved = std::exchange(slots.prepared, std::nullopt))
            startSavedGame(state, std::move(saved->world), saved->memory);
        break;
    }
}

bool Player::idle() const {
    return state.machine.idle() &&
           std::ranges::none_of(state.world.triggers, [](const Trigger& trigger) { return trigger.script > 0; });
}

// Gives whether to hear of this error again.
bool Player::tell(Diagnostic error) {
    const std::string key = keyOf(error);
    if (voice == Voice::Silent)
        return !ignored.contains(key) && !game->assets->settings.onlyLogErrors;
    const bool onlyLog = game->assets->settings.onlyLogErrors && !stopped;
    if (logged.insert(key).second) {
        if (onFailure && !onlyLog)
            onFailure(error);
        log(error);
    }
    hadError = hadError || !onlyLog;
    if (onlyLog || !frontend || !(options.pausesOnErrors || stopped) || ignored.contains(key))
        return false;

    const Frontend::Choice choice = frontend->onError(error);
    busySince.reset();
    if (choice == Frontend::Choice::IgnoreThisOne)
        ignored.insert(key);
    if (choice == Frontend::Choice::Quit)
        stop();
    return choice == Frontend::Choice::Continue;
}

void Player::stop() {
    stopped = true;
    interrupt = true;
}

void Player::fail(const Diagnostic& error) {
    stop();
    logged.erase(keyOf(error));
    tell(error);
}

void Player::log(const Diagnostic& error) {
    options.log ? options.log(error) : void(Host::report(error));
}

void Player::write(std::string_view line) {
    if (voice == Voice::Everything)
        options.print ? options.print(line) : Host::print(line);
}

void Player::print(std::string_view line) {
    write(line);
    if (voice == Voice::Everything && frontend)
        frontend->onTrace(line);
}

bool Player::report(const Diagnostic& error) {
    return state.world.session.hidesErrors || (!stopped && tell(error));
}

bool Player::keepRunning(const Frontend::Describe& describe) {
    // The clock is read only here, so a tick that takes no time pays nothing for being timed.
    const auto now = std::chrono::steady_clock::now();
    if (!busySince) {
        busySince = now;
    } else if (!stopped) {
        const auto soFar = std::chrono::duration_cast<std::chrono::milliseconds>(now - *busySince);
        if (options.timeLimit.count() > 0 && soFar >= options.timeLimit) {
            Diagnostic error = describe(fmt::format("this tick has run for more than the time limit of {:g} s",
                                                    static_cast<double>(options.timeLimit.count()) / 1000));
            error.notes.push_back({{}, "a loop that never ends needs a `wait` in it; --time-limit allows more time"});
            fail(error);
        } else if (frontend && !frontend->whileBusy(soFar, describe)) {
            stop();
        }
    }
    if (stopped)
        state.machine.stopAll();
    return !stopped;
}

Array* Player::extraData(Value handle) {
    for (const auto find : {extraDataOfSlice, extraDataOfNpc, extraDataOfZone, extraDataOfMenuItem})
        if (Array* data = find(state.world, handle))
            return data;
    return nullptr;
}

Value Player::seedRandom(Value seed) {
    const Value chosen = seed != 0 ? seed : readClock(ClockReading::Seed);
    state.world.random = Random(static_cast<std::uint32_t>(chosen));
    return chosen;
}

Value Player::readClock(ClockReading reading) {
    return outside->read(reading);
}

void Player::launch(std::string_view name) {
    if (options.launchable.empty())
        throw ScriptError("only a bundled game that was started directly can launch another");
    const std::string wanted = fromLatin1(name);
    if (!std::ranges::contains(options.launchable, wanted))
        throw ScriptError(
            fmt::format("there is no bundled game '{}': there are {}", wanted, fmt::join(options.launchable, ", ")));
    gameToLaunch = wanted;
}

} // namespace scurry
