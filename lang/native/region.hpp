// The instructions that are compiled together, with their loops and the slots that are live at each. A region is only
// entered at its start. It runs to the end of the loop around that, or of the script, unless that is too much for a
// tick.
#pragma once

#include "lang/vm/flow.hpp"

#include <bit>

namespace scurry::native {

// A set of a region's variables, a bit for each.
using SlotSet = std::uint64_t;

template <class Visit>
void forEachIn(std::uint64_t set, Visit visit) {
    for (; set != 0; set &= set - 1)
        visit(std::countr_zero(set));
}

struct Loop {
    int head = 0;
    int last = 0; // The last jump back to the head, or to that of a loop inside.
    int outer = -1;
};

// The loops among some instructions, in the order of their heads.
std::vector<Loop> findLoops(const Program& program, int start, int end);

class Region {
public:
    static constexpr int mostVariables = 64;
    static constexpr int greatestCost = 900; // It takes about two milliseconds to compile.

    struct Facts {
        SlotSet reads = 0;
        SlotSet writes = 0;
        SlotSet shared = 0;     // With a subscript that the instruction calls, which may read and write them.
        SlotSet liveBefore = 0; // Those whose values may yet be read.
        SlotSet liveAfter = 0;
        int loop = -1; // The innermost of the region's that holds the instruction.
    };

    Region(const Program& program, int start);

    bool contains(int position) const { return position >= start && position < end; }
    const Facts& operator[](int position) const { return facts[position - firstKnown]; }

    // The loop whose head is at a position, or -1.
    int loopStartingAt(int position) const {
        const int loop = (*this)[position].loop;
        return loop >= 0 && loops[loop].head == position ? loop : -1;
    }

    // Code that is too far away to have been read may read anything.
    SlotSet liveBefore(int position) const {
        return position >= firstKnown && position < endOfKnown ? (*this)[position].liveBefore : all;
    }

    // A slot's index among the variables, or -1.
    int variableOf(Slot slot) const;
    SlotSet setOf(Slot slot) const { return variableOf(slot) < 0 ? 0 : SlotSet{1} << variableOf(slot); }
    SlotSet setOfRange(Slot first, int count) const;

    const Program& program;
    const Script& script;
    const int start;
    int end = 0;
    int cost = 0; // In instructions, with one more for each item of a list and each slot saved.
    bool isCutShort = false;
    std::vector<Loop> loops;
    std::vector<Slot> variables; // The script's busiest slots. Any other is read and written where it is.

private:
    void findEnd();
    void chooseVariables();
    void findUses();
    void findLiveness();

    const int firstKnown;
    const int endOfKnown;
    std::vector<Facts> facts;
    std::vector<int> variableIndices; // For each of the script's slots.
    SlotSet all = 0;
};

} // namespace scurry::native
