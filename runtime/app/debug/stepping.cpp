#include "runtime/app/debug/stepping.hpp"

#include <utility>

namespace scurry::debug {

Step::Step(StepKind kind, Footing from)
    : thread(from.thread), highest(kind == StepKind::In     ? INT32_MAX
                                   : kind == StepKind::Over ? from.height
                                                            : from.height - 1) {}

bool Step::endsAt(Footing footing, bool beginsLine) {
    if (thread == anyThread)
        return beginsLine;
    if (footing.thread != thread)
        return false;
    // After a return, the other calls on the caller's line are stepped over too.
    if (highest != INT32_MAX)
        highest = std::min(highest, footing.height);
    return beginsLine && footing.height <= highest;
}

void StepBack::fibreStarts(int id) {
    if (id == thread)
        seen = {.fibreStarted = true, .lastLine = seen.lastLine, .lastLineBeforeStart = seen.lastLine};
}

void StepBack::instruction(const Moment& moment, Footing footing, bool beginsLine) {
    if (beginsLine)
        seen.lastLine = moment;
    if (footing.thread != thread)
        return;
    seen.lowest = std::min(seen.lowest, footing.height);
    const int kept = beginsLine ? footing.height - 1 : footing.height;
    while (!seen.open.empty() && seen.open.back().height > kept)
        seen.open.pop_back();
    if (beginsLine)
        seen.open.push_back({moment, footing.height});
}

std::optional<Moment> StepBack::endStretch() {
    Stretch stretch = std::exchange(seen, {});
    if (thread == Step::anyThread)
        return stretch.lastLine;
    while (!stretch.open.empty() && stretch.open.back().height > highest)
        stretch.open.pop_back();
    if (!stretch.open.empty())
        return stretch.open.back().moment;
    highest = std::min(highest, stretch.lowest);
    if (stretch.fibreStarted)
        thread = Step::anyThread;
    return stretch.lastLineBeforeStart;
}

} // namespace scurry::debug
