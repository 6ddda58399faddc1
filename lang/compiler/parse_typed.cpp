// Statements that someone has typed into a running program.
#include "lang/compiler/parser.hpp"

namespace scurry::compiler {

void parseTyped(Unit& unit, const Token* keyword) {
    const auto index = static_cast<int>(unit.scripts.size());
    const Token* after = readScript(unit, keyword, nullptr, -1);
    if (!after->is(TokenKind::EndOfInput)) {
        unit.problems.error(after[-1].span, "this closes nothing");
        throw GiveUp();
    }
    Parser(unit).parseScript(index);
    assignScriptIds(unit);
    for (Script& script : std::span(unit.program.scripts).subspan(index))
        script.typed = true;

    const Node& body = *unit.scripts[index].body;
    std::vector<Node*> statements(body.children.begin(), body.children.end());
    if (!statements.empty() && statements.back()->kind < NodeKind::Block)
        statements.back() = unit.tree.make(NodeKind::Return, statements.back()->span, {statements.back()});
    unit.scripts[index].body = unit.tree.make(NodeKind::Block, body.span, statements);
}

} // namespace scurry::compiler
