// Gives each value a register, or a place in the frame, for the whole of its life. A value and the phis that it goes to
// share one where they can, so that edges seldom have anything to move.
#pragma once

#include "lang/native/graph/usage.hpp"
#include "lang/native/workspace.hpp"

namespace scurry::native {

using RegisterSet = std::uint16_t;

class Allocation {
public:
    // Registers are numbered from 0. Those from `firstPreserved` up keep their values across a call to C++.
    Allocation(const Graph& graph, const Usage& usage, int registerCount, int firstPreserved);

    Location operator[](Id id) const;

    // The registers whose values must outlast a call.
    RegisterSet heldAcross(Id call) const { return held[timeOf[call] - 1] & held[timeOf[call]]; }

    // Those that have values at the start of a block.
    RegisterSet heldAtStart(int block) const { return held[startTimes[block]]; }

    int framePlaces = 0;

private:
    // The start of each block and each node that runs has a time. A value is needed just after those from `first` to
    // before `end`.
    struct Span {
        int first;
        int end;
    };

    // Values that share a location. The first of them has its details.
    struct Group {
        Id leader = none;
        std::vector<Span> spans{}; // The latest first.
        double weight = 0;
        Id partner = none; // It saves a move to have the same register as this.
        Location location{};
        bool isCarried = false; // From one pass of a loop to the next.
    };

    bool needsLocation(Id id) const { return graph[id].kind > Kind::Base && usage.isUsed(id); }
    void assignTimes();
    void findSpans();
    void addSpan(Id id, int first, int end);
    Id leaderOf(Id id) const;
    void groupPhis();
    std::vector<Id> spillWhereCrowded();
    void assignLocations();
    int chooseRegister(const Group& group) const;

    const Graph& graph;
    const Usage& usage;
    const int registerCount;
    const int firstPreserved;
    std::vector<int> timeOf;     // For each node.
    std::vector<int> startTimes; // For each block, and then the end.
    std::vector<Group> groups;   // For each node.
    std::vector<RegisterSet> held;

    // For each time, how often nodes run and calls are made up to it.
    std::vector<double> work;
    std::vector<double> callsToScripts;
    std::vector<double> callsToCpp;
};

} // namespace scurry::native
