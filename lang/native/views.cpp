#include "lang/native/views.hpp"

#include "lang/vm/builtins.hpp"

#include <map>

namespace scurry::native {
namespace {

constexpr ViewPlan::Owners nobody = [] {
    ViewPlan::Owners owners{};
    owners.fill(ViewPlan::noSlot);
    return owners;
}();

bool isAccess(const Instruction& instruction) {
    return instruction.op == Op::ReadElement || instruction.op == Op::WriteElement;
}

bool writes(const Instruction& instruction, Slot slot) {
    const char letter = infoOf(instruction.op).operands[0];
    return instruction.op == Op::Clear ? slot >= instruction.a && slot < instruction.a + instruction.b
                                       : (letter == 'w' || letter == 'u') && instruction.a == slot;
}

void keepCommon(ViewPlan::Owners& owners, const ViewPlan::Owners& others) {
    for (int view = 0; view < ViewPlan::viewCount; ++view)
        if (owners[view] != others[view])
            owners[view] = ViewPlan::noSlot;
}

} // namespace

ViewPlan::ViewPlan(const Region& region)
    : region(region), program(region.program), accesses(region.end - region.start),
      assumed(region.loops.size(), nobody), keeps(accesses.size()) {
    chooseViews();
    chooseAssumptions();
    dropNeedlessChecks();
}

// How often the loop around an access may move its array or change its slot, and how often it uses that slot.
std::pair<int, int> ViewPlan::changesAndAccesses(int at) const {
    constexpr int furthest = 200;
    const Slot slot = program.code[at].b;
    const Loop loop = region[at].loop >= 0 ? region.loops[region[at].loop] : Loop{region.start, region.end - 1};
    std::pair counts(0, 0);
    for (int other = std::max(loop.head, at - furthest); other <= std::min(loop.last, at + furthest); ++other) {
        const Instruction& instruction = program.code[other];
        const bool moves = instruction.op == Op::Command && program.commands[instruction.c]->movesStorage;
        counts.first += moves || writes(instruction, slot) ? 1 : 0;
        counts.second += isAccess(instruction) && instruction.b == slot ? 1 : 0;
    }
    return counts;
}

bool ViewPlan::wasJustWritten(int at) const {
    constexpr int furthest = 8;
    const int first = std::max(region.loops[region[at].loop].head, at - furthest);
    for (int before = at - 1; before >= first && !isJump(program.code[before].op); --before)
        if (writes(program.code[before], program.code[at].b))
            return true;
    return false;
}

// Each loop hands out the views afresh. Filling one costs more than a plain access, so an array that changes on each
// pass needs several accesses to pay for it.
void ViewPlan::chooseViews() {
    constexpr int fewestAccesses = 3;
    std::map<int, std::vector<Slot>> slotsByLoop;
    for (int at = region.start; at < region.end; ++at) {
        if (!isAccess(program.code[at]))
            continue;
        std::vector<Slot>& slots = slotsByLoop[region[at].loop];
        auto known = std::ranges::find(slots, program.code[at].b);
        const auto [changes, uses] = changesAndAccesses(at);
        if (known == slots.end()) {
            if (slots.size() == viewCount || uses < changes * fewestAccesses)
                continue;
            known = slots.insert(known, program.code[at].b);
        }
        // An inner loop starts elsewhere, so that it seldom takes the views of the loop around it.
        const int view = static_cast<int>(known - slots.begin() + 2L * region[at].loopDepth) % viewCount;
        accesses[at - region.start] = {view, region[at].loop >= 0 && wasJustWritten(at) ? Check::LookUp : Check::Compare};
    }
}

// An innermost loop assumes the views that nothing in it can take from their slots.
void ViewPlan::chooseAssumptions() {
    for (std::size_t index = 0; index < region.loops.size(); ++index) {
        const auto [head, last] = region.loops[index];
        if (index + 1 < region.loops.size() && region.loops[index + 1].head <= last)
            continue;
        Owners& owners = assumed[index];
        for (int at = head; at <= last; ++at)
            if ((*this)[at].view != noView)
                owners[(*this)[at].view] = program.code[at].b;
        for (int at = head; at <= last; ++at) {
            Owners after = owners;
            apply(at, after);
            keepCommon(owners, after);
        }
    }
}

void ViewPlan::apply(int at, Owners& owners) const {
    const Instruction& instruction = program.code[at];
    if ((*this)[at].view != noView)
        owners[(*this)[at].view] = instruction.b;
    const bool mayWriteGlobals =
        instruction.op == Op::WriteGlobal ||
        (instruction.op == Op::Command && program.commands[instruction.c]->grid.find == nullptr);
    for (Slot& slot : owners)
        if (hasCallsite(instruction.op) || writes(instruction, slot) || (mayWriteGlobals && slot < program.globalCount))
            slot = noSlot;
}

// One pass is enough, because the head of a loop takes nothing on trust but what the way into it makes sure of.
void ViewPlan::dropNeedlessChecks() {
    std::map<int, Owners> ahead; // What holds on all the ways so far into a later position.
    for (int at = region.start; at < region.end; ++at) {
        const auto arrived = ahead.extract(at);
        const int loop = region.loopStartingAt(at);
        Owners owners = loop >= 0 ? assumed[loop] : arrived ? arrived.mapped() : nobody;
        Access& access = accesses[at - region.start];
        if (access.view != noView && owners[access.view] == program.code[at].b)
            access.check = Check::None;
        apply(at, owners);
        forEachSuccessor(program, at, [&](int next) {
            if (next > at) {
                keepCommon(ahead.try_emplace(next, owners).first->second, owners);
            } else if (isJump(program.code[at].op) && region.contains(next)) {
                const Owners& needed = assumed[region.loopStartingAt(next)];
                Owners kept = needed;
                keepCommon(kept, owners);
                keeps[at - region.start] = kept == needed;
            }
        });
    }
}

} // namespace scurry::native
