// Makes a graph in one pass over the bytecode, and improves it on the way. An operation that has been done already is
// shared, and one whose operands are known before a loop is put there.
#pragma once

#include "lang/native/graph/areas.hpp"
#include "lang/native/graph/graph.hpp"

#include <functional>
#include <map>
#include <utility>

namespace scurry::native {

struct Condition {
    Test test;
    Id left;
    Id right;
};

struct Address {
    Id base = none;
    int offset = 0;
    Id index = none;
    std::uint8_t scale = 0;

    Address plus(std::size_t bytes) const { return {base, offset + static_cast<int>(bytes), index, scale}; }
};

class Builder {
public:
    Builder(const Region& region, const Assumptions& assumptions);

    // flow.cpp: blocks, and the variables that pass between them.

    // Returns false if nothing leads to the instruction.
    bool startInstruction(int position);
    void finishInstruction();
    Graph finish();

    Id read(Slot slot);
    void write(Slot slot, Id value);
    void flush(SlotSet variables);  // Puts them in their slots.
    void reload(SlotSet variables); // Takes them from there.
    void forgetSlots() { state.stored = 0; }

    bool isJumpedTo(int position) const { return arriving.contains(position) || region.loopStartingAt(position) >= 0; }
    void jump(int target);
    void jumpIf(Condition condition, int target);
    void jumpByTable(Id index, std::span<const int> targets);
    void returnWith(Id result);
    void leave();

    // An `if` inside an instruction. Gives each of the values, or where the condition holds that which the body gives.
    std::vector<Id> when(Condition condition, std::vector<Id> values, const std::function<std::vector<Id>()>& body);

    // Whether any of the instruction's checks were branches. If so, what is built next is for when one of them fails.
    bool startFallback();

    // builder.cpp: nodes, memory and checks.

    Id append(const Operation& operation); // Here, even if there is one like it.
    Id share(const Operation& operation, Range range = {});
    Id constant(Value value) { return share({.number = value}, {value, value}); }
    Id pointer(const void* address);
    Id base(Base which) { return share({.kind = Kind::Base, .number = static_cast<int>(which), .bytes = 8}); }
    Address slotAddress(Slot slot) { return {base(Base::Slots), slot * static_cast<int>(sizeof(Value))}; }
    static Operation on(Kind kind, Address address, std::uint8_t bytes);

    Id load(Address address, int area, std::uint8_t bytes = 4);
    Id loadAfresh(Address address, std::uint8_t bytes = 4) { return append(on(Kind::Load, address, bytes)); }
    Id lookUp(std::vector<Value> table, Id index); // The index must be known here to be in the table.
    void store(Address address, Id value, AreaSet changed = 0, std::uint8_t bytes = 4);
    void change(AreaSet changed, Id by);
    Id versionOf(int area) const { return state.memory[area]; }
    AreaSet areasChangedAt(int position) const;

    bool assumes(Assumption assumption) const { return assumptions.makes(blamed, assumption); }

    // What follows may count on the condition. It is a guard if the assumption is made, and otherwise a branch.
    void require(Condition condition, Assumption assumption = Assumption::Passes);

    // Requires a size to be above a constant. An earlier guard of the same size may be made stricter to serve for both.
    void requireAbove(Id size, Value least);

    // A guard that stays where it is, and goes on at `position`.
    void leaveUnless(Condition condition, int position, Assumption failed = Assumption::None);
    void pollInterrupt();

    // simplify.cpp: arithmetic, and what is known of its results.

    std::optional<Value> constantOf(Id id) const;
    Range rangeOf(Id id) const { return graph[id].range; }
    std::optional<bool> decide(Condition condition) const;
    Id binary(Kind kind, Id left, Id right);
    Id add(Id left, Value right) { return binary(Kind::Add, left, constant(right)); }
    Id shiftRight(Id value, int bits);
    Id divideBy(Id value, Value divisor, bool isNatural);
    Id modulusBy(Id value, Value divisor, bool isNatural);
    Id divideNatural(Id value, Id divisor); // Guards have made sure that both are, and that the divisor is not 0.
    Id modulusNatural(Id value, Id divisor);
    Id absolute(Id value);
    Id compare(Condition condition);
    Condition conditionOf(Id truth);
    Id select(Condition condition, Id ifSo, Id otherwise);

    // loops.cpp: what can be settled before a loop.

    bool isKnownBeforeLoop(Id id) const;
    bool isWorthInverting(Id divisor) const { return isKnownBeforeLoop(divisor) && isWorthHoisting(); }

    // Requires an index to be below a count. Returns true if that costs nothing here.
    bool requireIndex(Id index, Id count);

    // The same, and gives the address of that item.
    Address findItem(Id first, Id index, Id count, std::uint8_t scale);

    // The same handle, as read before the loop if it is likely to stay the same.
    Id steadyHandle(Id handle);

private:
    using Memory = std::array<Id, areas::count>;

    struct State {
        std::array<Id, Region::mostVariables> values{};
        SlotSet stored = 0; // The variables whose slots have their values.
        Memory memory{};
    };

    // An edge whose target is yet to be made.
    struct Arrival {
        int block;
        int edge;
        State state;
    };
    using Arrivals = std::vector<Arrival>;

    struct Ends {
        Id lowest;
        Id highest;
    };

    struct OpenLoop {
        Loop extent;
        int before = 0; // The block that leads to it, whose next is its own first.
        int snapshot = 0;
        Memory memoryBefore{};
        std::vector<std::pair<int, Id>> phis{}; // With the variable of each.
        Id counter = none;
        Ends counterEnds{};
    };

    // flow.cpp
    void startBlock(int dominator, double frequency);
    void endBlock(const Operation& operation);
    Arrival addEdge(double frequency);
    Arrival jumpAway();
    void send(const Arrival& arrival, int target);
    void branch(Condition condition, double share, const std::function<void(const Arrival&)>& take);
    void join(const Arrivals& arrivals, SlotSet live);
    Id joinValues(const Arrivals& arrivals, int variable);
    void endWithExit(int position, bool goesOn);

    // builder.cpp
    Id make(const Operation& operation, int block);
    bool isAvailable(Id id);
    Id findShared(const Operation& operation);
    Id& bucketOf(const Operation& operation);
    int blockFor(const Operation& operation) const;
    int snapshot(int position);
    int addExit(const Graph::Exit& exit);
    Id guard(Condition condition, Assumption assumption);

    // loops.cpp
    void openLoop(const Loop& extent);
    std::optional<Range> countLoop(OpenLoop& loop, SlotSet writtenInBody);
    bool needsInterrupt(const Loop& extent, std::optional<Range> counter) const;
    bool isWorthHoisting() const;
    std::optional<Ends> endsOf(Id index);
    bool checkWholeRange(Id index, Id count);
    Address splitIndex(Id first, Id index, std::uint8_t scale);

    const Region& region;
    const Program& program;
    const Assumptions& assumptions;
    Graph graph;
    std::vector<Id> buckets;
    std::vector<Id> nextInBucket; // For each node.
    std::vector<int> lastSeenIn;  // For each node, a block that it dominates.
    std::map<Id, Id> sizeGuards;  // The latest for each size.

    State state;
    int block = 0;
    bool isReachable = true;
    std::vector<OpenLoop> loops;
    std::map<int, Arrivals> arriving; // By position.
    std::map<int, Arrivals> leaving;

    // Of the instruction being built.
    int at = 0;
    int blamed = 0; // The position whose assumptions its guards check.
    int snapshotHere = -1;
    int guardedFrom = 0; // The first block in which all its checks so far have been made.
    Arrivals failures;
    Arrivals successes;
};

} // namespace scurry::native
