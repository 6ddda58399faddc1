// The syntax tree of a script's body, with its names resolved.
#pragma once

#include "lang/text/sources.hpp"
#include "lang/vm/opcodes.hpp"

#include <memory_resource>
#include <span>

namespace scurry::compiler {

// Each kind, with its children.
enum class NodeKind : std::uint8_t {
    Invalid,     // Stands in for something that has been reported as an error.
    Number,      // value: the number
    Literal,     // value: its handle
    Variable,    // value: its index in Unit::variables
    Operation,   // The operands of `op`
    And,         // Two conditions
    Or,          //
    Assign,      // A Variable or a ReadElement, then a value to combine with it by `op`: Move, Add or Subtract
    CallScript,  // The arguments. value: the script's index
    CallCommand, // The arguments. value: its index in Program::commands
    CallById,    // The id, then the arguments
    Fail,        // Arguments to evaluate first. value: the handle of the message

    Block,    // Statements
    If,       // Pairs of a condition and a Block, then the Block for `else`
    While,    // A condition and a Block
    For,      // The counter, first, last, step and a Block
    Do,       // A Block
    Switch,   // The key, then Cases
    Case,     // Labels, then a Block. value: whether it is the default
    Break,    // How many levels
    Continue, //
    Return,   // The result
    Exit,     // The result, if one is given
};

// What evaluating a node may change, which tells when a variable to its left must be copied first.
enum Effects : std::uint8_t { ChangesNothing = 0, ChangesLocals = 1, ChangesGlobals = 2, ChangesData = 4 };

struct Node {
    bool is(NodeKind other) const { return kind == other; }
    bool is(Op other) const { return kind == NodeKind::Operation && op == other; }
    bool isNumber(Value number) const { return kind == NodeKind::Number && value == number; }
    const Node& operator[](std::size_t index) const { return *children[index]; }

    NodeKind kind = NodeKind::Invalid;
    Op op = Op::Move;
    bool swapped = false; // The operands are evaluated in order but used the other way round, as for `>`.
    bool grouped = false; // It was written in brackets.
    std::uint8_t effects = ChangesNothing;
    Value value = 0;
    int size = 1; // Of the whole subtree.
    int depth = 1;
    Span span;
    std::span<Node* const> children;
};

inline bool isComparison(const Node& node) {
    return node.is(NodeKind::Operation) && node.op >= Op::Equal && node.op <= Op::LessOrEqual;
}

// The variable that a node itself sets, or -1.
inline int variableSetBy(const Node& node) {
    const bool sets = (node.is(NodeKind::Assign) || node.is(NodeKind::For)) && node[0].is(NodeKind::Variable);
    return sets ? node[0].value : -1;
}

// Owns the nodes, and frees them all at once.
class Tree {
public:
    Node* make(NodeKind kind, Span span, std::span<Node* const> children, Value value = 0) {
        auto* const kept = allocator.allocate_object<Node*>(children.size());
        Node node{.kind = kind, .value = value, .span = span, .children = {kept, children.size()}};
        std::ranges::copy(children, kept);
        for (const Node* child : children) {
            node.effects |= child->effects;
            node.size += child->size;
            node.depth = std::max(node.depth, child->depth + 1);
        }
        return allocator.new_object<Node>(node);
    }

    Node* make(NodeKind kind, Span span, std::initializer_list<Node*> children, Value value = 0) {
        return make(kind, span, std::span(children), value);
    }

    Node* leaf(NodeKind kind, Span span, Value value = 0) { return make(kind, span, std::span<Node*>(), value); }

private:
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::polymorphic_allocator<> allocator{&arena};
};

} // namespace scurry::compiler
