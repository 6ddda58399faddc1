// Runs a game under the client's control. It all happens on one thread: to stop is to serve requests from inside the
// observer, in the middle of a tick. debugger.cpp goes forwards and going_back.cpp backwards.
#pragma once

#include "lang/vm/observer.hpp"
#include "runtime/app/debug/breakpoints.hpp"
#include "runtime/app/debug/effects.hpp"
#include "runtime/app/debug/launch.hpp"
#include "runtime/app/debug/stepping.hpp"
#include "runtime/app/debug/variables.hpp"
#include "runtime/app/window/play.hpp"

namespace scurry::debug {

// What is thrown for a request that makes sense only while the game is stopped.
struct NotStopped : std::runtime_error {
    NotStopped() : runtime_error("the game is not stopped") {}
};

class Debugger final : Observer, Frontend, WindowDebugger {
public:
    // See `launch`.
    Debugger(const LaunchRequest& request, const std::shared_ptr<const Builtins>& builtins, Breakpoints& breakpoints,
             Client& client);

    // Plays to the end, serving the client's requests on the way, and gives the exit status.
    int play();

    // The rest are for those requests. They only say what is to happen once the request has been answered.

    void pause();
    void quit();
    std::vector<Thread> threads() const;
    const Program& program() const { return *player().game->program; }

    // These throw NotStopped, or std::runtime_error if there is no such thread.
    void resume();
    void step(StepKind kind, int thread);
    void stepBack(int thread);
    void reverseContinue();
    const Stop& currentStop() const;
    Variables& variables();
    void checkThread(int thread) const;

private:
    enum class Mode {
        Playing,
        Stopped,
        Leaving,   // The rest of this tick is being cut short, to go back or to quit.
        Seeking,   // History is on its way to a tick.
        Searching, // A stretch of the past is being run, to find where to go back to.
        Returning, // That has been found, and its tick is being run up to it.
    };

    struct Search {
        Moment from;
        std::optional<StepBack> step; // Otherwise it is for a breakpoint or an error.
        std::optional<Stop> found;
        std::optional<Moment> firstLine;
    };

    using Time = std::chrono::steady_clock;

    bool betweenTicks() override;
    void beforeTick(Player& playing, std::int64_t tick);
    void beginTurn(Execution& execution) override;
    bool beforeInstruction(Execution& execution) override;
    void endTurn(Execution& execution) override;
    Choice onError(const Diagnostic& error) override;
    bool whileBusy(std::chrono::milliseconds soFar, const Describe& describe) override;
    void print(std::string_view line);

    Player& player() const { return debuggee.run->player(); }
    Threads fibres() const { return Threads(player().state.machine); }
    Footing footingOf(int thread) const;
    void followProgram();
    void reload();
    void moveOnTo(const Moment& moment);
    void considerStopping(int position, Footing footing);
    std::vector<int> reachBreakpoints(int position);
    void stop(Stop why);
    void serveRequests();
    void takeTime();
    Evaluation makeChange(Change change);
    void forgetFuture();

    void beginGoingBack(std::optional<StepBack> step);
    void abandonTick();
    void goBack();
    void searchStretch(std::int64_t first, std::int64_t end);
    void searchInstruction(int position, Footing footing);
    bool passPast();

    Client& client;
    Breakpoints& breakpoints;
    const RunArguments arguments;
    const bool observes;
    Debuggee debuggee;
    std::shared_ptr<const CodeMap> code;
    Frontend* window = nullptr;
    Time::time_point windowAttendedAt;

    Mode mode = Mode::Playing;
    bool quitting = false;
    bool inTick = false;
    Moment now;
    const Execution* turn = nullptr;
    int turnThread = 0;

    std::optional<Step> stepping;
    std::optional<Stop> pausing; // Its moment is when to stop even though no script has run.
    Stop stoppedAt;
    std::optional<Variables> view;

    std::optional<Search> search;
    Stop destination;
    ChangeLog changes;
    bool tickHasChanges = false;
    std::optional<std::int64_t> unsettledTick; // It was changed, and history learns that only if it is run to its end.
    std::int64_t reloadedAt = 0;               // The editor no longer has the text that ran before this tick.

    EffectCounter traces;
    EffectCounter saves;
};

} // namespace scurry::debug
