#include "lang/vm/linked_code.hpp"

#include "lang/vm/arithmetic.hpp"

namespace scurry {

LinkedCode::LinkedCode(const Program& program) : steps(program.code.size()) {
    const auto count = static_cast<int>(steps.size());
    for (int position = 0; position < count; ++position) {
        const auto [op, a, b, c, d] = program.code[position];
        Step& step = steps[position];
        step = {nullptr, {}, a, b, c, d};
        release(program, position);
        if (isJump(op))
            step.target = &steps[c];
        if (op == Op::Call)
            step.target = &steps[program.scripts[c].entry];
        if (hasCallsite(op)) {
            step.c = program.callsites[d].firstSaved;
            step.d = program.callsites[d].savedCount;
        }
        if (op == Op::Command) {
            step.command = program.commands[c];
            step.c = position;
        }
        if (op == Op::DivideBy || op == Op::ModulusBy) {
            const Reciprocal reciprocal = Reciprocal::of(c);
            step.multiplier = reciprocal.multiplier;
            step.d = reciprocal.shift;
        }
    }
}

void LinkedCode::release(const Program& program, int position) {
    const Instruction& instruction = program.code[position];
    const int next = instruction.op == Op::Jump     ? instruction.c
                     : fallsThrough(instruction.op) ? position + 1
                                                    : position;
    steps[position].handler = handlerFor(formAt(program, position), formAt(program, next));
}

} // namespace scurry
