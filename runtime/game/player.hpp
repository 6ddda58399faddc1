// Plays a game: holds its state, and is the outside world to its scripts.
#pragma once

#include "lang/vm/watchdog.hpp"
#include "runtime/game/outside.hpp"
#include "runtime/game/state.hpp"

#include <chrono>
#include <functional>

namespace scurry {

// What shows a game to someone, and can ask them what to do about its troubles.
class Frontend {
public:
    enum class Choice { Continue, IgnoreThisOne, Quit };
    using Describe = std::function<Diagnostic(std::string message)>;

    virtual ~Frontend() = default;

    // Called in the middle of a tick. The time that it takes does not count towards the time limit.
    virtual Choice onError(const Diagnostic& /*error*/) { return Choice::IgnoreThisOne; }

    // Called about every 20 ms while a tick is taking long. `describe` names the running line. False quits.
    virtual bool whileBusy(std::chrono::milliseconds /*soFar*/, const Describe& /*describe*/) { return true; }

    virtual void onTrace(std::string_view /*line*/) {}
};

struct PlayerOptions {
    MachineOptions machine;
    std::chrono::milliseconds timeLimit{10'000}; // For one tick. 0 is none.
    std::shared_ptr<Clock> clock = std::make_shared<SystemClock>();
    std::shared_ptr<SaveStore> saves = std::make_shared<MemorySaves>();

    std::vector<std::string> launchable; // The games that this one may start.
    bool wasLaunched = false;

    bool pausesOnErrors = true; // Without it, the frontend hears only of errors that stop the game.

    // Where errors are written, each place once. By default, to stderr.
    std::function<void(const Diagnostic&)> log;

    // Where traces are written. By default, to stdout.
    std::function<void(std::string_view line)> print;
};

class Player : public EngineHost {
public:
    // What a rewind restores besides the state.
    struct Standing {
        std::shared_ptr<const Game> game;
        Saves slots;
        Outside::View outside;
        bool ended = false;
        bool stopped = false;
    };

    enum class Voice { Everything, ErrorsOnly, Silent };

    explicit Player(std::shared_ptr<const Game> game, PlayerOptions options = {});

    // One tick, then the reset, load or ending that it asked for. Does nothing once the game is over.
    void tick(const InputSample& input);

    // Whether the game has ended, by its own choice or because it was stopped.
    bool over() const { return ended || stopped; }

    // Whether the frontend quit, or a tick passed the time limit.
    bool wasStopped() const { return stopped; }

    // Whether no script is running or queued.
    bool idle() const;

    // Whether there has been an error that counts against the game.
    bool failed() const { return hadError; }

    // Ends the game, also from inside a tick: running scripts stop at their next loop or call.
    void stop();

    // The same with an error, which nothing can hide.
    void fail(const Diagnostic& error);

    // The time that this tick has taken so far no longer counts towards the limit.
    void resetTimeLimit() { busySince.reset(); }

    // Between ticks, moves the game in play onto edited scripts and assets. If that cannot be done, this says why and
    // changes nothing.
    std::vector<Diagnostic> adopt(std::shared_ptr<const Game> edited);

    // Starts afresh, with the same seed and with nothing known of the clock or the saves.
    void restart(std::shared_ptr<const Game> edited);

    Standing standing() const { return {game, slots, outside->view(), ended, stopped}; }
    void restore(const Standing& earlier);

    std::uint64_t seed() const { return options.machine.seed; }

    // These only write it out, and the frontend does not hear of it.
    void log(const Diagnostic& error);
    void write(std::string_view line);

    void print(std::string_view line) override;
    bool report(const Diagnostic& error) override;
    bool keepRunning(const Frontend::Describe& describe) override;
    Array* extraData(Value handle) override;
    Value seedRandom(Value seed) override;
    Value readClock(ClockReading reading) override;
    SaveSlots& saves() override { return slots; }
    void launch(std::string_view name) override;
    bool wasLaunched() const override { return options.wasLaunched; }

    std::shared_ptr<const Game> game;
    State state;
    Frontend* frontend = nullptr;
    std::optional<std::string> gameToLaunch;
    const std::shared_ptr<Outside> outside;

    Voice voice = Voice::Everything;
    std::function<void(Diagnostic&)> onFailure; // May add notes to an error that counts, before it is logged.

private:
    void carryOutEnding();
    bool tell(Diagnostic error);

    PlayerOptions options;
    Saves slots;
    bool ended = false;
    bool stopped = false;
    bool hadError = false;
    std::set<std::string> logged;
    std::set<std::string> ignored;
    std::optional<std::chrono::steady_clock::time_point> busySince;
    Watchdog watchdog{*this};
};

} // namespace scurry
