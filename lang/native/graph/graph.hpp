// A region as simple operations on values, each of which is set once. Bytecode's checks and look-ups are spelt out in
// them, so that they can be shared between instructions and moved out of loops.
#pragma once

#include "lang/native/assumptions.hpp"
#include "lang/vm/value.hpp"

#include <array>

namespace scurry::native {

// The index of a node, which stands for its value. The first is the constant 0, and also means no operand.
using Id = std::int32_t;
constexpr Id none = 0;

// The operands are called a, b, c and d. An address is a + (b << scale) + number.
enum class Kind : std::uint8_t {
    Constant,
    Base,    // One of the addresses in `Base`.
    Phi,     // What the edge that was taken moved into it.
    Version, // Of memory that was changed on some of the ways here.

    Add,
    Subtract,
    Multiply,
    And,
    Or,
    Xor,
    ShiftRight, // a, without its sign, by `number`.
    DivideBy,   // a by `number`, which is above 1.
    Invert,     // 2 to the power of 63, divided by a, and 1 more. Eight bytes. a is above 0.
    Abs,
    Widen, // To eight bytes, with its sign.
    Address,
    Compare, // 1 if a and b pass the test.
    Select,  // c if they do, and otherwise d.

    // These count on the guards before them.
    DivideNaturalBy,
    DivideByInverse, // a, which is not negative, by the number that b is the Invert of.
    Divide,
    Modulus,
    Sqrt,
    Bit, // 2 to the power of a.
    Load,

    // These are kept even when nothing uses them.
    Store,      // c, at the address.
    Guard,      // Takes its exit unless a and b pass the test.
    Find,       // Makes sure that the workspace's place `number` is found, for the layer a. See `Places`.
    Call,       // The C++ function at `number`, given a, b and c.
    CallScript, // The code at a, or else the region's own, given b and c, with `number` more values on the stack.

    // One of these ends each block.
    Jump,
    Branch, // By the first edge if a and b pass the test, and otherwise by the second, which leads to the next block.
    Switch, // By case a.
    Return,
    Leave,
};

constexpr bool needsGuards(Kind kind) {
    return kind >= Kind::DivideNaturalBy && kind <= Kind::Load;
}

enum class Base : std::uint8_t { Slots, Workspace, StackTop };

// Each is next to its opposite. Below and Above ignore signs.
// clang-format off
enum class Test : std::uint8_t {
    Equal, NotEqual, Less, GreaterOrEqual, LessOrEqual, Greater, Below, AboveOrEqual, BelowOrEqual, Above, AnyBits, NoBits,
};
// clang-format on

constexpr Test opposite(Test test) {
    return static_cast<Test>(static_cast<int>(test) ^ 1);
}

// What a value can be, wherever it is used.
struct Range {
    std::int64_t lowest = INT32_MIN;
    std::int64_t highest = INT32_MAX;

    bool operator==(const Range&) const = default;
    bool isNatural() const { return lowest >= 0; }
};

// Two of these that are equal give the same value.
struct Operation {
    bool operator==(const Operation&) const = default;

    Kind kind = Kind::Constant;
    std::array<Id, 4> in{};
    std::int64_t number = 0;
    std::uint8_t bytes = 4; // Of the result, or of the memory that is read or written.
    std::uint8_t scale = 0;
    Test test = Test::Equal;
    Id memory = none; // What last changed the memory that it reads.
};

struct Node : Operation {
    int block = 0;
    Range range{};
    int exit = -1;

    // For a Load.
    int area = 0;
    int guardedFrom = 0; // The first block in which it is safe.
};

struct Edge {
    struct Move {
        Id phi;
        Id value;
    };

    int target = 0;
    double frequency = 0;
    std::vector<Move> moves{};
};

// Blocks come in the order of the bytecode, so each comes after those that dominate it.
struct Block {
    std::vector<Id> nodes;
    Id last = none;
    std::vector<Edge> edges;
    std::vector<int> cases; // For a Switch, the edge of each.
    int dominator = 0;
    int loopEnd = -1;     // If it starts a loop, the last block that may come back to it.
    double frequency = 1; // A guess.
    bool isRare = false;
};

// The variables that are not in their slots, and where the interpreter is to go on.
struct Snapshot {
    int position = 0;
    std::vector<std::pair<Slot, Id>> variables{};
};

struct Graph {
    struct Exit {
        bool operator==(const Exit&) const = default;

        int snapshot = 0;
        Assumption failed = Assumption::None;
        int failedAt = 0;
        bool goesOn = false;
    };

    // Nothing has been done yet. It is for when the processor's stack is full.
    static constexpr int exitAtStart = 0;

    const Node& operator[](Id id) const { return nodes[id]; }

    std::vector<Node> nodes;
    std::vector<Block> blocks;
    std::vector<Snapshot> snapshots;
    std::vector<Exit> exits;
    std::vector<std::vector<Value>> tables; // The code reads these where they are.
};

} // namespace scurry::native
