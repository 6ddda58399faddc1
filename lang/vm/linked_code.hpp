// A program's instructions in the form that the interpreter runs. Copies of a machine share it, because it holds
// nothing that affects a script's results.
#pragma once

#include "lang/vm/program.hpp"

#include <unordered_set>

namespace scurry {

class Execution;
struct Step;

// Runs a step and those after it, until the fibre has paused or ended.
// `last` is the result of the step before, where that has one.
using Handler = void (*)(const Step* step, Value* registers, Execution& execution, Value last);

// The handler for a form, which also runs `next` where the two are a common pair. Both are indices into `forms`.
Handler handlerFor(std::uint8_t form, std::uint8_t next);
Handler acceleratorHandler();

// An instruction with its operands decoded. They are the instruction's own, except as noted.
struct alignas(32) Step {
    struct Division {
        std::uint32_t multiplier;
        mutable Value signs; // Negative once a dividend has been, which an accelerator may take as a hint.
    };

    Handler handler;
    union {
        const Step* target; // Of a jump or a Call.
        const Builtin* command;
        Division division;         // Of DivideBy and ModulusBy, whose d is the shift.
        mutable bool metExtraData; // Another hint, for an instruction that uses an array.
    };
    std::int32_t a;
    std::int32_t b;
    std::int32_t c; // The step's position for a Command, and the first slot to save for a call.
    std::int32_t d; // The number of slots to save, for a call.
};

// Something that can run parts of a program faster than the interpreter, with the same results.
class Accelerator {
public:
    virtual ~Accelerator() = default;

    // Called in place of each step that it has claimed. Runs as much as it likes from there, and returns the position
    // of an instruction for the interpreter to run next, or Execution::paused.
    virtual int run(Execution& execution, int position) = 0;
};

class LinkedCode {
public:
    explicit LinkedCode(const Program& program);

    // Sends a step to the accelerator, or back to the interpreter.
    void claim(int position) { steps[position].handler = acceleratorHandler(); }
    bool isClaimed(int position) const { return steps[position].handler == acceleratorHandler(); }
    void release(int position);

    // What the step's handler is while it is not claimed.
    Handler ownHandler(int position) const;

    // What to pass as `last` when going to a step from outside the handlers.
    Value lastBefore(int position, const Value* registers) const {
        return infoOf(program.code[position - 1].op).operands[0] == 'w' ? registers[program.code[position - 1].a] : 0;
    }

    std::vector<Step> steps;
    bool runsPairs = true; // Otherwise each step's own handler runs that step alone.
    std::unique_ptr<Accelerator> accelerator;
    std::unordered_set<std::uint64_t> reportedPlaces; // The offset and length of each.

private:
    const Program& program;
    std::vector<std::uint8_t> formAt;
};

// Runs the execution's fibre from a position until it pauses or ends.
void interpret(Execution& execution, int position);

} // namespace scurry
