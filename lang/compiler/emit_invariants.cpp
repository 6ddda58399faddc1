// Works out before an innermost loop what in it is the same on every pass, such as `y * width` or `hero[x]`.
#include "lang/compiler/emitter.hpp"
#include "lang/vm/arithmetic.hpp"
#include "lang/vm/shortcut.hpp"

namespace scurry::compiler {
namespace {

constexpr std::size_t mostHoisted = 4; // Of each kind.
constexpr int largestLoop = 400;
constexpr int largestCopiedLoop = 150;

class Invariants {
public:
    Invariants(const Unit& unit, const Node& loop) : unit(unit), loop(loop) {
        if (!survey(loop))
            return;
        if (loop.is(NodeKind::While))
            search(loop[0]);
        search(*loop.children.back());
    }

    std::vector<const Node*> arithmetic;
    std::vector<const Node*> elements; // A row comes before what is read from it.

private:
    // Notes what the loop changes. Returns false if it has a loop inside, or changes variables that cannot be seen.
    bool survey(const Node& node) {
        if (&node != &loop && (node.is(NodeKind::While) || node.is(NodeKind::For)))
            return false;
        if (node.is(NodeKind::CallScript) && unit.program.scripts[node.value].parent >= 0)
            return false;
        if (variableSetBy(node) >= 0)
            changed.push_back(variableSetBy(node));
        else if (node.is(NodeKind::Assign) || node.is(Op::WriteElement))
            writtenIndices.push_back(node.is(NodeKind::Assign) ? &node[0][1] : &node[1]);
        callsAnything |= node.is(NodeKind::CallScript) || node.is(NodeKind::CallById) ||
                         (node.is(NodeKind::CallCommand) && !isSimple(*unit.program.commands[node.value]));
        return std::ranges::all_of(node.children, [this](const Node* child) { return survey(*child); });
    }

    // It may be evaluated where the loop would not have, so it must be unable to fail.
    bool isInvariant(const Node& node) const {
        if (node.is(NodeKind::Variable))
            return !std::ranges::contains(changed, node.value) &&
                   (unit.variables[node.value].script >= 0 || (loop.effects & ChangesGlobals) == 0);
        if (!node.is(NodeKind::Operation))
            return node.is(NodeKind::Number);
        const bool divides = node.op == Op::Divide || node.op == Op::Modulus;
        if (!isArithmetic(node.op) || node.op == Op::Power || node.op == Op::Sqrt ||
            (divides && (!node[1].is(NodeKind::Number) || node[1].value == 0)))
            return false;
        return std::ranges::all_of(node.children, [this](const Node* child) { return isInvariant(*child); });
    }

    // Any two arrays may be the same one, but two different fields of records are never the same element.
    bool isInvariantElement(const Node& node) const {
        const auto isKnown = [this](const Node* part) {
            return isInvariant(*part) || std::ranges::contains(elements, part);
        };
        const auto isField = [](const Node& index) { return index.is(NodeKind::Number) && index.value >= 0; };
        const auto isOtherField = [&](const Node* index) {
            return isField(*index) && isField(node[1]) && index->value != node[1].value;
        };
        return node.is(Op::ReadElement) && !callsAnything && std::ranges::all_of(node.children, isKnown) &&
               std::ranges::all_of(writtenIndices, isOtherField);
    }

    // A test is as cheap as a jump on its stored result would be.
    void search(const Node& node) {
        if (node.is(NodeKind::Operation) && !isComparison(node) && node.op != Op::And && isInvariant(node)) {
            if (arithmetic.size() < mostHoisted)
                arithmetic.push_back(&node);
            return;
        }
        for (const Node* child : node.children)
            search(*child);
        if (elements.size() < mostHoisted && loop.size <= largestCopiedLoop && isInvariantElement(node))
            elements.push_back(&node);
    }

    const Unit& unit;
    const Node& loop;
    std::vector<int> changed;
    std::vector<const Node*> writtenIndices;
    bool callsAnything = false;
};

} // namespace

bool Emitter::mayWait(const Node& node) const {
    return node.is(NodeKind::CallById) || (node.is(NodeKind::CallScript) && unit.scripts[node.value].mayWait) ||
           (node.is(NodeKind::CallCommand) && program.commands[node.value]->waits) ||
           std::ranges::any_of(node.children, [this](const Node* child) { return mayWait(*child); });
}

// Nothing is kept across a wait, since it would be stale once the waiting script had been edited. Reading an element
// can fail, so then a second copy of the loop runs, in which it fails at its own turn or never.
void Emitter::withInvariantsHoisted(const Node& loop, const std::function<void()>& emitLoop) {
    const Origin origin = code.origin;
    const auto emitCopy = [&] {
        code.origin = origin;
        ++loopDepth;
        emitLoop();
        --loopDepth;
    };
    if (!optimises || loop.size > largestLoop || (unit.scripts[active.script].mayWait && mayWait(loop)))
        return emitCopy();

    const Invariants invariants(unit, loop);
    for (const Node* invariant : invariants.arithmetic) {
        const Slot slot = value(*invariant);
        active.hoisted.emplace_back(invariant, slot);
    }
    const Label plain = code.label();
    const Label end = code.label();
    if (!invariants.elements.empty()) {
        const Slot plainTop = top;
        for (const Node* element : invariants.elements) {
            const Slot mark = top;
            Slot parts[2]{};
            operands(element->children, parts);
            active.hoisted.emplace_back(element, produce(anywhere, mark));
            code.jump(Op::TryElement, active.hoisted.back().second, parts[0], plain, parts[1]);
        }
        emitCopy();
        code.jump(end);
        code.bind(plain);
        active.hoisted.resize(invariants.arithmetic.size());
        top = plainTop;
    }
    emitCopy();
    code.bind(end);
    active.hoisted.clear();
}

Slot Emitter::hoistedSlot(const Node& node) const {
    const auto found = std::ranges::find(active.hoisted, &node, &std::pair<const Node*, Slot>::first);
    return found == active.hoisted.end() ? anywhere : found->second;
}

} // namespace scurry::compiler
