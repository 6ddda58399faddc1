#include "lang/native/region.hpp"

#include "lang/vm/builtins.hpp"
#include "lang/vm/shortcut.hpp"

#include <map>
#include <numeric>
#include <utility>

namespace scurry::native {
namespace {

constexpr int formulaCost = 60;

int costOf(const Program& program, const Instruction& instruction) {
    if (instruction.op == Op::Command)
        if (const auto& shortcut = program.commands[instruction.c]->shortcut; shortcut && shortcut->formula != nullptr)
            return formulaCost;
    const bool hasList = infoOf(instruction.op).operands[1] == 'l';
    const int saved = hasCallsite(instruction.op) ? program.callsites[instruction.d].savedCount : 0;
    return 1 + (hasList ? static_cast<int>(program.list(instruction.b).size()) : 0) +
           (instruction.op == Op::Clear ? instruction.b : saved);
}

} // namespace

std::vector<Loop> findLoops(const Program& program, int start, int end) {
    std::map<int, int> lastJumps;
    for (int at = start; at < end; ++at)
        if (const Instruction& jump = program.code[at]; isJump(jump.op) && jump.c <= at && jump.c >= start)
            lastJumps[jump.c] = at;
    std::vector<Loop> loops;
    for (const auto& [head, last] : lastJumps) {
        int outer = static_cast<int>(loops.size()) - 1;
        while (outer >= 0 && loops[outer].last < head)
            outer = loops[outer].outer;
        loops.push_back({head, last, outer});
        for (; outer >= 0 && loops[outer].last < last; outer = loops[outer].outer)
            loops[outer].last = last;
    }
    return loops;
}

Region::Region(const Program& program, int start)
    : program(program), script(program.scriptAt(start)), start(start),
      firstKnown(std::max(script.entry, start - greatestCost)),
      endOfKnown(std::min(script.end, start + 2 * greatestCost)), facts(endOfKnown - firstKnown),
      variableIndices(script.slotCount, -1) {
    findEnd();
    loops = findLoops(program, start, end);
    for (int loop = 0; loop < std::ssize(loops); ++loop)
        for (int at = loops[loop].head; at <= loops[loop].last; ++at)
            facts[at - firstKnown].loop = loop;
    chooseVariables();
    findUses();
    findLiveness();
}

int Region::variableOf(Slot slot) const {
    const auto index = static_cast<std::size_t>(slot - script.firstSlot);
    return index < variableIndices.size() ? variableIndices[index] : -1;
}

SlotSet Region::setOfRange(Slot first, int count) const {
    SlotSet set = 0;
    for (const Slot slot : variables)
        set |= slot >= first && slot < first + count ? setOf(slot) : 0;
    return set;
}

void Region::findEnd() {
    int furthest = endOfKnown;
    for (const Loop& loop : findLoops(program, firstKnown, endOfKnown))
        if (loop.head < start && start <= loop.last)
            furthest = loop.last + 1;
    end = start;
    for (; end < furthest && cost + costOf(program, program.code[end]) <= greatestCost; ++end)
        cost += costOf(program, program.code[end]);
    isCutShort = end < furthest;
}

void Region::chooseVariables() {
    if (mustStayInMemory(program, script))
        return;
    std::vector<double> uses(script.slotCount);
    for (int at = start; at < end; ++at) {
        double frequency = 1;
        for (int loop = (*this)[at].loop; loop >= 0; loop = loops[loop].outer)
            frequency *= 8;
        forEachOperand(program, program.code[at], [&](Slot slot, char) {
            if (const auto index = static_cast<std::size_t>(slot - script.firstSlot); index < uses.size())
                uses[index] += frequency;
        });
    }
    std::vector<int> busiest(uses.size());
    std::iota(busiest.begin(), busiest.end(), 0);
    std::erase_if(busiest, [&](int index) { return uses[index] == 0; });
    std::ranges::stable_sort(busiest, std::greater(), [&](int index) { return uses[index]; });
    busiest.resize(std::min<std::size_t>(busiest.size(), mostVariables));
    for (const int index : busiest) {
        variableIndices[index] = static_cast<int>(variables.size());
        variables.push_back(script.firstSlot + index);
        all |= setOf(script.firstSlot + index);
    }
}

void Region::findUses() {
    const SlotSet named = setOfRange(script.firstSlot, static_cast<int>(script.variables.size()));
    for (int at = firstKnown; at < endOfKnown; ++at) {
        const Instruction& instruction = program.code[at];
        Facts& here = facts[at - firstKnown];
        forEachOperand(program, instruction, [&](Slot slot, char letter) {
            here.reads |= letter == 'w' ? 0 : setOf(slot);
            here.writes |= letter == 'r' ? 0 : setOf(slot);
        });
        if (instruction.op == Op::Clear)
            here.writes = setOfRange(instruction.a, instruction.b);
        // What a paused fibre holds is part of the game's state, even if the script never reads it again.
        if (mayPause(program, instruction))
            here.reads |=
                setOfRange(program.callsites[instruction.d].firstSaved, program.callsites[instruction.d].savedCount);
        if (instruction.op == Op::Call && program.scripts[instruction.c].parent >= 0)
            here.reads |= here.shared = named;
    }
}

void Region::findLiveness() {
    for (bool changed = true; changed;) {
        changed = false;
        for (int at = endOfKnown - 1; at >= firstKnown; --at) {
            Facts& here = facts[at - firstKnown];
            forEachSuccessor(program, at, [&](int next) { here.liveAfter |= liveBefore(next); });
            const SlotSet before = here.reads | (here.liveAfter & ~here.writes);
            changed |= std::exchange(here.liveBefore, before) != before;
        }
    }
}

} // namespace scurry::native
