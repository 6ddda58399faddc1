// A run of instructions to compile, with its loops and the processor's register for each of its busiest slots.
// It is a whole script, or one loop of a script that is too long to compile within a tick.
#pragma once

#include "lang/vm/program.hpp"

#include <array>
#include <bit>

namespace scurry::native {

// A set of a region's candidates for registers, a bit for each.
using SlotSet = std::uint64_t;

template <class Visit>
void forEachIn(SlotSet set, Visit visit) {
    for (; set != 0; set &= set - 1)
        visit(std::countr_zero(set));
}

struct Loop {
    int head = 0;
    int last = 0; // The last jump back to the head.
};

// The loops among some instructions, in the order of their heads.
std::vector<Loop> findLoops(const Program& program, int start, int end);

// Whether a loop is sure to end so soon that it need not poll for interrupts.
bool isBrief(const Program& program, Loop loop);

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

// Whether the fibre may pause before the instruction gives its result.
bool mayPause(const Program& program, const Instruction& instruction);

class Region {
public:
    static constexpr int noRegister = -1;

    struct Facts {
        SlotSet reads = 0;
        SlotSet writes = 0;
        SlotSet liveBefore = 0; // Those whose values may yet be read.
        SlotSet liveAfter = 0;
        int loop = -1; // The innermost that holds the instruction.
        int loopDepth = 0;
    };

    struct Candidate {
        Slot slot = 0;
        int processorRegister = noRegister;
    };

    // Registers are numbered from 0. Those from `firstPreserved` up keep their values across a command.
    Region(const Program& program, int start, int end, int registerCount, int firstPreserved);

    bool contains(int position) const { return position >= start && position < end; }
    const Facts& operator[](int position) const { return facts[position - start]; }

    // The loop whose head is at a position, or -1.
    int loopStartingAt(int position) const {
        const int loop = (*this)[position].loop;
        return loop >= 0 && loops[loop].head == position ? loop : -1;
    }

    // Code outside the region may read anything.
    SlotSet liveBefore(int position) const { return contains(position) ? (*this)[position].liveBefore : all; }

    SlotSet setOf(Slot slot) const;
    SlotSet setOfRange(Slot first, int count) const;
    int registerOf(Slot slot) const;

    const Program& program;
    const Script& script;
    const int start;
    const int end;
    std::vector<Loop> loops;
    std::vector<Candidate> candidates;
    SlotSet inRegisters = 0;
    SlotSet inPreservedRegisters = 0;

private:
    void markLoops();
    std::vector<double> chooseCandidates();
    void findUses();
    void findLiveness();
    void assignRegisters(const std::vector<double>& weights, int registerCount, int firstPreserved);
    double frequency(int position) const;

    std::vector<Facts> facts;
    std::vector<int> candidateOf; // For each of the script's slots, or -1.
    SlotSet all = 0;
};

} // namespace scurry::native
