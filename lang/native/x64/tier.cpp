// Decides what to compile and when, and moves between the interpreter and native code.
#include "lang/native/x64/tier.hpp"

#include "lang/native/x64/containers.hpp"
#include "lang/native/x64/generator.hpp"

#include <chrono>

namespace scurry {
namespace {

using namespace native;
using Clock = std::chrono::steady_clock;

constexpr int hotCount = 200;           // Of calls to a script and passes through its loops.
constexpr int longestRegion = 2000;     // Instructions: about a millisecond of compiling.
constexpr int shortestEntered = 24;     // Going in and out of native code costs as much as interpreting this many.
constexpr int nativeStackValues = 4096; // Bounds the calls that are on the processor's stack.

// Compiling takes at most this share of any tick.
constexpr auto budgetPeriod = std::chrono::milliseconds(16);
constexpr auto budget = std::chrono::milliseconds(2);

bool canRepeatWithoutWaiting(const Program& program, Loop loop) {
    std::vector<bool> reached(loop.last - loop.head + 1);
    reached[0] = true;
    bool repeats = false;
    for (int at = loop.head; at <= loop.last; ++at)
        if (reached[at - loop.head] && program.code[at].op != Op::WaitingCommand)
            forEachSuccessor(program, at, [&](int next) {
                repeats |= next == loop.head;
                if (next > at && next <= loop.last)
                    reached[next - loop.head] = true;
            });
    return repeats;
}

class NativeTier final : public Accelerator {
public:
    NativeTier(const Program& program, LinkedCode& linked, bool eager)
        : program(program), linked(linked), eager(eager), compiledAt(program.code.size()), heat(program.scripts.size()),
          places(program) {
        workspace.places = &places;
        for (const Script& script : program.scripts) {
            linked.claim(script.entry);
            for (const Loop& loop : findLoops(program, script.entry, script.end))
                linked.claim(loop.head);
        }
    }

    int run(Execution& execution, int position) override {
        // The interpreter serves interrupts, so it must get to its next loop or call.
        while (linked.isClaimed(position) && !*execution.interrupt) {
            if (compiledAt[position] == nullptr)
                warm(execution, position);
            if (compiledAt[position] == nullptr)
                break;
            const Gateway::Outcome outcome = enter(execution, *compiledAt[position], position);
            const auto value = static_cast<Value>(outcome.value);
            position = outcome.returned != 0 ? execution.returnTo(value) : value;
            if (outcome.returned == 0 && workspace.stoppedIn != nullptr)
                break;
        }
        return position;
    }

private:
    Gateway::Outcome enter(Execution& execution, const Compiled& compiled, int position) {
        workspace.execution = &execution;
        workspace.slots = execution.registers;
        workspace.top = execution.top;
        workspace.stackLimit =
            execution.top + std::min<std::ptrdiff_t>(execution.stackEnd - execution.top, nativeStackValues);
        workspace.interrupt = execution.interrupt;
        workspace.arrays = &execution.machine.arrays.allEntries();
        workspace.arrayValues = &execution.machine.arrays.total();
        workspace.strings = execution.strings;
        workspace.forgetViews();
        workspace.readAhead(compiled.region, position);
        const Gateway::Outcome outcome =
            gateway->enter(&workspace, compiled.code + compiled.offsets[position - compiled.region.start]);
        execution.top = workspace.top;
        if (outcome.returned == 0 && workspace.stoppedIn != nullptr)
            workspace.writeBack(workspace.stoppedIn->region, static_cast<int>(outcome.value));
        return outcome;
    }

    void warm(const Execution& execution, int position) {
        const Script& script = program.scriptAt(position);
        int& count = heat[&script - program.scripts.data()];
        if (!eager && ++count < hotCount)
            return;
        count = 0;
        const Clock::time_point started = Clock::now();
        if (started - periodStart > budgetPeriod) {
            periodStart = started;
            spent = {};
        }
        if (spent >= budget && !eager)
            return;
        if (!compileAround(execution, script, position))
            linked.release(position);
        spent += Clock::now() - started;
    }

    bool compileAround(const Execution& execution, const Script& script, int position) {
        Loop extent{script.entry, script.end - 1};
        if (extent.last - extent.head >= longestRegion) {
            const int from = std::max(script.entry, position - longestRegion);
            const std::vector<Loop> loops =
                findLoops(program, from, std::min(script.end, position + 2 * longestRegion));
            const auto outermost = std::ranges::find_if(loops, [&](Loop loop) {
                return loop.head <= position && position <= loop.last && loop.last - loop.head < longestRegion;
            });
            if (outermost == loops.end())
                return false;
            extent = *outermost;
        }
        if (!gateway && !openGateway())
            return false;

        auto compiled = std::make_unique<Compiled>(
            Compiled{Region(program, extent.head, extent.last + 1, registerCount, firstPreserved)});
        if (!Generator(*compiled, *gateway, execution, callEntries, places).generate(pages))
            return false;
        std::fill(compiledAt.begin() + extent.head, compiledAt.begin() + extent.last + 1, compiled.get());
        if (compiled->callEntry != nullptr)
            callEntries[&script - program.scripts.data()] = compiled->callEntry;
        claimEntrances(compiled->region);
        regions.push_back(std::move(compiled));
        return true;
    }

    bool openGateway() {
        gateway = vectorsAreAsExpected() ? Gateway::build(pages) : std::nullopt;
        if (gateway)
            callEntries.assign(program.scripts.size(), gateway->notCompiled);
        workspace.callEntries = callEntries.data();
        return gateway.has_value();
    }

    // The interpreter hands over at the start of a script or loop, and after a call, if enough work may follow.
    void claimEntrances(const Region& region) {
        std::vector<bool> isLong(region.loops.size());
        for (std::size_t i = 0; i < isLong.size(); ++i)
            isLong[i] = canRepeatWithoutWaiting(program, region.loops[i]);

        // How many instructions run before the script pauses or returns, if it takes no jump backwards.
        int ahead = 0;
        for (int at = region.end - 1; at >= region.start; --at) {
            const Op op = program.code[at].op;
            const int loop = region[at].loop;
            const bool recurses = op == Op::Call && !mayPause(program, program.code[at]);
            ahead = op == Op::WaitingCommand                  ? 0
                    : recurses || (loop >= 0 && isLong[loop]) ? shortestEntered
                                                              : ahead + 1;
            const bool isEntrance = at == region.script.entry || region.loopStartingAt(at) >= 0 ||
                                    (at > region.start && hasCallsite(program.code[at - 1].op));
            if (isEntrance && (eager || ahead >= shortestEntered))
                linked.claim(at);
            else
                linked.release(at);
        }
    }

    const Program& program;
    LinkedCode& linked;
    const bool eager;
    std::vector<const Compiled*> compiledAt; // For each instruction.
    std::vector<int> heat;                   // For each script.
    std::vector<const void*> callEntries;    // For each script.
    std::vector<std::unique_ptr<Compiled>> regions;
    Places places;
    CodePages pages;
    std::optional<Gateway> gateway;
    Workspace workspace{};
    Clock::time_point periodStart;
    Clock::duration spent{};
};

} // namespace

std::unique_ptr<Accelerator> makeNativeTier(const Program& program, LinkedCode& linked, bool eager) {
    return std::make_unique<NativeTier>(program, linked, eager);
}

} // namespace scurry
