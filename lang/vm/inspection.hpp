// A machine's fibres as someone debugging them sees them: calls in progress, and variables by name.
#pragma once

#include "lang/vm/machine.hpp"
#include "lang/vm/program.hpp"

namespace scurry {

struct Local {
    std::string_view name;
    Value* value = nullptr; // It may be changed, until the machine next runs or is copied over.
};

// A call in progress. One that was inlined is a part of its caller's frame.
struct Frame {
    const Script* script = nullptr;
    int position = 0;          // Of the instruction that runs next, or of the call that has not returned.
    std::vector<Local> locals; // The script's own, then for a subscript those that it shares and does not hide.
    std::vector<Value> held;   // Its temporaries, if it is in a call that may wait.
};

// For use between ticks, or from an Observer, Host::report or Host::keepRunning on a machine without native code.
class Inspector {
public:
    explicit Inspector(Machine& machine) : machine(machine) {}

    // Those that have not ended: the stack from its bottom, then the spawned ones, which have handles, oldest first.
    std::vector<Fibre*> fibres() const;

    // The fibre that is in the middle of its turn, or null.
    Fibre* running() const;

    // Innermost first, and at most `most`.
    std::vector<Frame> frames(Fibre& fibre, std::size_t most = SIZE_MAX) const;

    // What decides the next random number and the next spawned script's handle.
    std::uint64_t nextRandomBits() const { return decltype(machine.generator)(machine.generator)(); }
    Value lastHandle() const { return machine.lastHandle; }

    // The constants, globals and scripts' slots, for a snapshot that stores them more compactly than a copy does.
    std::vector<Value>& registers() const { return machine.registers; }

private:
    Machine& machine;
};

} // namespace scurry
