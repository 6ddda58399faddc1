// A program's instructions in the form that the interpreter runs. Copies of a machine share it, because it holds
// nothing that affects a script's results.
#pragma once

#include "lang/vm/program.hpp"

#include <unordered_set>

namespace scurry {

class Execution;
struct Step;

// Runs a step and those after it. Returns null once the fibre has paused or ended.
using Handler = const Step* (*)(const Step* step, Value* registers, Execution& execution);

// An instruction with its operands decoded. They are the instruction's own, except as noted.
struct alignas(32) Step {
    Handler handler;
    union {
        const Step* target;      // Of a jump or a Call.
        const Builtin* command;  //
        std::int64_t multiplier; // Of DivideBy and ModulusBy, whose d is the shift.
    };
    std::int32_t a;
    std::int32_t b;
    std::int32_t c; // The step's position for a Command, and the first slot to save for a call.
    std::int32_t d; // The number of slots to save, for a call.
};

class LinkedCode {
public:
    explicit LinkedCode(const Program& program);

    std::vector<Step> steps;
    std::unordered_set<std::uint32_t> reportedPlaces;
};

// The handler for an instruction, which also runs `next` where the two are a common pair.
Handler handlerFor(Op op, Op next);

// Runs the execution's fibre from a position until it pauses or ends.
void interpret(Execution& execution, int position);

inline Value characterAt(std::string_view text, Value position) {
    const std::size_t index = static_cast<std::uint32_t>(position) - 1U;
    return index < text.size() ? static_cast<unsigned char>(text[index]) : 0;
}

} // namespace scurry
