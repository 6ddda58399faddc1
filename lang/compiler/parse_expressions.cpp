#include "lang/compiler/parser.hpp"
#include "lang/syntax/reader.hpp"
#include "lang/text/text.hpp"

namespace scurry::compiler {
namespace {

bool endsOperand(const Token& token) {
    return token.is(TokenKind::Number) || token.is(TokenKind::Close) || token.is(TokenKind::CloseIndex);
}

bool isFormSign(const Token* token, const Symbols& symbols) {
    return (token->is(TokenKind::Equals) || (token->is(TokenKind::Operator) && symbols[token->value].key == "+")) &&
           token[1].is(TokenKind::String);
}

} // namespace

void Parser::refuseStrings(std::span<Node* const> values) {
    for (const Node* value : values)
        if (value->is(NodeKind::Literal))
            fail(value->span, "a string cannot be used here, only as an argument",
                 "store one with $1=\"text\", and compare with string equal(1, \"text\")");
}

Node* Parser::node(NodeKind kind, Span span, std::span<Node* const> children, Value value) {
    refuseStrings(children);
    return tree.make(kind, span, children, value);
}

Node* Parser::literal(std::string_view utf8, Span span) {
    return tree.leaf(NodeKind::Literal, span, unit.literal(toLatin1(utf8)));
}

void Parser::checkDepth(int levels, Span span) {
    if (levels > limits::nesting)
        fail(span, fmt::format("this expression has more than {} levels", limits::nesting));
}

// Every operator is left-associative.
Node* Parser::expression(std::int64_t loosestPriority) {
    const Token& first = *next;
    Node* left = operand();
    for (;;) {
        const Token& token = *next;
        const Operator* binary = names.operatorFor(token);
        if (token.is(TokenKind::Broken) && !token.startsLine)
            throw Skip();
        if (binary == nullptr || binary->priority > loosestPriority ||
            (inStringForm && isFormSign(next, unit.tokens.symbols)))
            break;
        ++next;
        if (atClose())
            fail(token.span, fmt::format("`{}` has nothing on its right", unit.spelling(token)),
                 explainStrayToken(unit, token));
        checkDepth(++openOperators, token.span);
        Node* right = expression(std::int64_t{binary->priority} - 1);
        --openOperators;
        left = call(binary->function, token, spanFrom(first), {left, right});
        checkDepth(left->depth, token.span);
    }
    if (next->is(TokenKind::Equals) && !(inStringForm && next[1].is(TokenKind::String))) {
        if (left->is(NodeKind::Invalid))
            throw Skip();
        fail(next->span, "`=` is not an operator", explainStrayToken(unit, *next));
    }
    if (next->is(TokenKind::Minus) && !next->afterComma && !next->startsLine && endsOperand(next[-1]))
        fail(next->span, "`-` does not subtract", "subtraction is written `--`");
    return left;
}

Node* Parser::operand() {
    checkDepth(++nesting, next->span);
    const Token& first = *next;
    Node* value = nullptr;
    if (first.is(TokenKind::Minus)) {
        problems.addition(next++->span, "negating with `-`");
        if (atClose() || next->startsLine)
            fail(first.span, "`-` has nothing on its right");
        Node* negated = operand();
        value = operation(Op::Subtract, spanFrom(first), number(0, first.span), negated);
    } else {
        value = primary();
    }
    while (next->is(TokenKind::OpenIndex) && !next->afterComma && !next->startsLine) {
        const Token& open = *next++;
        problems.addition(open.span, "indexing with `[ ]`");
        const bool outerForm = std::exchange(inStringForm, false);
        Node* index = expression();
        inStringForm = outerForm;
        if (!next->is(TokenKind::CloseIndex))
            fail(open.span, "this `[` must be closed by `]` after one index");
        ++next;
        value = operation(Op::ReadElement, spanFrom(first), value, index);
        checkDepth(value->depth, open.span);
    }
    --nesting;
    return value;
}

Node* Parser::primary() {
    const Token& token = *next;
    switch (token.kind) {
    case TokenKind::Name: return name();
    case TokenKind::Open: return group();
    case TokenKind::Dollar: return stringForm();
    case TokenKind::Number: return number(token.value, next++->span);
    case TokenKind::String:
        problems.addition(token.span, "a string outside a `$` form");
        return literal(unit.tokens.strings[token.value], next++->span);
    case TokenKind::Broken: throw Skip();
    case TokenKind::Operator:
        fail(token.span, fmt::format("`{}` has nothing on its left", unit.spelling(token)),
             explainStrayToken(unit, token));
    default:
        fail(token.span, fmt::format("expected a value, but found `{}`", unit.spelling(token)),
             explainStrayToken(unit, token));
    }
}

Node* Parser::group() {
    const Token& open = *next;
    const Nodes inside = arguments();
    if (inside.size() != 1)
        fail(spanFrom(open), fmt::format("these brackets must hold one value, not {}", inside.size()),
             explainExtraValue(unit, inside));
    inside[0]->grouped = true;
    return inside[0];
}

// The items in the brackets that come next, if any do.
Parser::Nodes Parser::arguments(std::vector<Span>* spans) {
    Nodes items;
    if (!next->is(TokenKind::Open))
        return items;
    const bool outerForm = std::exchange(inStringForm, false);
    items.reserve(4);
    for (++next; !atClose();) {
        const Token& first = *next;
        items.push_back(expression());
        if (spans != nullptr)
            spans->push_back(spanFrom(first));
    }
    ++next;
    inStringForm = outerForm;
    return items;
}

Node* Parser::stringForm() {
    const Token& dollar = *next++;
    const bool outerForm = std::exchange(inStringForm, true);
    Node* id = expression();
    inStringForm = outerForm;
    if (!isFormSign(next, unit.tokens.symbols) || std::any_of(&dollar + 1, next + 2, std::mem_fn(&Token::startsLine)))
        fail(dollar.span, "`$` must begin $id=\"text\" or $id+\"text\", all on one line");
    const bool stores = next->is(TokenKind::Equals);
    Node* text = literal(unit.tokens.strings[next[1].value], next[1].span);
    next += 2;
    return callBuiltIn(stores ? "set string from table" : "append string from table", spanFrom(dollar), {id, text});
}

Node* Parser::name() {
    const Token& token = *next++;
    const Meaning meaning = names[token.value];
    if (names.operatorFor(token) != nullptr)
        fail(token.span, fmt::format("`{}` is an operator, and has nothing on its left", unit.spelling(token)));
    switch (meaning.kind) {
    case Meaning::Kind::Constant: return number(meaning.value, token.span);
    case Meaning::Kind::Variable:
        return &token == assignedName ? tree.leaf(NodeKind::Variable, token.span, meaning.value)
                                      : useVariable(meaning.value, token.span);
    case Meaning::Kind::Unknown: return unit.spelling(token).starts_with('@') ? reference(token) : unknownName(token);
    case Meaning::Kind::Script:
    case Meaning::Kind::Command: break;
    default:
        if (token.keyword == Keyword::TraceValue || token.keyword == Keyword::ShowValueOf)
            return labelledValues(token.keyword, token);
        if (startsStatement(token.keyword))
            fail(token.span, fmt::format("`{}` is a statement, so it cannot be used as a value", unit.spelling(token)));
        if (!isFunction(token.keyword))
            fail(token.span, fmt::format("`{}` cannot be used inside a script", unit.spelling(token)));
    }
    Nodes given = arguments();
    return call(meaning, token, spanFrom(token), std::move(given));
}

Node* Parser::reference(const Token& token) {
    const Meaning target = names[unit.spelling(token).substr(1)];
    if (target.is(Meaning::Kind::Unknown))
        return unknownName(token);
    if (target.is(Meaning::Kind::Variable) && unit.variables[target.value].script < 0)
        return number(unit.variables[target.value].slot, token.span);
    if (target.is(Meaning::Kind::Script) && unit.program.scripts[target.value].parent < 0) {
        unit.scripts[target.value].idIsTaken = true;
        return number(unit.program.scripts[target.value].id, token.span);
    }
    fail(token.span, "`@` gives the id of a global or a top-level script, and this is neither");
}

Node* Parser::unknownName(const Token& token) {
    if (unknownNames.insert(token.value).second)
        problems.error(token.span, fmt::format("unknown name `{}`", unit.spelling(token)))
            .help(explainUnknownName(unit, token));
    if (next->is(TokenKind::Open) && !next->startsLine && !next->afterComma) {
        if (std::any_of(next, next->closer(), [](const Token& inner) { return startsStatement(inner.keyword); }) ||
            startsStatement(next->closer()[1].keyword))
            throw Skip();
        arguments();
    }
    return tree.leaf(NodeKind::Invalid, token.span);
}

} // namespace scurry::compiler
