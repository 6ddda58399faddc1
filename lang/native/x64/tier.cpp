// Decides what to compile and when, and moves between the interpreter and native code.
#include "lang/native/x64/tier.hpp"

#include "lang/native/containers.hpp"
#include "lang/native/translate/translator.hpp"
#include "lang/native/x64/generator.hpp"

#include <chrono>

namespace scurry {
namespace {

using namespace native;
using Clock = std::chrono::steady_clock;

constexpr int hotCount = 200;       // Of arrivals at one instruction.
constexpr int shortestEntered = 24; // Going in and out of native code costs as much as interpreting this many.

// Compiling takes at most this share of any tick.
constexpr auto period = std::chrono::milliseconds(16);
constexpr auto budget = std::chrono::microseconds(2500);

constexpr int mostFailures = 16; // Of one instruction's guards in a period, before their assumption is given up.
constexpr int mostAttempts = 24; // At one region, before all of them are.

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

// Whether enough work may follow before the script pauses.
bool isWorthEntering(const Region& region) {
    const Program& program = region.program;
    for (int at = region.start; at < region.end && program.code[at].op != Op::WaitingCommand; ++at) {
        const int loop = region.loopStartingAt(at);
        if (at - region.start + 1 >= shortestEntered ||
            (loop >= 0 && canRepeatWithoutWaiting(program, region.loops[loop])) ||
            (program.code[at].op == Op::Call && !mayPause(program, program.code[at])))
            return true;
    }
    return false;
}

class NativeTier final : public Accelerator {
public:
    // The interpreter hands over at the start of a script or loop, and after a call.
    NativeTier(const Program& program, LinkedCode& linked, bool eager)
        : program(program), linked(linked), eager(eager), entrances(program.code.size()),
          assumptions(program.code.size()), places(program) {
        workspace.places = &places;
        for (const Script& script : program.scripts) {
            linked.claim(script.entry);
            for (int at = script.entry; at + 1 < script.end; ++at) {
                const Instruction& instruction = program.code[at];
                if (hasCallsite(instruction.op))
                    linked.claim(at + 1);
            }
            for (const Loop& loop : findLoops(program, script.entry, script.end))
                linked.claim(loop.head);
        }
    }

    int run(Execution& execution, int position) override {
        // The interpreter serves interrupts, so it must get to its next loop or call.
        while (linked.isClaimed(position) && !*execution.interrupt &&
               (entrances[position].code != nullptr || warm(execution, position))) {
            workspace.prepare(execution);
            const Gateway::Outcome outcome = gateway->enter(&workspace, entrances[position].code);
            execution.top = workspace.top;
            switch (outcome.kind) {
            case Gateway::Outcome::Kind::Returned: position = execution.returnTo(outcome.result); break;
            case Gateway::Outcome::Kind::LacksCode: position = program.scripts[outcome.script].entry; break;
            case Gateway::Outcome::Kind::Left:
                position = outcome.exit->position;
                if (outcome.exit->failed != Assumption::None)
                    noteFailure(*outcome.exit);
                if (!outcome.exit->goesOn)
                    return position;
            }
        }
        return position;
    }

private:
    struct Entrance {
        const void* code = nullptr;
        int heat = 0;
        int attempts = 0;
    };

    struct Compiled {
        int start;
        int end;
        std::vector<std::vector<Value>> tables;
        Exits exits{};
    };

    void renewPeriod(Clock::time_point now) {
        if (now - periodStart > period) {
            periodStart = now;
            spent = {};
            failures.clear();
        }
    }

    // Returns whether there is now code for the position.
    bool warm(const Execution& execution, int position) {
        // What follows a call need not be compiled if the code before it soon will be.
        const int enough = hasCallsite(program.code[position - 1].op) ? 2 * hotCount : hotCount;
        if (!eager && ++entrances[position].heat < enough)
            return false;
        entrances[position].heat = 0;
        const Clock::time_point started = Clock::now();
        renewPeriod(started);
        if (spent >= budget && !eager)
            return false;

        const Region region(program, position);
        // One that would overrun the budget waits to be the first of a period.
        if (!eager && spent * Region::greatestCost + budget * region.cost > budget * Region::greatestCost) {
            spent = budget;
            return false;
        }
        const bool isEntered = eager || isWorthEntering(region);
        if (isEntered || position == region.script.entry)
            compile(execution, region);
        if (!isEntered || entrances[position].code == nullptr)
            linked.release(position);
        spent += Clock::now() - started;
        return entrances[position].code != nullptr;
    }

    void compile(const Execution& execution, const Region& region) {
        if (region.end == region.start || (!gateway && !openGateway()))
            return;
        if (++entrances[region.start].attempts == mostAttempts)
            for (int at = region.start; at < region.end; ++at)
                assumptions.giveUpAll(at);
        heedInterpreter(region);
        Graph graph = Translator(region, assumptions, execution, scriptCode, places).translate();
        Compiled& compiled = regions.emplace_back(Compiled{region.start, region.end, std::move(graph.tables)});
        const Script* started = region.start == region.script.entry ? &region.script : nullptr;
        setCode(region.start, Generator(graph, *gateway).generate(pages, compiled.exits, started));
        // A region that was cut short goes on in another.
        for (const Exit& exit : compiled.exits.all)
            if (exit.goesOn && exit.position >= region.end && region.isCutShort)
                linked.claim(exit.position);
    }

    void heedInterpreter(const Region& region) {
        for (int at = region.start; at < region.end; ++at) {
            const Op op = program.code[at].op;
            if ((op == Op::DivideBy || op == Op::ModulusBy) && linked.steps[at].division.signs < 0)
                assumptions.giveUp(at, Assumption::Natural);
            if ((accessesArray(op) || op == Op::AddElement) && linked.steps[at].metExtraData)
                assumptions.giveUp(at, Assumption::IsArray);
        }
    }

    void setCode(int position, Generator::Code code) {
        entrances[position].code = code.direct;
        if (const Script& script = program.scriptAt(position); script.entry == position) {
            const auto index = &script - program.scripts.data();
            scriptCode.direct[index] = code.direct != nullptr ? code.direct : gateway->lacksCode;
            if (program.findScript(script.id) == &script && !scriptCode.byId.empty())
                scriptCode.byId[script.id] = code.byId;
        }
    }

    bool openGateway() {
        gateway = vectorsAreAsExpected() ? Gateway::build(pages) : std::nullopt;
        if (gateway)
            scriptCode.direct.assign(program.scripts.size(), gateway->lacksCode);
        if (std::ranges::contains(program.code, Op::CallById, &Instruction::op))
            scriptCode.byId.resize(program.scriptsById.size());
        return gateway.has_value();
    }

    void noteFailure(const Exit& exit) {
        renewPeriod(Clock::now());
        if (++failures[exit.failedAt] < mostFailures && !eager)
            return;
        failures.erase(exit.failedAt);
        assumptions.giveUp(exit.failedAt, exit.failed);
        for (const Compiled& compiled : regions) {
            if (compiled.start <= exit.failedAt && exit.failedAt < compiled.end) {
                setCode(compiled.start, {});
                linked.claim(compiled.start);
            }
        }
    }

    const Program& program;
    LinkedCode& linked;
    const bool eager;
    std::vector<Entrance> entrances; // For each instruction.
    ScriptCode scriptCode;
    std::deque<Compiled> regions;
    Assumptions assumptions;
    Places places;
    CodePages pages;
    std::optional<Gateway> gateway;
    Workspace workspace{};

    Clock::time_point periodStart;
    Clock::duration spent{};
    std::unordered_map<int, int> failures; // By position.
};

} // namespace

std::unique_ptr<Accelerator> makeNativeTier(const Program& program, LinkedCode& linked, bool eager) {
    return std::make_unique<NativeTier>(program, linked, eager);
}

} // namespace scurry
