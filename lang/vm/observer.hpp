// Follows scripts an instruction at a time, for a debugger or a profiler. Other machines pay nothing for it.
#pragma once

#include "lang/vm/execution.hpp"

namespace scurry {

// `execution.position` is where the fibre is, as an index into Program::code and Program::origins.
class Observer {
public:
    virtual ~Observer() = default;

    // A fibre gets its turn: it starts, or its wait is counted down or polled and it may then go on.
    virtual void beginTurn(Execution& /*execution*/) {}

    // Returning false ends the fibre.
    virtual bool beforeInstruction(Execution& execution) = 0;

    // The fibre is waiting or has ended.
    virtual void endTurn(Execution& /*execution*/) {}
};

// It is the same throughout a call, and greater in the calls that it makes.
inline int stackHeightOf(const Execution& execution) {
    return static_cast<int>(execution.top - execution.fibre->stack.data());
}

// Without optimisation, the compiler puts an instruction that does nothing before each statement.
inline bool marksStatement(const Program& program, int position) {
    const Instruction& instruction = program.code[position];
    return instruction.op == Op::Move && instruction.a == program.scratchSlot() && instruction.b == instruction.a;
}

// For MachineOptions::accelerator: interprets everything, and tells Host::observer whenever there is one.
std::unique_ptr<Accelerator> observedCode(const Program& program, LinkedCode& linked);

} // namespace scurry
