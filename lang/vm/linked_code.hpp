// A program's instructions in the form that the interpreter runs. Copies of a machine share it, because it holds
// nothing that affects a script's results.
#pragma once

#include "lang/vm/arrays.hpp"
#include "lang/vm/forms.hpp"
#include "lang/vm/linked_shortcut.hpp"
#include "lang/vm/places.hpp"

#include <map>
#include <unordered_set>

// Handlers then keep their arguments in registers that commands leave alone, and need save none.
#if __has_attribute(preserve_none)
#define SCURRY_HANDLER __attribute__((preserve_none))
#else
#define SCURRY_HANDLER
#endif

namespace scurry {

class Execution;
struct Step;

// Runs a step and those after it, until the fibre has paused or ended.
// `last` is the result of the step before, where that has one, and `arrays` is the machine's.
#define SCURRY_HANDLER_PARAMETERS const Step *step, Value *r, Execution &x, Value last, Arrays::Lookup arrays
using Handler SCURRY_HANDLER = void (*)(SCURRY_HANDLER_PARAMETERS);

// The handler for a form, which also runs `next` where the two are a common pair. Both are indices into `forms`.
Handler handlerFor(std::uint8_t form, std::uint8_t next = UINT8_MAX);
Handler acceleratorHandler();
Handler generalHandler(); // For any instruction that is no jump or call.

// An instruction with its operands decoded. They are the instruction's own, except as noted here or in its form.
struct alignas(32) Step {
    struct Division {
        std::uint32_t multiplier;
        mutable Value signs; // Negative once a dividend has been, which an accelerator may take as a hint.
    };

    Handler handler;
    union {
        const Step* target; // Of a jump or a Call.
        const Builtin* command;
        const LinkedShortcut* link; // Of a Command that takes its shortcut. Its arguments are then b, c and d.
        Division division;          // Of DivideBy and ModulusBy, whose d is the shift.
        mutable bool metExtraData;  // Another hint, for an instruction that uses an array.
    };
    std::int32_t a;
    std::int32_t b;
    std::int32_t c; // The step's position for a Command, and the first slot to save for a call.
    std::int32_t d; // Whether a Command moves storage, and the number of slots to save for a call.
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
    LinkedCode(const Program& program, bool isAccelerated);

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

    // Puts the result before a step into its slot, if only `last` has it.
    void storeLast(int position, Value* registers, Value last) const {
        if (forms[formAt[position - 1]].keepsResult())
            registers[steps[position - 1].a] = last;
    }

    std::vector<Step> steps;
    Places places;
    LinkedShortcut toExtraData{}; // Of the things that have handles. Its place stays empty if there are none.
    bool isObserved = false;      // Each step's own handler then runs that step alone, and takes no shortcut.
    std::unique_ptr<Accelerator> accelerator;
    std::unordered_set<std::uint64_t> reportedPlaces; // The offset and length of each.

private:
    Form decode(int position);
    Form decodeCommand(int position);
    bool chooseForm(int position, Form best, std::optional<Slot> last);

    const Program& program;
    const bool isAccelerated;
    std::vector<std::uint8_t> formAt;
    std::map<std::pair<const Builtin*, Value>, LinkedShortcut> links; // For each layer.
};

// Runs the execution's fibre from a position until it pauses or ends.
void interpret(Execution& execution, int position);

} // namespace scurry
