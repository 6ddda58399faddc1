// An instruction takes a fraction of the time that reading a clock does. So the profiler counts instructions, and
// charges each what its kind costs on this computer when nothing is watching.
#pragma once

#include "lang/vm/builtins.hpp"
#include "lang/vm/opcodes.hpp"

namespace scurry {

// In nanoseconds.
struct InstructionCosts {
    double of(Op op) const;

    double plain = 0;
    double division = 0;
    double call = 0;
};

// Runs small loops in the interpreter, which takes about 10 ms.
InstructionCosts measureInstructionCosts(const std::shared_ptr<const Builtins>& builtins);

} // namespace scurry
