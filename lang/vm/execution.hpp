// A machine at work: what the instructions of a running fibre need, and everything that they do rarely.
#pragma once

#include "lang/vm/builtins.hpp"
#include "lang/vm/places.hpp"

namespace scurry {

struct Step;

class Execution : public Call {
public:
    Execution(Machine& machine, Host& host);
    ~Execution();
    Execution(const Execution&) = delete;
    Execution& operator=(const Execution&) = delete;

    // Gives a fibre its turn: polls its wait, and if that is over runs it until it waits again or ends.
    void advance(Fibre& next);

    // The rest is for instructions. Those that take a position may report an error there.

    // Whether the stack has room for `count` more values, after growing if it must. If not, the fibre has ended.
    bool reserve(int at, int count) { return stackEnd - top >= count || growStack(at, count); }

    // Lets the host look at a script that has run for a while. If this returns false, the fibre has ended.
    bool serveInterrupt(int at);

    // Runs the instruction at a position in the general way, errors included, and returns the position of the next
    // one to run, or `paused`. The interpreter and native code come here when their fast paths do not apply.
    int runSlowly(int at) noexcept;
    static constexpr int paused = -1;

    // Pops a call's position and saved slots, and gives it its result. Returns the position after it.
    int returnTo(Value result);

    void report(int at, std::string message);

    // The calls in progress, innermost first and at most `most`, with those that were inlined.
    std::vector<Origin> callChain(int at, std::size_t most) const;

    const Program& program;
    LinkedCode& linked;
    const Step* steps;
    const std::int32_t* lists;
    const std::atomic<bool>* interrupt;
    std::string* strings;
    Fibre* fibre = nullptr;
    Value* top = nullptr;
    Value* stackEnd = nullptr;
    bool resumed = false;  // The fibre is past its wait and running instructions.
    bool returned = false; // A fibre ran to its end, and left its result in the scratch slot.

    // Where the interpreter's shortcuts lead, until `movedStorage` is set. A place that has no bit is empty.
    Items found[Places::count];
    std::uint32_t foundPlaces = 0;

private:
    bool growStack(int at, int count);
    bool pushCall(int at);
    int callWaitingCommand(int at);
    bool waitIsOver();
    bool wasStopped() const;
    Diagnostic describe(int at, std::string message) const;
};

} // namespace scurry
