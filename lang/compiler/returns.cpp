// `return` only records a result. This finds the code that must have expected it to leave: a return under a
// condition, whose result a later return always replaces, or one in a loop with no way out.
#include "lang/compiler/unit.hpp"

namespace scurry::compiler {
namespace {

bool mayLeave(const Node& node) {
    return node.is(NodeKind::Exit) || node.is(NodeKind::Break) || node.is(NodeKind::Continue) ||
           (node.kind >= NodeKind::Block &&
            std::ranges::any_of(node.children, [](const Node* child) { return mayLeave(*child); }));
}

// Returns a `return` inside the statement from which nothing but the statement's end can be reached.
const Node* check(const Node& node, Problems& problems) {
    if (node.is(NodeKind::Return))
        return &node;
    const Node* pending = nullptr;
    bool conditional = false;
    for (const Node* child : node.children) {
        if (child->kind < NodeKind::Block)
            continue;
        if (node.is(NodeKind::Block) && pending != nullptr) {
            if (conditional && (child->is(NodeKind::Return) || (child->is(NodeKind::Exit) && !child->children.empty())))
                problems.warning(pending->span, "`return` does not leave the script, so this result is always replaced")
                    .note(child->span, "it is replaced here")
                    .help("write exit returning(...) to leave with a result");
            if (child->is(NodeKind::Return) || mayLeave(*child))
                pending = nullptr;
        }
        if (const Node* inner = check(*child, problems); inner != nullptr && (pending == nullptr || !conditional)) {
            pending = inner;
            conditional = inner != child;
        }
    }
    if (node.is(NodeKind::While) && node[0].is(NodeKind::Number) && node[0].value != 0 && pending != nullptr &&
        !mayLeave(node)) {
        problems.warning(pending->span, "`return` does not leave the script, and nothing else ends this loop")
            .help("write exit returning(...) to leave with a result");
        return nullptr;
    }
    // In a loop, the next pass might leave before the statement ends.
    const bool loops = node.is(NodeKind::While) || node.is(NodeKind::For);
    return loops && pending != nullptr && mayLeave(node) ? nullptr : pending;
}

} // namespace

void warnOfOverwrittenReturns(const Node& body, Problems& problems) {
    check(body, problems);
}

} // namespace scurry::compiler
