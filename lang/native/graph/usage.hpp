// Which nodes of a graph are needed, and which loads can be left to the one instruction that uses them.
#pragma once

#include "lang/native/graph/graph.hpp"

namespace scurry::native {

class Usage {
public:
    explicit Usage(const Graph& graph);

    bool isUsed(Id id) const { return uses[id] > 0; }
    bool isFolded(Id id) const { return folded[id]; }

    // Whether it has code of its own.
    bool runs(Id id) const { return (isUsed(id) && !isFolded(id)) || graph[id].kind >= Kind::Store; }

private:
    void countUses();
    void foldLoads(const Block& block);

    const Graph& graph;
    std::vector<int> uses;
    std::vector<bool> folded;
};

} // namespace scurry::native
