#include "lang/native/region.hpp"

#include "lang/vm/builtins.hpp"

#include <map>
#include <numeric>
#include <utility>

namespace scurry::native {
namespace {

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

// When a subscript waits, the fibre saves all the slots of its family, in use or not. They stay in memory, so that
// what is saved is the same as under the interpreter.
bool mustStayInMemory(const Program& program, const Script& script) {
    const Script* root = &script;
    while (root->parent >= 0)
        root = &program.scripts[root->parent];
    for (const Script* member = root + 1; member != std::to_address(program.scripts.end()) && member->parent >= 0;
         ++member)
        if (member->mayWait)
            return true;
    return false;
}

} // namespace

std::vector<Loop> findLoops(const Program& program, int start, int end) {
    std::map<int, int> lastJumps;
    for (int at = start; at < end; ++at)
        if (const Instruction& jump = program.code[at]; isJump(jump.op) && jump.c <= at && jump.c >= start)
            lastJumps[jump.c] = at;
    std::vector<Loop> loops;
    loops.reserve(lastJumps.size());
    for (const auto& [head, last] : lastJumps)
        loops.push_back({head, last});
    return loops;
}

// A `for` between two constants, with a body that neither changes the counter nor calls anything.
bool isBrief(const Program& program, Loop loop) {
    constexpr std::int64_t mostInstructions = 100'000;
    const Instruction& start = program.code[loop.head - 1];
    const Instruction& end = program.code[loop.last];
    if (end.op != Op::LoopUp || !Program::isConstant(end.b) || start.op != Op::Move || start.a != end.a ||
        !Program::isConstant(start.b) || end.a < program.globalCount)
        return false;
    for (int at = loop.head; at < loop.last; ++at) {
        const Instruction& inner = program.code[at];
        const bool isShortcut = inner.op == Op::Command && program.commands[inner.c]->shortcut;
        if ((infoOf(inner.op).operands[1] == 'l' && !isShortcut) || (isJump(inner.op) && inner.c <= at) ||
            (inner.a == end.a && infoOf(inner.op).operands[0] == 'w'))
            return false;
    }
    const std::int64_t last = program.constant(end.b);
    return last + end.d <= INT32_MAX &&
           (last - program.constant(start.b)) * (loop.last - loop.head + 1) < mostInstructions;
}

bool mayPause(const Program& program, const Instruction& instruction) {
    return instruction.op == Op::Call ? program.scripts[instruction.c].mayWait : hasCallsite(instruction.op);
}

Region::Region(const Program& program, int start, int end, int registerCount, int firstPreserved)
    : program(program), script(program.scriptAt(start)), start(start), end(end), loops(findLoops(program, start, end)),
      facts(end - start), candidateOf(script.slotCount, -1) {
    markLoops();
    const std::vector<double> weights = chooseCandidates();
    findUses();
    findLiveness();
    assignRegisters(weights, registerCount, firstPreserved);
}

SlotSet Region::setOf(Slot slot) const {
    const auto index = static_cast<std::size_t>(slot - script.firstSlot);
    return index < candidateOf.size() && candidateOf[index] >= 0 ? SlotSet{1} << candidateOf[index] : 0;
}

SlotSet Region::setOfRange(Slot first, int count) const {
    SlotSet set = 0;
    for (const Candidate& candidate : candidates)
        set |= candidate.slot >= first && candidate.slot < first + count ? setOf(candidate.slot) : 0;
    return set;
}

int Region::registerOf(Slot slot) const {
    const SlotSet set = setOf(slot);
    return set == 0 ? noRegister : candidates[std::countr_zero(set)].processorRegister;
}

void Region::markLoops() {
    std::vector<int> open;
    for (int at = start, next = 0; at < end; ++at) {
        while (!open.empty() && loops[open.back()].last < at)
            open.pop_back();
        if (next < std::ssize(loops) && loops[next].head == at)
            open.push_back(next++);
        facts[at - start].loop = open.empty() ? -1 : open.back();
        facts[at - start].loopDepth = static_cast<int>(open.size());
    }
}

// A guess: each loop runs eight times.
double Region::frequency(int position) const {
    return static_cast<double>(std::uint64_t{1} << 3 * std::min((*this)[position].loopDepth, 16));
}

// Returns how much each candidate is used. They are in that order.
std::vector<double> Region::chooseCandidates() {
    std::vector<double> uses(script.slotCount);
    if (mustStayInMemory(program, script))
        return {};
    for (int at = start; at < end; ++at)
        forEachOperand(program, program.code[at], [&](Slot slot, char letter) {
            if (const auto index = static_cast<std::size_t>(slot - script.firstSlot); index < uses.size())
                uses[index] += frequency(at) * (letter == 'r' ? 1 : letter == 'w' ? 1.5 : 3);
        });
    std::vector<int> busiest(uses.size());
    std::iota(busiest.begin(), busiest.end(), 0);
    std::ranges::stable_sort(busiest, std::greater(), [&](int index) { return uses[index]; });

    std::vector<double> weights;
    for (const int index : busiest) {
        if (candidates.size() == 64 || uses[index] == 0)
            break;
        candidateOf[index] = static_cast<int>(candidates.size());
        candidates.push_back({script.firstSlot + index});
        weights.push_back(uses[index]);
        all |= setOf(script.firstSlot + index);
    }
    return weights;
}

void Region::findUses() {
    for (int at = start; at < end; ++at) {
        const Instruction& instruction = program.code[at];
        Facts& here = facts[at - start];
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
            here.reads |= setOfRange(script.firstSlot, static_cast<int>(script.variables.size()));
    }
}

void Region::findLiveness() {
    for (bool changed = true; changed;) {
        changed = false;
        for (int at = end - 1; at >= start; --at) {
            Facts& here = facts[at - start];
            forEachSuccessor(program, at, [&](int next) { here.liveAfter |= liveBefore(next); });
            const SlotSet before = here.reads | (here.liveAfter & ~here.writes);
            changed |= std::exchange(here.liveBefore, before) != before;
        }
    }
}

// The busiest candidates choose first, each a register that no candidate live at the same time has.
void Region::assignRegisters(const std::vector<double>& weights, int registerCount, int firstPreserved) {
    std::array<SlotSet, 64> conflicts{};
    std::array<double, 64> commandsCrossed{}, callsCrossed{};
    for (int at = start; at < end; ++at) {
        const Facts& here = (*this)[at];
        for (const SlotSet together : {here.liveBefore, here.liveAfter | here.writes})
            forEachIn(together, [&](int candidate) { conflicts[candidate] |= together; });
        const Instruction& instruction = program.code[at];
        const bool calls = instruction.op == Op::Call || instruction.op == Op::CallById;
        // A slot that the call saves is stored and loaded whether or not it has a register.
        if ((calls && program.callsites[instruction.d].savedCount == 0) ||
            (instruction.op == Op::Command && !program.commands[instruction.c]->shortcut))
            forEachIn(here.liveAfter & ~here.writes,
                      [&](int candidate) { (calls ? callsCrossed : commandsCrossed)[candidate] += frequency(at); });
    }

    std::vector<SlotSet> holders(registerCount);
    for (std::size_t candidate = 0; candidate < candidates.size(); ++candidate) {
        const SlotSet self = SlotSet{1} << candidate;
        for (int attempt = 0; attempt < registerCount; ++attempt) {
            const int choice = commandsCrossed[candidate] > 0 ? registerCount - 1 - attempt : attempt;
            const double spills = callsCrossed[candidate] + (choice < firstPreserved ? commandsCrossed[candidate] : 0);
            if ((holders[choice] & conflicts[candidate]) != 0 || weights[candidate] <= 2 * spills)
                continue;
            holders[choice] |= self;
            candidates[candidate].processorRegister = choice;
            inRegisters |= self;
            inPreservedRegisters |= choice >= firstPreserved ? self : 0;
            break;
        }
    }
}

} // namespace scurry::native
