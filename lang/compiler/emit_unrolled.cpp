// Writes out each pass of a short `for`, such as one over a tile's neighbours, with its counter as a constant.
#include "lang/compiler/emitter.hpp"

namespace scurry::compiler {
namespace {

constexpr std::int64_t mostPasses = 4;
constexpr std::int64_t largestUnrolled = 200;

// 0 unless the loop goes between constants in a few passes.
std::int64_t passesOf(const Node& loop) {
    if (!loop[1].is(NodeKind::Number) || !loop[2].is(NodeKind::Number) || !loop[3].is(NodeKind::Number))
        return 0;
    const std::int64_t distance = std::int64_t{loop[2].value} - loop[1].value;
    const std::int64_t step = loop[3].value;
    const std::int64_t passes = step == 0 || distance * step < 0 ? 0 : distance / step + 1;
    const std::int64_t afterwards = loop[1].value + passes * step;
    return passes <= mostPasses && afterwards == static_cast<Value>(afterwards) ? passes : 0;
}

// With every short loop in it written out. Anything that would rule that out makes it too large.
std::int64_t unrolledSize(const Node& node, int counter) {
    if (variableSetBy(node) == counter || node.is(NodeKind::Break) || node.is(NodeKind::Continue) ||
        node.is(NodeKind::While) || (node.is(NodeKind::For) && passesOf(node) == 0))
        return largestUnrolled + 1;
    std::int64_t size = 1;
    for (const Node* child : node.children)
        size += unrolledSize(*child, counter);
    return std::min(node.is(NodeKind::For) ? size * passesOf(node) : size, largestUnrolled + 1);
}

} // namespace

// The counter is set only at the end, so nothing else may be able to see it.
bool Emitter::unrolledFor(const Node& loop) {
    const int counter = loop[0].value;
    const std::int64_t passes = passesOf(loop);
    const ScriptUnit& script = unit.scripts[active.script];
    if (!optimises || passes == 0 || loop.size > largestUnrolled || unit.variables[counter].script != active.script ||
        !script.subscripts.empty() || script.recursive || mayWait(loop) ||
        passes * unrolledSize(loop[4], counter) > largestUnrolled)
        return false;

    const Slot own = slotOf[counter];
    const auto valueOn = [&](std::int64_t pass) { return static_cast<Value>(loop[1].value + pass * loop[3].value); };
    ++loopDepth;
    for (std::int64_t pass = 0; pass < passes; ++pass) {
        slotOf[counter] = code.constant(valueOn(pass));
        statement(loop[4], false);
    }
    --loopDepth;
    slotOf[counter] = own;
    at(loop);
    moveTo(own, code.constant(valueOn(passes)));
    return true;
}

} // namespace scurry::compiler
