// The header of a script, and the declarations in its body, which hold for all of it wherever they stand.
#include "lang/compiler/unit.hpp"

namespace scurry::compiler {
namespace {

bool endsHeader(const Token& token) {
    return token.is(TokenKind::Open) || token.is(TokenKind::Close) || token.is(TokenKind::EndOfInput) ||
           (token.startsLine && startsDeclaration(token.keyword));
}

bool isAssignment(const Unit& unit, const Token& token) {
    return token.is(TokenKind::Equals) || unit.spelling(token) == ":=";
}

const Token* readParameters(Unit& unit, ScriptUnit& script, const Token* token) {
    while (!endsHeader(*token)) {
        const Token* name = token++;
        std::optional<Value> fallback;
        if (token->is(TokenKind::Equals) && !endsHeader(token[1])) {
            fallback = constantValue(unit, token[1]).value_or(0);
            token += 2;
        } else if (!script.defaults.empty() && script.defaults.back() && name->is(TokenKind::Name)) {
            unit.problems.error(name->span, "this parameter needs a default, because the one before it has one");
            fallback = 0;
        }
        script.parameters.push_back(name);
        script.defaults.push_back(fallback);
    }
    return token;
}

void findDeclarations(Unit& unit, int index) {
    const Token* obsolete = nullptr;
    for (const Token *token = unit.scripts[index].open, *end = token->closer(); token < end;) {
        if (token->keyword == Keyword::Obsolete) {
            obsolete = std::exchange(token, skipAttribute(token));
            continue;
        }
        if (token->keyword == Keyword::Subscript) {
            token = readScript(unit, token, obsolete, index);
        } else if (token->keyword == Keyword::Variable && token[1].is(TokenKind::Open)) {
            const Token* close = token[1].closer();
            for (token += 2; token < close && !isAssignment(unit, *token); ++token)
                unit.scripts[index].locals.push_back(token);
            if (token < close)
                unit.problems.error(token->span, "a variable cannot be given a value where it is declared")
                    .help("it starts at 0; assign to it in the next statement");
        } else {
            ++token;
        }
        obsolete = nullptr;
    }
}

} // namespace

const Token* readScript(Unit& unit, const Token* keyword, const Token* obsolete, int parent) {
    const Token* name = keyword + 1;
    if (endsHeader(*name)) {
        unit.problems.error(keyword->span, "a script's name must come next, as in `script, name, begin`");
        return name->is(TokenKind::Open) ? name->closer() + 1 : name;
    }

    // Without its `begin`, what was meant as the body would be read as parameters.
    const Token* open = name + 1;
    while (!endsHeader(*open) && !open->is(TokenKind::Operator) &&
           (!startsStatement(open->keyword) || (canBeName(open->keyword) && !open->startsLine)))
        ++open;
    if (!open->is(TokenKind::Open)) {
        unit.problems.error(name->span, fmt::format("the script `{}` has no body", unit.spelling(*name)))
            .help("its header must end with `, begin` or `(`");
        unit.problems.giveUp();
        return open;
    }
    if (open->closer()[1].is(TokenKind::Open) && !open->closer()[1].startsLine) {
        unit.problems.error(open->span, "this bracket is the script's body, so it cannot hold parameters")
            .help(fmt::format("write `{}, {}, a, b, begin`", unit.spelling(*keyword), unit.spelling(*name)));
        unit.problems.giveUp();
    }
    ScriptUnit script{.name = name, .open = open, .obsolete = obsolete};
    readParameters(unit, script, name + 1);
    if (script.parameters.size() > limits::arguments)
        unit.problems.error(name->span, fmt::format("a script can have at most {} parameters", limits::arguments));

    int depth = 0;
    for (int outer = parent; outer >= 0; outer = unit.program.scripts[outer].parent)
        ++depth;
    if (depth > limits::subscriptDepth) {
        unit.problems.error(name->span,
                            fmt::format("subscripts can be nested at most {} deep", limits::subscriptDepth));
        throw GiveUp();
    }

    const auto index = static_cast<int>(unit.scripts.size());
    unit.program.scripts.push_back({.name = std::string(unit.spelling(*name)),
                                    .plotscript = keyword->keyword == Keyword::Plotscript,
                                    .parameterCount = static_cast<int>(script.parameters.size()),
                                    .parent = parent,
                                    .declaration = name->span});
    unit.scripts.push_back(std::move(script));
    if (parent >= 0)
        unit.scripts[parent].subscripts.push_back(index);
    else
        unit.names.declare(*name, {Meaning::Kind::Script, index, name, obsolete});
    findDeclarations(unit, index);
    return open->closer() + 1;
}

} // namespace scurry::compiler
