#include "runtime/app/profile/profiler.hpp"

namespace scurry {

Profiler::Profiler(const std::shared_ptr<const Builtins>& builtins) : costs(measureInstructionCosts(builtins)) {}

void Profiler::timeFromNow(int node) {
    const double length = stopwatch.lap() - lapCost;
    if (timed == control) {
        // Neither an interrupt nor a cold start may count for much.
        constexpr double weight = 1.0 / 16;
        const bool isFarOff = lapCost == 0 || length < -lapCost / 2;
        lapCost += isFarOff ? length : weight * std::min(length, lapCost);
    } else if (timed != CallTree::root) {
        profile.tree.nodes[timed].nanoseconds += length;
        tickNanoseconds += length;
    }
    timed = node;
}

void Profiler::beginTick(std::int64_t tick) {
    timeFromNow(profile.engine);
    tickNumber = tick;
    tickNanoseconds = 0;
    inTick = true;
}

void Profiler::endTick() {
    timeFromNow(profile.betweenTicks);
    inTick = false;
    ++profile.ticks;
    if (tickNanoseconds > profile.slowestNanoseconds) {
        profile.slowestNanoseconds = tickNanoseconds;
        profile.slowestTick = tickNumber;
    }
}

Profile Profiler::finish() {
    addUpRuns();
    return std::move(profile);
}

void Profiler::study(const Program& next) {
    const auto identity = std::tuple(&next, next.code.size(), next.sources.size());
    if (std::exchange(studied, identity) == identity)
        return;
    addUpRuns();
    sites.resize(next.code.size());
    CallTree& tree = profile.tree;
    for (const Script& script : next.scripts) {
        const std::string& file = next.sources.fileAt(script.declaration.offset).name;
        const int id = tree.idOf({Activity::Kind::Script, script.name, file});
        for (int position = script.entry; position < script.end; ++position) {
            const Instruction& instruction = next.code[position];
            const std::uint32_t offset = next.origins[position].span.offset;
            Site& site = sites[position];
            site.script = id;
            site.line = tree.idOf({Activity::Kind::Line, script.name, file, next.sources.lineAt(offset)});
            // The marks that unoptimised code has for a debugger are not in the code that usually runs.
            site.isMark = marksStatement(next, position);
            const bool isTimed = instruction.op == Op::Command || instruction.op == Op::WaitingCommand;
            site.cost = site.isMark || isTimed ? 0 : costs.of(instruction.op);
            if (isTimed)
                site.command = tree.idOf({Activity::Kind::Command, next.commands[instruction.c]->name});
            if (constexpr std::size_t longestText = 200;
                position == script.entry || site.line != sites[position - 1].line)
                profile.lineTexts[site.line] = next.sources.lineText(offset).substr(0, longestText);
        }
    }
}

// A line has run as often as the busiest of its instructions.
void Profiler::addUpRuns() {
    std::map<int, std::int64_t> lineRuns;
    for (const Site& site : std::exchange(sites, {})) {
        lineRuns[site.line] = std::max(lineRuns[site.line], site.runs);
        if (site.command != 0)
            profile.tree.count(site.command, site.runs);
    }
    for (const auto& [line, runs] : lineRuns)
        profile.tree.count(line, runs);
}

int Profiler::lineNodeOf(int position) {
    Site& site = sites[position];
    if (site.lastScriptNode != calls.back()) {
        site.lastScriptNode = calls.back();
        site.lastLineNode = profile.tree.child(calls.back(), site.line);
    }
    return site.lastLineNode;
}

// Leaves `caller` at the line of the innermost call, which for a waiting fibre is the command that it waits in.
void Profiler::findCallers(const Execution& execution) {
    const Program& program = execution.program;
    std::vector<int> positions;
    for (const Value* top = execution.top; top[-1] != Program::rootCall;) {
        positions.push_back(top[-1]);
        top -= program.callsites[program.code[positions.back()].d].savedCount + 1;
    }
    std::ranges::reverse(positions);
    for (const int position : positions) {
        calls.push_back(profile.tree.child(caller, sites[position].script));
        caller = lineNodeOf(position);
    }
}

void Profiler::beginTurn(Execution& execution) {
    timeFromNow(CallTree::root);
    study(execution.program);
    const Fibre& fibre = *execution.fibre;
    calls.clear();
    caller = CallTree::root;
    height = 0;
    if (fibre.state != Fibre::State::Waiting || (!fibre.wait.polls && fibre.wait.ticksLeft > 1))
        return;
    findCallers(execution);
    const int line = std::exchange(caller, noCaller);
    if (fibre.wait.polls)
        timeFromNow(profile.tree.child(line, sites[fibre.position].command));
}

bool Profiler::beforeInstruction(Execution& execution) {
    if (timed != CallTree::root)
        timeFromNow(CallTree::root);
    Site& site = sites[execution.position];
    // A call of a script that does not exist goes nowhere.
    if (caller != noCaller && stackHeightOf(execution) > height) {
        calls.push_back(profile.tree.child(caller, site.script));
        profile.tree.count(site.script, 1);
    }
    caller = noCaller;

    const int line = lineNodeOf(execution.position);
    ++site.runs;
    profile.tree.nodes[line].nanoseconds += site.cost;
    tickNanoseconds += site.cost;

    const Op op = execution.program.code[execution.position].op;
    if (op == Op::Call || op == Op::CallById) {
        caller = line;
        height = stackHeightOf(execution);
    } else if (op == Op::Return) {
        calls.pop_back();
    } else if (site.command != 0) {
        timeFromNow(profile.tree.child(line, site.command));
    } else if (constexpr unsigned often = 7; site.isMark && marksPassed++ % often == 0) {
        timeFromNow(control);
    }
    return true;
}

void Profiler::endTurn(Execution& /*execution*/) {
    timeFromNow(inTick ? profile.engine : profile.betweenTicks);
}

} // namespace scurry
