#include "lang/vm/linked_code.hpp"

#include "lang/vm/arithmetic.hpp"
#include "lang/vm/forms.hpp"

namespace scurry {
namespace {

std::vector<bool> findJumpTargets(const Program& program) {
    std::vector<bool> isTarget(program.code.size());
    for (const Instruction& instruction : program.code) {
        if (isJump(instruction.op))
            isTarget[instruction.c] = true;
        if (instruction.op == Op::Switch)
            for (const int target : program.list(instruction.b))
                isTarget[target] = true;
    }
    return isTarget;
}

// Finds the operand that is in the slot `last`, first moving it to the left if the order does not matter.
Variant variantUsing(Slot last, Op op, Step& step) {
    if (step.c == last && (op == Op::Add || op == Op::Multiply || op == Op::ReadGlobal))
        std::swap(step.b, step.c);
    if (step.b == last && (op == Op::IfEqual || op == Op::IfNotEqual))
        std::swap(step.a, step.b);
    const std::string_view letters = infoOf(op).operands;
    return letters[0] == 'r' && step.a == last   ? Variant::LastInA
           : letters[1] == 'r' && step.b == last ? Variant::LastInB
           : letters[2] == 'r' && step.c == last ? Variant::LastInC
                                                 : Variant::Plain;
}

} // namespace

LinkedCode::LinkedCode(const Program& program) : steps(program.code.size()), program(program), formAt(steps.size()) {
    const std::vector<bool> isTarget = findJumpTargets(program);
    const auto count = static_cast<int>(steps.size());
    for (int position = 0; position < count; ++position) {
        const auto [op, a, b, c, d] = program.code[position];
        Step& step = steps[position];
        step = {nullptr, {}, a, b, c, d};
        Variant variant = Variant::Plain;
        if (isJump(op) && c <= position)
            variant = Variant::Backward;
        else if (position > 0 && !isTarget[position] && infoOf(program.code[position - 1].op).operands[0] == 'w')
            variant = variantUsing(program.code[position - 1].a, op, step);
        formAt[position] = indexOf({op, variant});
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
        if (accessesArray(op) || op == Op::AddElement)
            step.metExtraData = false;
        if (op == Op::DivideBy || op == Op::ModulusBy) {
            const Reciprocal reciprocal = Reciprocal::of(c);
            step.division = {static_cast<std::uint32_t>(reciprocal.multiplier), 0};
            step.d = reciprocal.shift;
        }
    }
    for (int position = 0; position < count; ++position)
        release(position);
}

void LinkedCode::release(int position) {
    steps[position].handler = ownHandler(position);
}

Handler LinkedCode::ownHandler(int position) const {
    const Instruction& instruction = program.code[position];
    const int next = instruction.op == Op::Jump     ? instruction.c
                     : fallsThrough(instruction.op) ? position + 1
                                                    : position;
    return handlerFor(formAt[position], runsPairs ? formAt[next] : indexOf({Op::End}));
}

} // namespace scurry
