// Where a step ends, forwards or backwards. Both stay with one fibre, whatever runs in between.
#pragma once

#include "runtime/app/debug/moment.hpp"

namespace scurry::debug {

enum class StepKind { In, Over, Out };

class Step {
public:
    Step(StepKind kind, Footing from);

    // Is told of each instruction.
    bool endsAt(Footing footing, bool beginsLine);

    // The step now ends at the next line of any fibre.
    void loseFibre() { thread = anyThread; }

    bool follows(int id) const { return thread == id; }
    int followed() const { return thread; }

    static constexpr int anyThread = 0;

private:
    int thread;
    int highest; // A line above this is in a call that is being stepped over.
};

// Finds the line that ran before a moment, stepping over calls. Before a fibre's first line comes whichever ran last.
// Time can only be run forwards, so it is shown stretches of history, each ending where the last one began.
class StepBack {
public:
    explicit StepBack(Footing from) : thread(from.thread), highest(from.height) {}

    void fibreStarts(int id);
    void instruction(const Moment& moment, Footing footing, bool beginsLine);
    std::optional<Moment> endStretch();

private:
    struct Visit {
        Moment moment;
        int height = 0;
    };

    struct Stretch {
        std::vector<Visit> open; // The last line of each call that has not returned, outermost first.
        int lowest = INT32_MAX;
        bool fibreStarted = false;
        std::optional<Moment> lastLine;
        std::optional<Moment> lastLineBeforeStart;
    };

    int thread;
    int highest;
    Stretch seen;
};

} // namespace scurry::debug
