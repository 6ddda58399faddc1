#include "runtime/app/debug/debugger.hpp"

#include "runtime/game/checksum.hpp"
#include "runtime/platform/guards.hpp"

#include <fmt/format.h>

namespace scurry::debug {

using namespace std::chrono_literals;

Debugger::Debugger(const LaunchRequest& request, const std::shared_ptr<const Builtins>& builtins,
                   Breakpoints& breakpoints, Client& client)
    : client(client), breakpoints(breakpoints), arguments(request.run), observes(!request.noDebug),
      debuggee(launch(request, builtins, client,
                      {[this](std::string_view line) { print(line); }, [this] { return saves.isNew(now); },
                       [this](Player& playing, std::int64_t tick) { beforeTick(playing, tick); }})) {
    if (observes && request.stopOnEntry)
        pausing = {.reason = Stop::Reason::Entry, .moment = {1}};
    followProgram();
}

int Debugger::play() {
    RunThrough& run = *debuggee.run;
    const Deadline deadline = deadlineFor(arguments.play);
    if (arguments.headless) {
        for (InputSample keys; !run.over() && betweenTicks();)
            run.tick(keys);
    } else {
        playInWindow(run, *debuggee.source, this);
    }
    run.finish();
    return run.failed() ? exitStatus::faultyGame : exitStatus::success;
}

void Debugger::followProgram() {
    if (!observes || (code && code->program == player().game->program))
        return;
    code = std::make_shared<const CodeMap>(player().game->program);
    breakpoints.moveTo(player().game, code);
}

bool Debugger::betweenTicks() {
    inTick = false;
    if (mode == Mode::Playing && !quitting) {
        now = {debuggee.run->now()};
        if (unsettledTick < now.tick)
            unsettledTick.reset();
        reload();
        followProgram();
        serveRequests();
        if (stepping && fibres().find(stepping->followed()) == nullptr)
            stepping->loseFibre();
        if (pausing && now >= pausing->moment && !quitting)
            stop(*pausing);
    }
    while (mode != Mode::Playing && !quitting) {
        if (search) {
            goBack();
        } else if (Moment{debuggee.run->now()} >= destination.moment) {
            now = {debuggee.run->now()};
            stop(destination);
        } else {
            break;
        }
    }
    return !quitting;
}

void Debugger::reload() {
    RunThrough& run = *debuggee.run;
    if (player().wasLaunched())
        return;
    const auto outcome = debuggee.reloader->poll([&](auto edited) { return run.adopt(std::move(edited)); });
    if (!outcome)
        return;
    for (const Diagnostic& diagnostic : outcome->diagnostics)
        client.report(diagnostic);
    if (outcome->kind != ReloadOutcome::Kind::Applied)
        return client.remark(outcome->kind == ReloadOutcome::Kind::Faulty
                                 ? "The game runs on as it was."
                                 : "The game runs on as it was. Restart it to apply the edit.");
    reloadedAt = run.now();
    forgetFuture();
    if (stepping)
        stepping.emplace(StepKind::In, Footing{stepping->followed()}); // Heights are different in the new code.
    followProgram();
    client.remark(fmt::format("Reloaded {}.", fmt::join(outcome->files, ", ")));
}

void Debugger::beforeTick(Player& playing, std::int64_t tick) {
    if (playing.frontend != this)
        window = std::exchange(playing.frontend, static_cast<Frontend*>(this));
    if (observes)
        playing.observer = this;
    // Only the debugger knows how much of a tick has been seen before.
    playing.voice = Player::Voice::Everything;
    // After a tick is abandoned, history finds its own way back to the start of it.
    if (mode == Mode::Leaving && !quitting)
        mode = Mode::Seeking;
    inTick = true;
    now = {tick};
    traces.beginTick();
    saves.beginTick();
    tickHasChanges = changes.anyIn(tick);
    if (mode == Mode::Playing)
        windowAttendedAt = Time::now();
}

void Debugger::beginTurn(Execution& execution) {
    turn = &execution;
    turnThread = fibres().idOf(*execution.fibre);
    if (execution.fibre->state != Fibre::State::New)
        return;
    // The number may have been another fibre's.
    if (stepping && stepping->follows(turnThread))
        stepping->loseFibre();
    if (mode == Mode::Searching && search->step)
        search->step->fibreStarts(turnThread);
}

void Debugger::endTurn(Execution& execution) {
    turn = nullptr;
    if (stepping && stepping->follows(turnThread) && execution.fibre->state == Fibre::State::Ended)
        stepping->loseFibre();
}

bool Debugger::beforeInstruction(Execution& execution) {
    constexpr int betweenRequests = 4096;
    if (mode == Mode::Leaving)
        return false;
    moveOnTo({now.tick, now.instruction + 1});
    if (now.instruction % betweenRequests == 0)
        serveRequests();

    const Footing footing{turnThread, stackHeightOf(execution)};
    if (mode == Mode::Playing)
        considerStopping(execution.position, footing);
    else if (passPast())
        searchInstruction(execution.position, footing);
    return mode != Mode::Leaving;
}

void Debugger::moveOnTo(const Moment& moment) {
    if (tickHasChanges && changes.repeat(player(), now, moment) && unsettledTick == now.tick)
        debuggee.run->noteChange();
    now = moment;
}

void Debugger::considerStopping(int position, Footing footing) {
    const bool stepEnds = stepping && stepping->endsAt(footing, code->beginsLine(position));
    if (!code->beginsStatement(position))
        return;
    if (std::vector<int> ids = reachBreakpoints(position); !ids.empty())
        stop({Stop::Reason::Breakpoint, std::move(ids)});
    else if (stepEnds)
        stop({Stop::Reason::Step});
    else if (pausing)
        stop(*pausing);
}

std::vector<int> Debugger::reachBreakpoints(int position) {
    if (!breakpoints.anyAt(position))
        return {};
    std::vector<int> ids = breakpoints.reach(position, player(), now, mode == Mode::Searching);
    // Conditions are slow, and their time is not the game's.
    if (breakpoints.evaluatesAt(position))
        takeTime();
    return ids;
}

Frontend::Choice Debugger::onError(const Diagnostic& error) {
    if (!observes)
        return Choice::IgnoreThisOne;
    if (mode == Mode::Leaving || !inTick)
        return Choice::Continue;
    moveOnTo({now.tick, now.instruction, now.error + 1});
    if (mode != Mode::Playing) {
        if (passPast() && breakpoints.stopsOnErrors)
            search->found = {.reason = Stop::Reason::Error, .error = error, .moment = now};
    } else if (breakpoints.stopsOnErrors) {
        stop({.reason = Stop::Reason::Error, .error = error});
    }
    return Choice::Continue;
}

bool Debugger::whileBusy(std::chrono::milliseconds soFar, const Describe& describe) {
    if (mode != Mode::Leaving)
        serveRequests();
    if (window != nullptr && !window->whileBusy(soFar, describe))
        quit();
    return !quitting;
}

void Debugger::print(std::string_view line) {
    if (mode == Mode::Leaving || !traces.isNew(now))
        return;
    client.trace(line);
    if (window != nullptr)
        window->onTrace(line);
}

void Debugger::serveRequests() {
    while (!quitting && client.serveRequest(0ms)) {
    }
    if (mode != Mode::Playing)
        takeTime();
}

// The time that has just passed was the debugger's: the game is not to blame for it, and the window has had none.
void Debugger::takeTime() {
    player().resetTimeLimit();
    Deadline::renew();
    if (!showStopped || Time::now() - windowAttendedAt < (mode == Mode::Stopped ? 10ms : 250ms))
        return;
    if (!showStopped())
        quit();
    windowAttendedAt = Time::now();
}

void Debugger::stop(Stop why) {
    if (quitting)
        return;
    why.moment = now;
    why.thread = fibres().foremost();
    stoppedAt = std::move(why);
    stepping.reset();
    pausing.reset();
    view.emplace(player(), [this](Change change) { return makeChange(std::move(change)); });
    mode = Mode::Stopped;
    client.stopped(stoppedAt);
    while (mode == Mode::Stopped) {
        client.serveRequest(showStopped ? 10ms : 1h);
        if (mode == Mode::Stopped)
            takeTime();
    }
    view.reset();
    player().resetTimeLimit();
}

Evaluation Debugger::makeChange(Change change) {
    const std::uint32_t before = checksumOf(player().state);
    Evaluation result = change.apply(player(), [this](std::string_view line) { client.trace(line); });
    if (checksumOf(player().state) == before)
        return result;
    forgetFuture();
    debuggee.run->noteChange();
    // Between ticks, history keeps the changed state itself.
    if (inTick) {
        changes.add(now, std::move(change));
        unsettledTick = now.tick;
    }
    return result;
}

void Debugger::forgetFuture() {
    changes.keepBetween(debuggee.run->earliest(), now);
    breakpoints.forgetAfter(now);
    traces.forgetAfter(now);
    saves.forgetAfter(now);
}

void Debugger::pause() {
    if (!observes)
        throw std::runtime_error("the game was started without debugging");
    if (mode == Mode::Playing && !pausing)
        pausing = {.reason = Stop::Reason::Pause, .moment = {now.tick + (inTick ? 2 : 1)}};
}

void Debugger::quit() {
    quitting = true;
    mode = Mode::Leaving;
    player().stop();
}

std::vector<Thread> Debugger::threads() const {
    return observes ? fibres().list() : std::vector<Thread>{{mainThread, "game"}};
}

const Stop& Debugger::currentStop() const {
    return mode == Mode::Stopped ? stoppedAt : throw NotStopped();
}

Variables& Debugger::variables() {
    return mode == Mode::Stopped && view ? *view : throw NotStopped();
}

void Debugger::checkThread(int thread) const {
    currentStop();
    if (thread != mainThread && fibres().find(thread) == nullptr)
        throw std::runtime_error(fmt::format("there is no thread {}", thread));
}

Footing Debugger::footingOf(int thread) const {
    checkThread(thread);
    const Fibre* fibre = fibres().find(thread);
    if (fibre == nullptr)
        return {Step::anyThread};
    const bool isRunning = turn != nullptr && turn->fibre == fibre && turn->resumed;
    return {thread, isRunning ? stackHeightOf(*turn) : fibres().restingHeight(*fibre)};
}

void Debugger::resume() {
    currentStop();
    mode = Mode::Playing;
}

void Debugger::step(StepKind kind, int thread) {
    stepping.emplace(kind, footingOf(thread));
    mode = Mode::Playing;
}

} // namespace scurry::debug
