#include "lang/vm/flow.hpp"

#include <utility>

namespace scurry {
namespace {

// A script's first 64 temporaries have a bit each.
class TemporaryBits {
public:
    explicit TemporaryBits(const Script& script)
        : first(script.firstSlot + static_cast<int>(script.variables.size())),
          end(std::min(script.firstSlot + script.slotCount, first + 64)) {}

    std::uint64_t setOf(Slot slot, int count = 1) const {
        const int from = std::max(slot, first);
        const int length = std::min(slot + count, end) - from;
        return length <= 0 ? 0 : UINT64_MAX >> (64 - length) << (from - first);
    }

private:
    Slot first;
    Slot end;
};

struct TemporaryUses {
    std::uint64_t writes = 0;
    std::uint64_t liveBefore = 0;
    std::uint64_t liveAfter = 0; // With the values that they had before.
};

TemporaryUses usesOf(const Program& program, const Instruction& instruction, TemporaryBits temporaries) {
    TemporaryUses uses;
    forEachOperand(program, instruction, [&](Slot slot, char letter) {
        (letter == 'w' ? uses.writes : uses.liveBefore) |= temporaries.setOf(slot);
    });
    if (instruction.op == Op::TryElement)
        uses.writes = 0;
    if (mayPause(program, instruction)) {
        const Callsite& site = program.callsites[instruction.d];
        uses.liveBefore |= temporaries.setOf(site.firstSaved, site.savedCount);
    }
    return uses;
}

// Deeply nested loops take many passes. Returns false if they would take too many.
bool findLiveTemporaries(const Program& program, const Script& script, std::vector<TemporaryUses>& uses) {
    constexpr int mostPasses = 12;
    bool changed = true;
    for (int pass = 0; pass < mostPasses && std::exchange(changed, false); ++pass) {
        for (int at = script.end - 1; at >= script.entry; --at) {
            TemporaryUses& here = uses[at - script.entry];
            forEachSuccessor(program, at, [&](int next) {
                if (next < script.end)
                    here.liveAfter |= uses[next - script.entry].liveBefore & ~here.writes;
            });
            changed |= (here.liveAfter & ~here.liveBefore) != 0;
            here.liveBefore |= here.liveAfter;
        }
    }
    return !changed;
}

} // namespace

bool mayPause(const Program& program, const Instruction& instruction) {
    return instruction.op == Op::Call ? program.scripts[instruction.c].mayWait : hasCallsite(instruction.op);
}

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

std::vector<bool> findFleetingResults(const Program& program) {
    std::vector<bool> isFleeting(program.code.size());
    std::vector<TemporaryUses> uses;
    bool staysInMemory = false;
    for (const Script& script : program.scripts) {
        if (script.parent < 0)
            staysInMemory = mustStayInMemory(program, script);
        const TemporaryBits temporaries(script);
        uses.clear();
        for (int at = script.entry; at < script.end; ++at)
            uses.push_back(usesOf(program, program.code[at], temporaries));
        if (staysInMemory || !findLiveTemporaries(program, script, uses))
            continue;
        for (std::size_t i = 0; i + 1 < uses.size(); ++i)
            isFleeting[script.entry + i] = (uses[i].writes & ~uses[i + 1].liveAfter) != 0;
    }
    return isFleeting;
}

} // namespace scurry
