#include "lang/native/views.hpp"

#include "lang/vm/builtins.hpp"
#include "lang/vm/shortcut.hpp"

#include <map>
#include <set>

namespace scurry::native {
namespace {

constexpr ViewPlan::Owners nobody = [] {
    ViewPlan::Owners owners{};
    owners.fill(ViewPlan::noSlot);
    return owners;
}();

bool writes(const Instruction& instruction, Slot slot) {
    const char letter = infoOf(instruction.op).operands[0];
    return instruction.op == Op::Clear ? slot >= instruction.a && slot < instruction.a + instruction.b
                                       : (letter == 'w' || letter == 'u') && instruction.a == slot;
}

// The slot of the handle that an instruction finds a record by, if it does.
Slot recordOf(const Program& program, const Instruction& instruction) {
    const Shortcut* shortcut =
        instruction.op == Op::Command ? program.commands[instruction.c]->shortcut.get() : nullptr;
    return shortcut != nullptr && shortcut->storage->firstHandle != 0 ? program.list(instruction.b)[0]
                                                                      : ViewPlan::noSlot;
}

bool movesStorage(const Program& program, const Instruction& instruction) {
    return instruction.op == Op::AddElement ||
           (instruction.op == Op::Command && program.commands[instruction.c]->movesStorage);
}

void keepCommon(ViewPlan::Owners& owners, const ViewPlan::Owners& others) {
    for (int view = 0; view < ViewPlan::viewCount; ++view)
        if (owners[view] != others[view])
            owners[view] = ViewPlan::noSlot;
}

} // namespace

ViewPlan::ViewPlan(const Region& region)
    : region(region), program(region.program), accesses(region.end - region.start), records(accesses.size()),
      assumed(region.loops.size(), nobody), keeps(accesses.size()) {
    chooseViews();
    chooseRecordViews();
    chooseAssumptions();
    dropNeedlessChecks();
}

// The instructions around one that are in its loop and near enough to be worth reading.
std::span<const Instruction> ViewPlan::surroundings(int at) const {
    constexpr int furthest = 200;
    const Loop loop = region[at].loop >= 0 ? region.loops[region[at].loop] : Loop{region.start, region.end - 1};
    return std::span(program.code)
        .first(std::min(loop.last, at + furthest) + 1)
        .subspan(std::max(loop.head, at - furthest));
}

// The instruction that has just set the slot of an access in a loop, or null.
const Instruction* ViewPlan::setterOf(int at) const {
    constexpr int furthest = 24;
    if (region[at].loop < 0)
        return nullptr;
    const int first = std::max(region.loops[region[at].loop].head, at - furthest);
    for (int before = at - 1; before >= first && !isJump(program.code[before].op); --before)
        if (writes(program.code[before], program.code[at].b))
            return &program.code[before];
    return nullptr;
}

// Each loop hands out the views afresh. Filling one costs more than a plain access, so an array that changes on each
// pass needs several accesses to pay for it. A row, as in `grid[y][x]`, is read on each pass but stays the same.
void ViewPlan::chooseViews() {
    constexpr int fewestAccesses = 3;
    using Source = std::pair<Slot, Slot>; // An array's slot, or those of the array and index that a row is read from.
    std::map<int, std::vector<Source>> sourcesByLoop;
    for (int at = region.start; at < region.end; ++at) {
        if (!accessesArray(program.code[at].op))
            continue;
        const Slot slot = program.code[at].b;
        const auto count = [near = surroundings(at)](auto test) { return std::ranges::count_if(near, test); };
        const auto changesOf = [&](Slot changed) {
            return count([=](const Instruction& one) { return writes(one, changed); });
        };
        const Instruction* setter = setterOf(at);
        const bool isRow = setter != nullptr && (setter->op == Op::ReadElement || setter->op == Op::ReadGlobal) &&
                           changesOf(setter->b) + changesOf(setter->c) == 0;
        const Source source = isRow ? Source(setter->b, setter->c) : Source(slot, noSlot);

        std::vector<Source>& sources = sourcesByLoop[region[at].loop];
        auto known = std::ranges::find(sources, source);
        if (known == sources.end()) {
            const auto moves = count([&](const Instruction& one) { return movesStorage(program, one); });
            const auto uses = count([&](const Instruction& one) { return accessesArray(one.op) && one.b == slot; });
            if (sources.size() == viewCount || uses < (moves + (isRow ? 0 : changesOf(slot))) * fewestAccesses)
                continue;
            known = sources.insert(known, source);
        }
        // An inner loop starts elsewhere, so that it seldom takes the views of the loop around it.
        const int view = static_cast<int>(known - sources.begin() + 2L * region[at].loopDepth) % viewCount;
        accesses[at - region.start] = {view, setter != nullptr && !isRow ? Check::LookUp : Check::Compare};
    }
}

// Scripts use several members of one slice in a row. The first of them fills a view, which the rest expect to be right.
void ViewPlan::chooseRecordViews() {
    std::map<int, std::vector<Slot>> handlesByLoop;
    std::set<Slot> filled;
    for (int at = region.start; at < region.end; ++at) {
        const Instruction& instruction = program.code[at];
        if (region.loopStartingAt(at) >= 0 || hasCallsite(instruction.op) || movesStorage(program, instruction))
            filled.clear();
        if (const Slot handle = recordOf(program, instruction); handle != noSlot) {
            std::vector<Slot>& handles = handlesByLoop[region[at].loop];
            const auto view = static_cast<int>(std::ranges::find(handles, handle) - handles.begin());
            const auto isUse = [&](const Instruction& one) { return recordOf(program, one) == handle; };
            if (view == std::ssize(handles) && view < recordViewCount &&
                std::ranges::count_if(surroundings(at), isUse) > 1)
                handles.push_back(handle);
            if (view < std::ssize(handles))
                records[at - region.start] = {view, filled.insert(handle).second ? Check::LookUp : Check::Compare};
        }
        std::erase_if(filled, [&](Slot handle) { return writes(instruction, handle); });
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
    const bool mayWriteGlobals = instruction.op == Op::WriteGlobal ||
                                 (instruction.op == Op::Command && !program.commands[instruction.c]->shortcut);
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
