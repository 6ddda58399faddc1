#include "lang/native/graph/usage.hpp"

#include <algorithm>

namespace scurry::native {

Usage::Usage(const Graph& graph) : graph(graph), uses(graph.nodes.size()), folded(uses.size()) {
    countUses();
    for (const Block& block : graph.blocks)
        foldLoads(block);
}

void Usage::countUses() {
    std::vector<Edge::Move> moves;
    for (const Block& block : graph.blocks)
        for (const Edge& edge : block.edges)
            moves.insert(moves.end(), edge.moves.begin(), edge.moves.end());
    std::ranges::sort(moves, {}, &Edge::Move::phi);

    std::vector<Id> waiting;
    for (Id id = 0; id < std::ssize(uses); ++id)
        if (graph[id].kind >= Kind::Store)
            waiting.push_back(id);
    const auto use = [&](Id id) {
        if (uses[id]++ == 0 && graph[id].kind < Kind::Store)
            waiting.push_back(id);
    };
    while (!waiting.empty()) {
        const Id id = waiting.back();
        waiting.pop_back();
        std::ranges::for_each(graph[id].in, use);
        if (graph[id].exit >= 0)
            for (const auto& [slot, value] : graph.snapshots[graph.exits[graph[id].exit].snapshot].variables)
                use(value);
        if (graph[id].kind == Kind::Phi)
            for (auto move = std::ranges::lower_bound(moves, id, {}, &Edge::Move::phi);
                 move != moves.end() && move->phi == id; ++move)
                use(move->value);
    }
}

// A load may wait for its user as long as nothing is stored meanwhile.
void Usage::foldLoads(const Block& block) {
    std::vector<Id> loads;
    const auto visit = [&](Id id) {
        const Node& node = graph[id];
        const bool compares = node.kind == Kind::Guard || node.kind == Kind::Branch;
        if (runs(id) && (compares || (node.kind >= Kind::Add && node.kind <= Kind::Xor))) {
            const Node& right = graph[node.in[1]];
            const bool isZeroTest =
                compares && node.test <= Test::NotEqual && right.kind == Kind::Constant && right.number == 0;
            for (const Id operand : {node.in[1], node.in[0]}) {
                if (std::ranges::contains(loads, operand) && (graph[operand].bytes >= 4 || isZeroTest)) {
                    folded[operand] = true;
                    break;
                }
            }
        }
        if (node.kind == Kind::Load && uses[id] == 1)
            loads.push_back(id);
        else if (node.kind >= Kind::Store && node.kind != Kind::Guard)
            loads.clear();
    };
    std::ranges::for_each(block.nodes, visit);
    visit(block.last);
}

} // namespace scurry::native
