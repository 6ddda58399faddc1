// Blocks, and the variables that pass between them.
#include "lang/native/graph/builder.hpp"

namespace scurry::native {

bool Builder::startInstruction(int position) {
    at = position;
    for (; !loops.empty() && loops.back().extent.last < at; loops.pop_back())
        if (isReachable)
            graph.blocks[block].frequency =
                std::min(graph.blocks[block].frequency, graph.blocks[loops.back().before].frequency);
    if (auto arrivals = arriving.extract(at)) {
        if (isReachable)
            arrivals.mapped().push_back(jumpAway());
        join(arrivals.mapped(), region.liveBefore(at));
    }
    if (!isReachable)
        return false;
    if (const int loop = region.loopStartingAt(at); loop >= 0)
        openLoop(region.loops[loop]);
    blamed = at;
    snapshotHere = -1;
    guardedFrom = 0;
    return true;
}

bool Builder::startFallback() {
    if (failures.empty())
        return false;
    successes.push_back(jumpAway());
    join(std::exchange(failures, {}), region.liveBefore(at));
    graph.blocks[block].isRare = true;
    guardedFrom = block;
    return true;
}

void Builder::finishInstruction() {
    if (successes.empty())
        return;
    if (isReachable)
        successes.push_back(jumpAway());
    join(std::exchange(successes, {}), region.liveBefore(at + 1));
}

Graph Builder::finish() {
    if (isReachable)
        jump(region.end);
    for (const auto& [position, arrivals] : leaving) {
        join(arrivals, region.liveBefore(position));
        endWithExit(position, true);
    }
    return std::move(graph);
}

Id Builder::read(Slot slot) {
    if (Program::isConstant(slot))
        return constant(program.constant(slot));
    if (const int variable = region.variableOf(slot); variable >= 0)
        return state.values[variable];
    const int guarded = std::exchange(guardedFrom, 0);
    const Id value = load(slotAddress(slot), areas::ofSlot(slot));
    guardedFrom = guarded;
    return value;
}

void Builder::write(Slot slot, Id value) {
    if (const int variable = region.variableOf(slot); variable >= 0) {
        state.values[variable] = value;
        state.stored &= ~region.setOf(slot);
    } else if (slot != program.scratchSlot()) {
        store(slotAddress(slot), value, areasOfSlot(region, slot));
    }
}

void Builder::flush(SlotSet variables) {
    forEachIn(variables & ~state.stored,
              [&](int index) { store(slotAddress(region.variables[index]), state.values[index]); });
    state.stored |= variables;
}

void Builder::reload(SlotSet variables) {
    forEachIn(variables, [&](int index) { state.values[index] = loadAfresh(slotAddress(region.variables[index])); });
    state.stored |= variables;
}

void Builder::startBlock(int dominator, double frequency) {
    block = static_cast<int>(graph.blocks.size());
    graph.blocks.emplace_back().dominator = dominator;
    graph.blocks[block].frequency = frequency;
    isReachable = true;
}

void Builder::endBlock(const Operation& operation) {
    const Id last = append(operation);
    graph.blocks[block].last = last;
    isReachable = false;
}

Builder::Arrival Builder::addEdge(double frequency) {
    std::vector<Edge>& edges = graph.blocks[block].edges;
    edges.push_back({0, frequency});
    return {block, static_cast<int>(edges.size()) - 1, state};
}

Builder::Arrival Builder::jumpAway() {
    endBlock({.kind = Kind::Jump});
    return addEdge(graph.blocks[block].frequency);
}

void Builder::send(const Arrival& arrival, int target) {
    Edge& edge = graph.blocks[arrival.block].edges[arrival.edge];
    for (const OpenLoop& loop : loops)
        if (target < loop.extent.head || target > loop.extent.last)
            edge.frequency = std::min(edge.frequency, graph.blocks[loop.before].frequency / 2);

    const auto loop = std::ranges::find(loops, target, [](const OpenLoop& open) { return open.extent.head; });
    if (loop != loops.end()) {
        edge.target = loop->before + 1;
        for (const auto& [variable, phi] : loop->phis)
            edge.moves.push_back({phi, arrival.state.values[variable]});
        for (const OpenLoop& open : loops)
            graph.blocks[open.before + 1].loopEnd = arrival.block;
        return;
    }

    // Only the head of a loop may be reached from outside it.
    bool stays = target > at && region.contains(target);
    for (int around = stays ? region[target].loop : -1; around >= 0; around = region.loops[around].outer)
        stays &= region.loops[around].head <= at || region.loops[around].head == target;
    (stays ? arriving : leaving)[target].push_back(arrival);
}

void Builder::branch(Condition condition, double share, const std::function<void(const Arrival&)>& take) {
    const int from = block;
    const double frequency = graph.blocks[from].frequency;
    graph.blocks[from].edges.reserve(2);
    endBlock({.kind = Kind::Branch, .in = {condition.left, condition.right}, .test = condition.test});
    take(addEdge(frequency * share));
    startBlock(from, frequency - graph.blocks[from].edges[0].frequency);
    graph.blocks[from].edges.push_back({block, graph.blocks[block].frequency});
    graph.blocks[block].isRare = graph.blocks[from].isRare;
}

std::vector<Id> Builder::when(Condition condition, std::vector<Id> values,
                              const std::function<std::vector<Id>()>& body) {
    if (const std::optional<bool> known = decide(condition))
        return *known ? body() : values;
    Arrivals ways;
    branch({opposite(condition.test), condition.left, condition.right}, 0.5,
           [&](const Arrival& arrival) { ways.push_back(arrival); });
    // Its loads stay in it, and so do the guards on them, which may fail where the condition does not hold.
    const int guarded = std::exchange(guardedFrom, block);
    const std::vector<Id> changed = body();
    guardedFrom = guarded;
    ways.push_back(jumpAway());
    join(ways, region.liveBefore(at));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Id phi = append({.kind = Kind::Phi});
        graph.blocks[ways[0].block].edges[ways[0].edge].moves.push_back({phi, std::exchange(values[i], phi)});
        graph.blocks[ways[1].block].edges[ways[1].edge].moves.push_back({phi, changed[i]});
    }
    return values;
}

void Builder::jump(int target) {
    send(jumpAway(), target);
}

void Builder::jumpIf(Condition condition, int target) {
    const std::optional<bool> known = decide(condition);
    if (known == true)
        jump(target);
    else if (!known)
        branch(condition, 0.5, [&](const Arrival& arrival) { send(arrival, target); });
}

void Builder::jumpByTable(Id index, std::span<const int> targets) {
    std::map<int, int> edges;
    for (const int target : targets)
        graph.blocks[block].cases.push_back(edges.try_emplace(target, static_cast<int>(edges.size())).first->second);
    endBlock({.kind = Kind::Switch, .in = {index}});
    Block& from = graph.blocks[block];
    from.edges.resize(edges.size(), {0, from.frequency / static_cast<double>(edges.size())});
    for (const auto& [target, edge] : edges)
        send({block, edge, state}, target);
}

void Builder::returnWith(Id result) {
    endBlock({.kind = Kind::Return, .in = {result}});
}

void Builder::leave() {
    endWithExit(at, false);
}

void Builder::endWithExit(int position, bool goesOn) {
    endBlock({.kind = Kind::Leave});
    graph.nodes.back().exit = addExit({.snapshot = snapshot(position), .goesOn = goesOn});
}

void Builder::join(const Arrivals& arrivals, SlotSet live) {
    int dominator = arrivals[0].block;
    double frequency = 0;
    state = arrivals[0].state;
    AreaSet changed = 0;
    for (const Arrival& arrival : arrivals) {
        for (int other = arrival.block; other != dominator;) {
            int& later = other > dominator ? other : dominator;
            later = graph.blocks[later].dominator;
        }
        Edge& edge = graph.blocks[arrival.block].edges[arrival.edge];
        edge.target = static_cast<int>(graph.blocks.size());
        frequency += edge.frequency;
        state.stored &= arrival.state.stored;
        if (arrival.state.memory != state.memory)
            for (int area = 0; area < areas::count; ++area)
                changed |= arrival.state.memory[area] != state.memory[area] ? areas::only(area) : 0;
    }
    startBlock(dominator, frequency);
    if (changed != 0)
        change(changed, append({.kind = Kind::Version}));
    state.values = {};
    forEachIn(live, [&](int variable) { state.values[variable] = joinValues(arrivals, variable); });
}

Id Builder::joinValues(const Arrivals& arrivals, int variable) {
    const Id first = arrivals[0].state.values[variable];
    if (std::ranges::all_of(arrivals, [&](const Arrival& one) { return one.state.values[variable] == first; }))
        return first;
    const Id phi = append({.kind = Kind::Phi});
    Range range = rangeOf(first);
    for (const Arrival& arrival : arrivals) {
        const Id value = arrival.state.values[variable];
        graph.blocks[arrival.block].edges[arrival.edge].moves.push_back({phi, value});
        range = {std::min(range.lowest, rangeOf(value).lowest), std::max(range.highest, rangeOf(value).highest)};
    }
    graph.nodes[phi].range = range;
    return phi;
}

} // namespace scurry::native
