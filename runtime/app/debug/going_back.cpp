// Scripts run only forwards. So to go back, the debugger abandons the tick, runs ever earlier stretches of history
// until one holds the moment that it wants, and then runs that moment's tick once more, as far as the moment.
#include "runtime/app/debug/debugger.hpp"

namespace scurry::debug {

void Debugger::stepBack(int thread) {
    beginGoingBack(StepBack(footingOf(thread)));
}

void Debugger::reverseContinue() {
    currentStop();
    beginGoingBack(std::nullopt);
}

void Debugger::beginGoingBack(std::optional<StepBack> step) {
    search = {now, std::move(step)};
    abandonTick();
}

void Debugger::abandonTick() {
    mode = Mode::Leaving;
    debuggee.run->abandonTick();
}

void Debugger::goBack() {
    RunThrough& run = *debuggee.run;
    const std::int64_t earliest = std::max(run.earliest(), reloadedAt);
    const Moment from = search->from;
    std::optional<Stop> found;
    Moment firstLine = from;

    // Stretches double in length, since each costs a seek.
    std::int64_t end = from == Moment{from.tick} ? from.tick : from.tick + 1;
    for (std::int64_t length = 1; !found && end > earliest && !quitting; length *= 2) {
        const std::int64_t first = std::max(end - length, earliest);
        searchStretch(first, end);
        end = first;
        firstLine = std::exchange(search->firstLine, std::nullopt).value_or(firstLine);
        if (!search->step)
            found = search->found;
        else if (const std::optional<Moment> line = search->step->endStretch())
            found = {.reason = Stop::Reason::Step, .moment = *line};
    }
    if (quitting)
        return;
    if (!found && earliest > 0)
        client.remark(earliest == reloadedAt ? "The game was reloaded here, so it cannot go further back."
                                             : "This is as far back as history goes.");
    destination = found.value_or(Stop{.reason = Stop::Reason::Entry, .moment = search->step ? from : firstLine});
    search.reset();

    mode = Mode::Seeking;
    run.seek(destination.moment.tick);
    inTick = false;
    if (!quitting)
        mode = Mode::Returning;
}

void Debugger::searchStretch(std::int64_t first, std::int64_t end) {
    RunThrough& run = *debuggee.run;
    mode = Mode::Seeking;
    run.seek(first);
    if (!quitting)
        mode = Mode::Searching;
    InputSample unused;
    for (std::int64_t tick = first; tick < end && mode == Mode::Searching; ++tick) {
        run.tick(unused);
        inTick = false;
        serveRequests();
    }
}

// Is told of each instruction and error of the past, and gives whether the search should look at it.
bool Debugger::passPast() {
    if (mode == Mode::Searching && now >= search->from) {
        abandonTick();
    } else if (mode == Mode::Returning && now >= destination.moment) {
        stop(destination);
        return false;
    }
    return mode == Mode::Searching;
}

void Debugger::searchInstruction(int position, Footing footing) {
    const bool beginsLine = code->beginsLine(position);
    if (beginsLine && !search->firstLine)
        search->firstLine = now;
    if (search->step)
        return search->step->instruction(now, footing, beginsLine);
    if (std::vector<int> ids = reachBreakpoints(position); !ids.empty())
        search->found = {.reason = Stop::Reason::Breakpoint, .breakpoints = std::move(ids), .moment = now};
}

} // namespace scurry::debug
