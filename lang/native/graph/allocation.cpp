#include "lang/native/graph/allocation.hpp"

#include "lang/native/region.hpp"

#include <numeric>

namespace scurry::native {
namespace {

class IdSet {
public:
    explicit IdSet(std::size_t size) : words((size + 63) / 64) {}

    // These return whether the set changed.
    bool insert(Id id) { return (std::exchange(words[id / 64], words[id / 64] | bitOf(id)) & bitOf(id)) == 0; }
    bool erase(Id id) { return (std::exchange(words[id / 64], words[id / 64] & ~bitOf(id)) & bitOf(id)) != 0; }

    void operator|=(const IdSet& other) { std::ranges::transform(words, other.words, words.begin(), std::bit_or()); }

    void forEach(auto visit) const {
        for (int word = 0; word < std::ssize(words); ++word)
            forEachIn(words[word], [&](int bit) { visit(word * 64 + bit); });
    }

private:
    static std::uint64_t bitOf(Id id) { return std::uint64_t{1} << id % 64; }

    std::vector<std::uint64_t> words;
};

} // namespace

Allocation::Allocation(const Graph& graph, const Usage& usage, int registerCount, int firstPreserved)
    : graph(graph), usage(usage), registerCount(registerCount), firstPreserved(firstPreserved),
      timeOf(graph.nodes.size()), groups(timeOf.size()) {
    assignTimes();
    findSpans();
    groupPhis();
    assignLocations();
}

Location Allocation::operator[](Id id) const {
    if (graph[id].kind == Kind::Constant)
        return {Location::Kind::Constant, static_cast<Value>(graph[id].number)};
    return groups[leaderOf(id)].location;
}

void Allocation::assignTimes() {
    for (const Block& block : graph.blocks) {
        startTimes.push_back(static_cast<int>(callsToCpp.size()));
        const auto tick = [&](Kind kind) {
            callsToCpp.push_back(kind == Kind::Call ? block.frequency : 0);
            work.push_back(block.frequency);
            callsToScripts.push_back(kind == Kind::CallScript ? block.frequency : 0);
            return static_cast<int>(callsToCpp.size()) - 1;
        };
        tick(Kind::Phi);
        for (const Id id : block.nodes)
            if (usage.runs(id))
                timeOf[id] = graph[id].kind == Kind::Phi ? startTimes.back() : tick(graph[id].kind);
        timeOf[block.last] = tick(Kind::Jump);
    }
    startTimes.push_back(static_cast<int>(callsToCpp.size()));
    held.resize(startTimes.back());
    std::partial_sum(work.begin(), work.end(), work.begin());
    std::partial_sum(callsToCpp.begin(), callsToCpp.end(), callsToCpp.begin());
    std::partial_sum(callsToScripts.begin(), callsToScripts.end(), callsToScripts.begin());
}

void Allocation::addSpan(Id id, int first, int end) {
    std::vector<Span>& spans = groups[id].spans;
    for (; !spans.empty() && spans.back().first <= end; spans.pop_back())
        end = std::max(end, spans.back().end);
    spans.push_back({first, end});
}

// One pass backwards is enough, because what is live at the start of a loop is live all through it.
void Allocation::findSpans() {
    std::vector<IdSet> liveAtStart(graph.blocks.size(), IdSet(groups.size()));
    for (int index = static_cast<int>(graph.blocks.size()) - 1; index >= 0; --index) {
        const Block& block = graph.blocks[index];
        const int start = startTimes[index];
        IdSet& live = liveAtStart[index];
        for (const Edge& edge : block.edges)
            if (edge.target > index)
                live |= liveAtStart[edge.target];
        live.forEach([&](Id id) { addSpan(id, start, startTimes[index + 1]); });

        const auto use = [&](Id id, int time, double weight) {
            if (!needsLocation(id))
                return;
            groups[id].weight += weight * block.frequency;
            if (live.insert(id))
                addSpan(id, start, time);
        };
        const auto visit = [&](Id id) {
            const Node& node = graph[id];
            const int time = timeOf[id];
            if (live.erase(id)) {
                groups[id].spans.back().first = time;
                groups[id].weight += node.kind == Kind::Phi ? 0 : 1.5 * block.frequency;
            }
            for (int i = 0; i < 4; ++i) {
                const Id operand = node.in[i];
                if (usage.isFolded(operand)) {
                    use(graph[operand].in[0], time, 1.5);
                    use(graph[operand].in[1], time, 1.5);
                    continue;
                }
                // It is awkward to subtract from something the register that the result goes to.
                const bool outlastsResult = node.kind == Kind::Subtract && i == 1;
                const bool isAddress = i < 2 && (node.kind == Kind::Load || node.kind == Kind::Store);
                use(operand, outlastsResult ? time + 1 : time, isAddress ? 1.5 : 1);
            }
            if (const Id from = node.in[node.kind == Kind::Select ? 3 : 0];
                node.kind < Kind::Load && needsLocation(from) && !usage.isFolded(from)) {
                groups[id].partner = from;
                groups[from].partner = id;
            }
            if (node.exit >= 0)
                for (const auto& [slot, value] : graph.snapshots[graph.exits[node.exit].snapshot].variables)
                    use(value, time, 0);
        };
        for (const Edge& edge : block.edges)
            for (const auto& [phi, value] : edge.moves)
                if (usage.isUsed(phi))
                    use(value, timeOf[block.last], 0);
        visit(block.last);
        for (std::size_t i = block.nodes.size(); i-- > 0;)
            if (usage.runs(block.nodes[i]))
                visit(block.nodes[i]);
        if (block.loopEnd >= 0)
            live.forEach([&](Id id) { addSpan(id, start, startTimes[block.loopEnd + 1]); });
    }
}

Id Allocation::leaderOf(Id id) const {
    while (groups[id].leader != none)
        id = groups[id].leader;
    return id;
}

void Allocation::groupPhis() {
    std::vector<const Edge*> edges;
    for (const Block& block : graph.blocks)
        for (const Edge& edge : block.edges)
            if (!edge.moves.empty())
                edges.push_back(&edge);
    std::ranges::stable_sort(edges, std::greater(), &Edge::frequency);

    std::vector<Span> both;
    for (const Edge* edge : edges) {
        for (const auto& [phi, value] : edge->moves) {
            const auto [leader, follower] = std::minmax({leaderOf(phi), leaderOf(value)});
            if (!usage.isUsed(phi) || leader == follower)
                continue;
            Group& group = groups[leader];
            Group& other = groups[follower];
            both.clear();
            std::ranges::merge(group.spans, other.spans, std::back_inserter(both), std::greater(), &Span::first,
                               &Span::first);
            const auto overlap = [](Span later, Span earlier) { return earlier.end > later.first; };
            if (!needsLocation(value) || std::ranges::adjacent_find(both, overlap) != both.end()) {
                group.weight += edge->frequency;
                other.weight += edge->frequency;
                continue;
            }
            group.spans.clear();
            for (const Span span : both)
                addSpan(leader, span.first, span.end);
            group.weight += other.weight;
            group.isCarried |= other.isCarried || graph.blocks[edge->target].loopEnd >= 0;
            other = {leader};
        }
    }
}

// Where there are more values than registers, those that gain least from one, for the time that they would keep it from
// others, go without. Returns the rest.
std::vector<Id> Allocation::spillWhereCrowded() {
    std::vector<Id> order;
    std::vector<double> priorities(groups.size());
    for (Id id = 0; id < std::ssize(groups); ++id) {
        if (groups[id].spans.empty())
            continue;
        double duration = 1e-9;
        for (const Span span : groups[id].spans)
            duration += work[span.end - 1] - (span.first > 0 ? work[span.first - 1] : 0);
        // Each pass of a loop would wait for what the last one stored.
        priorities[id] = groups[id].weight * (groups[id].isCarried ? 3 : 1) / duration;
        order.push_back(id);
    }
    std::ranges::stable_sort(order, std::greater(), [&](Id id) { return priorities[id]; });

    std::vector<Id> kept;
    std::vector<std::uint8_t> counts(held.size());
    for (const Id id : order) {
        const auto isFull = [&](Span span) {
            return std::ranges::contains(counts.begin() + span.first, counts.begin() + span.end,
                                         static_cast<std::uint8_t>(registerCount));
        };
        if (std::ranges::any_of(groups[id].spans, isFull)) {
            groups[id].location = {Location::Kind::Frame, framePlaces++};
            continue;
        }
        for (const Span span : groups[id].spans)
            for (int time = span.first; time < span.end; ++time)
                ++counts[time];
        kept.push_back(id);
    }
    return kept;
}

// Those with gaps are the hardest to fit. The rest choose as they start, so that each can take over the register of one
// that ends there.
void Allocation::assignLocations() {
    std::vector<Id> order = spillWhereCrowded();
    std::ranges::sort(
        order, {}, [&](Id id) { return std::tuple(groups[id].spans.size() == 1, groups[id].spans.back().first, id); });
    for (const Id id : order) {
        Group& group = groups[id];
        const int choice = chooseRegister(group);
        if (choice == registerCount) {
            group.location = {Location::Kind::Frame, framePlaces++};
            continue;
        }
        group.location = {Location::Kind::Register, choice};
        for (const Span span : group.spans)
            for (int time = span.first; time < span.end; ++time)
                held[time] |= 1U << choice;
    }
}

// Returns `registerCount` if none is free, or worth storing and loading around calls.
int Allocation::chooseRegister(const Group& group) const {
    unsigned taken = 0;
    double scripts = 0;
    double cpp = 0;
    for (const Span span : group.spans) {
        taken = std::accumulate(held.begin() + span.first, held.begin() + span.end, taken, std::bit_or());
        scripts += callsToScripts[span.end - 1] - callsToScripts[span.first];
        cpp += callsToCpp[span.end - 1] - callsToCpp[span.first];
    }
    const unsigned unpreserved = (1U << firstPreserved) - 1;
    unsigned free = ~taken & ((1U << registerCount) - 1);
    if (group.weight < 2 * scripts)
        return registerCount;
    if (group.weight < 2 * (scripts + cpp) || (cpp * 8 > group.weight && (free & ~unpreserved) != 0))
        free &= ~unpreserved;
    const Location wanted = groups[leaderOf(group.partner)].location;
    if (wanted.kind == Location::Kind::Register && (free >> wanted.number & 1) != 0)
        return wanted.number;
    return std::countr_zero(free | 1U << registerCount);
}

} // namespace scurry::native
