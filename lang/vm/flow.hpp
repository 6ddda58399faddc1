// Where bytecode can go next, and which slots it uses on the way.
#pragma once

#include "lang/vm/program.hpp"

namespace scurry {

// Calls `visit` with each position that can run straight after the instruction at `at`.
template <class Visit>
void forEachSuccessor(const Program& program, int at, Visit visit) {
    const Instruction& instruction = program.code[at];
    if (fallsThrough(instruction.op))
        visit(at + 1);
    if (isJump(instruction.op))
        visit(instruction.c);
    if (instruction.op == Op::Switch)
        for (const int target : program.list(instruction.b))
            visit(target);
}

// Calls `visit(slot, letter)` for each operand that is a slot, with its letter from opcodes.hpp.
template <class Visit>
void forEachOperand(const Program& program, const Instruction& instruction, Visit visit) {
    const std::int32_t operands[] = {instruction.a, instruction.b, instruction.c, instruction.d};
    for (int i = 0; i < 4; ++i) {
        const char letter = infoOf(instruction.op).operands[i];
        if (letter == 'r' || letter == 'w' || letter == 'u')
            visit(operands[i], letter);
        if (letter == 'l' && instruction.op != Op::Switch)
            for (const Slot slot : program.list(operands[i]))
                visit(slot, 'r');
    }
}

// Whether the fibre may pause before the instruction gives its result.
bool mayPause(const Program& program, const Instruction& instruction);

// When a subscript waits, the fibre saves all the slots of its family, in use or not. They must stay in memory, so
// that what is saved is the same in every tier.
bool mustStayInMemory(const Program& program, const Script& script);

// For each instruction, whether its result is in a temporary that nothing reads after the next instruction.
std::vector<bool> findFleetingResults(const Program& program);

} // namespace scurry
