#include "lang/native/graph/builder.hpp"

#include "lang/native/workspace.hpp"

namespace scurry::native {

Builder::Builder(const Region& region, const Assumptions& assumptions)
    : region(region), program(region.program), assumptions(assumptions),
      buckets(std::bit_ceil(4U * (region.end - region.start + 1))) {
    graph.nodes.reserve(buckets.size());
    graph.blocks.emplace_back();
    graph.nodes[make({}, 0)].range = {0, 0};
    state.memory.fill(append({.kind = Kind::Version}));
    reload(region.liveBefore(region.start));
    addExit({snapshot(region.start)});
}

Id Builder::make(const Operation& operation, int where) {
    const auto id = static_cast<Id>(graph.nodes.size());
    graph.nodes.push_back({operation, where});
    nextInBucket.push_back(none);
    lastSeenIn.push_back(where);
    if (operation.kind > Kind::Base && operation.kind < Kind::Jump)
        graph.blocks[where].nodes.push_back(id);
    return id;
}

Id Builder::append(const Operation& operation) {
    return make(operation, block);
}

Id& Builder::bucketOf(const Operation& operation) {
    auto hash = static_cast<std::uint64_t>(operation.number) * 64 + static_cast<int>(operation.kind);
    for (const Id part : {operation.in[0], operation.in[1], operation.memory})
        hash = (hash + part) * 0x9e37'79b9'7f4a'7c15;
    return buckets[(hash >> 40) & (buckets.size() - 1)];
}

// Whether it was done on every way here.
bool Builder::isAvailable(Id id) {
    int dominator = graph[id].block == 0 ? 0 : block;
    while (dominator > graph[id].block && dominator != lastSeenIn[id])
        dominator = graph.blocks[dominator].dominator;
    if (dominator < graph[id].block)
        return false;
    lastSeenIn[id] = block;
    return true;
}

Id Builder::findShared(const Operation& operation) {
    Id id = bucketOf(operation);
    while (id != none && (operation != static_cast<const Operation&>(graph[id]) || !isAvailable(id)))
        id = nextInBucket[id];
    return id;
}

// The block that runs least often, among this one and those before the loops that leave its operands alone.
int Builder::blockFor(const Operation& operation) const {
    if (operation.kind <= Kind::Base)
        return 0;
    if (operation.kind == Kind::Guard && !assumes(Assumption::Hoists))
        return block;
    int earliest = std::max(graph[operation.memory].block, needsGuards(operation.kind) ? guardedFrom : 0);
    for (const Id operand : operation.in)
        earliest = std::max(earliest, graph[operand].block);
    int best = block;
    for (auto loop = loops.rbegin(); loop != loops.rend() && loop->before >= earliest; ++loop)
        if (graph.blocks[loop->before].frequency < graph.blocks[best].frequency)
            best = loop->before;
    return best;
}

Id Builder::share(const Operation& operation, Range range) {
    Id id = findShared(operation);
    if (id == none) {
        id = make(operation, blockFor(operation));
        graph.nodes[id].range = range;
        graph.nodes[id].guardedFrom = guardedFrom;
        nextInBucket[id] = std::exchange(bucketOf(operation), id);
    }
    return id;
}

Id Builder::pointer(const void* address) {
    return share({.number = reinterpret_cast<std::intptr_t>(address), .bytes = 8});
}

Operation Builder::on(Kind kind, Address address, std::uint8_t bytes) {
    return {kind, {address.base, address.index}, address.offset, bytes, address.scale};
}

Id Builder::load(Address address, int area, std::uint8_t bytes) {
    Operation operation = on(Kind::Load, address, bytes);
    operation.memory = state.memory[area];

    const Node& last = graph[operation.memory];
    if (last.kind == Kind::Store && last.in[0] == address.base && last.in[1] == address.index &&
        last.scale == address.scale && last.number == address.offset && last.bytes == bytes)
        return last.in[2];
    const Id id = share(operation, bytes == 1 ? Range{0, UINT8_MAX} : Range{});
    graph.nodes[id].area = area;
    return id;
}

Id Builder::lookUp(std::vector<Value> table, Id index) {
    const auto [lowest, highest] = std::ranges::minmax(table);
    if (lowest == highest)
        return constant(lowest);
    const Id id = loadAfresh({pointer(graph.tables.emplace_back(std::move(table)).data()), 0, index, 2});
    graph.nodes[id].range = {lowest, highest};
    return id;
}

void Builder::store(Address address, Id value, AreaSet changed, std::uint8_t bytes) {
    Operation operation = on(Kind::Store, address, bytes);
    operation.in[2] = value;
    change(changed, append(operation));
}

void Builder::change(AreaSet changed, Id by) {
    forEachIn(changed, [&](int area) { state.memory[area] = by; });
}

AreaSet Builder::areasChangedAt(int position) const {
    return assumptions.makes(position, Assumption::NothingMoves) ? areasChangedBy(program, program.code[position])
                                                                 : areas::all;
}

int Builder::snapshot(int position) {
    Snapshot& made = graph.snapshots.emplace_back(Snapshot{position});
    const SlotSet unstored = region.liveBefore(position) & ~state.stored;
    made.variables.reserve(std::popcount(unstored));
    forEachIn(unstored, [&](int index) { made.variables.emplace_back(region.variables[index], state.values[index]); });
    return static_cast<int>(graph.snapshots.size()) - 1;
}

int Builder::addExit(const Graph::Exit& exit) {
    if (graph.exits.empty() || graph.exits.back() != exit)
        graph.exits.push_back(exit);
    return static_cast<int>(graph.exits.size()) - 1;
}

// One that is moved before a loop leaves from there, and the interpreter runs the loop up to whatever was wrong.
Id Builder::guard(Condition condition, Assumption assumption) {
    if (decide(condition) == true)
        return none;
    const Id id = share({.kind = Kind::Guard, .in = {condition.left, condition.right}, .test = condition.test});
    const int where = graph[id].block;
    guardedFrom = std::max(guardedFrom, where);
    if (graph[id].exit >= 0)
        return id;
    if (where != block) {
        const bool isToBlame = assumption == Assumption::WholeRange || assumption == Assumption::Usual;
        const Assumption failed = isToBlame ? assumption : Assumption::Hoists;
        graph.nodes[id].exit = addExit({std::ranges::find(loops, where, &OpenLoop::before)->snapshot, failed, blamed});
        return id;
    }
    if (snapshotHere < 0)
        snapshotHere = snapshot(at);
    graph.nodes[id].exit = addExit({snapshotHere, assumption, blamed});
    return id;
}

void Builder::require(Condition condition, Assumption assumption) {
    constexpr double failingShare = 1.0 / 32;
    const std::optional<bool> known = decide(condition);
    if (known == true)
        return;
    if (!known && assumes(assumption))
        return void(guard(condition, assumption));
    branch({opposite(condition.test), condition.left, condition.right}, failingShare,
           [&](const Arrival& arrival) { failures.push_back(arrival); });
    guardedFrom = block;
}

void Builder::requireAbove(Id size, Value least) {
    const Condition condition{Test::Above, size, constant(least)};
    Id& earlier = sizeGuards[size];
    if (earlier != none && isAvailable(earlier)) {
        Node& node = graph.nodes[earlier];
        if (constantOf(node.in[1]) < least && assumes(Assumption::WholeRange) && assumes(Assumption::Passes)) {
            node.in[1] = condition.right;
            node.exit = addExit({graph.exits[node.exit].snapshot, Assumption::WholeRange, blamed});
        }
        if (constantOf(node.in[1]) >= least) {
            guardedFrom = std::max(guardedFrom, node.block);
            return;
        }
    }
    if (assumes(Assumption::Passes))
        earlier = guard(condition, Assumption::Passes);
    else
        require(condition);
}

void Builder::leaveUnless(Condition condition, int position, Assumption failed) {
    const Id id = append({.kind = Kind::Guard, .in = {condition.left, condition.right}, .test = condition.test});
    graph.nodes[id].exit = addExit({snapshot(position), failed, blamed});
    guardedFrom = block;
}

void Builder::pollInterrupt() {
    const Id flag = load({base(Base::Workspace), offsetof(Workspace, interrupt)}, areas::tables, 8);
    leaveUnless({Test::Equal, loadAfresh({flag}, 1), constant(0)}, at);
}

} // namespace scurry::native
