// Scripts as wholes: their scopes and variables.
#include "lang/compiler/parser.hpp"

namespace scurry::compiler {

void Parser::fail(Span where, std::string message, std::string help) {
    problems.error(where, std::move(message)).help(std::move(help));
    throw Skip();
}

int Parser::addVariable(std::string name) {
    std::vector<int>& own = unit.scripts[script].variables;
    unit.variables.push_back({.script = script, .slot = static_cast<Slot>(own.size())});
    unit.program.scripts[script].variables.push_back(std::move(name));
    return own.emplace_back(static_cast<int>(unit.variables.size()) - 1);
}

void Parser::declareLocal(const Token& name) {
    if (unit.scripts[script].variables.size() == limits::locals)
        problems.error(name.span, fmt::format("a script can have at most {} variables", limits::locals));
    const Meaning old = name.is(TokenKind::Name) ? names[name.value] : Meaning();
    const int owner = old.is(Meaning::Kind::Variable) ? unit.variables[old.value].script : -1;
    names.declare(name, {Meaning::Kind::Variable, addVariable(std::string(unit.spelling(name)))},
                  owner >= 0 && owner != script);
}

Node* Parser::useVariable(int index, Span span) {
    Variable& variable = unit.variables[index];
    if (variable.script != script || variable.definedIn < 0 || !blockIsOpen[variable.definedIn])
        variable.readsInitialZero = true;
    return tree.leaf(NodeKind::Variable, span, index);
}

// For an assignment that is sure to run before the rest of the current block.
Node* Parser::defineVariable(int index, Span span) {
    Variable& variable = unit.variables[index];
    if (variable.script == script && (variable.definedIn < 0 || !blockIsOpen[variable.definedIn]))
        variable.definedIn = currentBlock;
    return tree.leaf(NodeKind::Variable, span, index);
}

void Parser::parseScript(int index) {
    script = index;
    assertOperands.reset();
    unknownNames.clear();
    ScriptUnit& current = unit.scripts[index];
    const std::size_t outerScope = names.mark();
    for (const Token* parameter : current.parameters)
        declareLocal(*parameter);
    for (const Token* local : current.locals)
        declareLocal(*local);
    for (const int subscript : current.subscripts)
        names.declare(*unit.scripts[subscript].name,
                      {Meaning::Kind::Script, subscript, nullptr, unit.scripts[subscript].obsolete});
    for (const std::optional<Value>& fallback : current.defaults)
        unit.program.scripts[index].defaults.push_back(fallback.value_or(0));
    if (problems.perseveres)
        current.scope = names.declaredSince(outerScope);

    if (!problems.overlooks(current.open->span.offset)) {
        next = current.open;
        current.body = block(*current.name);
        warnOfOverwrittenReturns(*current.body, problems);
    }
    for (const int subscript : current.subscripts)
        parseScript(subscript);
    names.restore(outerScope);
}

void Parser::parseWatches(const Token* first) {
    int count = 0;
    try {
        for (next = first; !atClose();) {
            const Token& start = *next;
            script = static_cast<int>(unit.scripts.size());
            unit.scripts.emplace_back();
            unit.program.scripts.push_back({.name = fmt::format("(watch {})", ++count), .declaration = start.span});
            Node* result = node(NodeKind::Return, start.span, {expression()});
            unit.scripts.back().body = tree.make(NodeKind::Block, start.span, {result});
        }
    } catch (const Skip&) {
        throw GiveUp();
    }
}

void parseScripts(Unit& unit) {
    Parser parser(unit);
    for (int index = 0; index < std::ssize(unit.scripts); ++index)
        if (unit.program.scripts[index].parent < 0)
            parser.parseScript(index);
}

void parseWatches(Unit& unit, const Token* first) {
    const std::size_t before = unit.scripts.size();
    Parser(unit).parseWatches(first);
    assignScriptIds(unit);
    for (const Script& watch : std::span(unit.program.scripts).subspan(before))
        unit.program.watches.push_back(watch.id);
}

} // namespace scurry::compiler
