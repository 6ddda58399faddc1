// Works out before an innermost loop the arithmetic in it that is the same on every pass, such as `y * width`.
#include "lang/compiler/emitter.hpp"
#include "lang/vm/arithmetic.hpp"

namespace scurry::compiler {
namespace {

class InvariantFinder {
public:
    InvariantFinder(const Unit& unit, const Node& loop) : unit(unit), loop(loop) {}

    std::vector<const Node*> find() {
        if (survey(loop)) {
            if (loop.is(NodeKind::While))
                search(loop[0]);
            search(*loop.children.back());
        }
        return std::move(found);
    }

private:
    // Notes the variables that the loop changes. Returns false if it has a loop inside, or changes that cannot be seen.
    bool survey(const Node& node) {
        if (&node != &loop && (node.is(NodeKind::While) || node.is(NodeKind::For)))
            return false;
        if (node.is(NodeKind::CallScript) && unit.program.scripts[node.value].parent >= 0)
            return false;
        if (variableSetBy(node) >= 0)
            changed.push_back(variableSetBy(node));
        return std::ranges::all_of(node.children, [this](const Node* child) { return survey(*child); });
    }

    // It may be evaluated where the loop would not have, so it must be unable to fail.
    bool isInvariant(const Node& node) const {
        if (node.is(NodeKind::Variable))
            return std::ranges::count(changed, node.value) == 0 &&
                   (unit.variables[node.value].script >= 0 || (loop.effects & ChangesGlobals) == 0);
        if (!node.is(NodeKind::Operation))
            return node.is(NodeKind::Number);
        const bool divides = node.op == Op::Divide || node.op == Op::Modulus;
        if (!isArithmetic(node.op) || node.op == Op::Power || node.op == Op::Sqrt ||
            (divides && (!node[1].is(NodeKind::Number) || node[1].value == 0)))
            return false;
        return std::ranges::all_of(node.children, [this](const Node* child) { return isInvariant(*child); });
    }

    // A test is as cheap as a jump on its stored result would be.
    void search(const Node& node) {
        constexpr std::size_t most = 4;
        if (node.is(NodeKind::Operation) && !isComparison(node) && node.op != Op::And && isInvariant(node)) {
            if (found.size() < most)
                found.push_back(&node);
            return;
        }
        for (const Node* child : node.children)
            search(*child);
    }

    const Unit& unit;
    const Node& loop;
    std::vector<int> changed;
    std::vector<const Node*> found;
};

} // namespace

bool Emitter::mayWait(const Node& node) const {
    return node.is(NodeKind::CallById) || (node.is(NodeKind::CallScript) && unit.scripts[node.value].mayWait) ||
           (node.is(NodeKind::CallCommand) && program.commands[node.value]->waits) ||
           std::ranges::any_of(node.children, [this](const Node* child) { return mayWait(*child); });
}

// Nothing is kept across a wait, since it would be stale once the waiting script had been edited.
void Emitter::hoistInvariants(const Node& loop) {
    constexpr int largest = 400;
    if (!optimises || loop.size > largest || (unit.scripts[active.script].mayWait && mayWait(loop)))
        return;
    const Origin origin = code.origin;
    for (const Node* invariant : InvariantFinder(unit, loop).find()) {
        const Slot slot = value(*invariant);
        active.hoisted.emplace_back(invariant, slot);
    }
    code.origin = origin;
}

Slot Emitter::hoistedSlot(const Node& node) const {
    const auto found = std::ranges::find(active.hoisted, &node, &std::pair<const Node*, Slot>::first);
    return found == active.hoisted.end() ? anywhere : found->second;
}

} // namespace scurry::compiler
