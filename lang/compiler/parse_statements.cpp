#include "lang/compiler/parser.hpp"
#include "lang/vm/arithmetic.hpp"

namespace scurry::compiler {
namespace {

std::string_view comparisonSign(const Node& comparison) {
    switch (comparison.op) {
    case Op::Equal: return "==";
    case Op::NotEqual: return "<>";
    case Op::Less: return comparison.swapped ? ">" : "<";
    default: return comparison.swapped ? ">=" : "<=";
    }
}

std::string escapePercents(std::string_view text) {
    std::string escaped;
    for (const char c : text)
        escaped.append(c == '%' ? 2 : 1, c);
    return escaped;
}

} // namespace

bool Parser::accept(Keyword word) {
    const bool found = names.keyword(*next) == word;
    next += found ? 1 : 0;
    return found;
}

const Token* Parser::expectOpen(const Token& word) {
    if (next->is(TokenKind::Broken))
        throw Skip();
    if (!next->is(TokenKind::Open))
        fail(word.span, fmt::format("`{}` must be followed by `(` or `, begin`", unit.spelling(word)));
    return next;
}

Node* Parser::block(const Token& word) {
    expectOpen(word);
    ++next;
    Node* statements = statementsUntil(word, false);
    statements->span = next++->span;
    return statements;
}

Node* Parser::statementsUntil(const Token& first, bool stopAtLabel) {
    const int outerBlock = std::exchange(currentBlock, static_cast<int>(blockIsOpen.size()));
    blockIsOpen.push_back(true);
    const int outerNesting = nesting;
    Nodes statements;
    while (!atClose() && !(stopAtLabel && (next->keyword == Keyword::Case || next->keyword == Keyword::Else))) {
        const Token* start = next;
        try {
            if (Node* parsed = statement())
                statements.push_back(parsed);
        } catch (const Skip&) {
            // The rest of the statement may be on later lines, where it would look like more errors.
            const Token* reached = next;
            for (next = start; !atClose();) {
                next = (next->is(TokenKind::Open) ? next->closer() : next) + 1;
                const Keyword word = next->keyword;
                const bool continues = next->is(TokenKind::Open) || names.operatorFor(*next) != nullptr ||
                                       word == Keyword::Then || word == Keyword::Else || word == Keyword::ElseIf ||
                                       word == Keyword::Do;
                if (next >= reached && next->startsLine && !continues)
                    break;
            }
            nesting = outerNesting;
            openOperators = 0;
            inStringForm = false;
        }
    }
    blockIsOpen[std::exchange(currentBlock, outerBlock)] = false;
    return tree.make(NodeKind::Block, first.span, statements);
}

// Returns null for a declaration.
Node* Parser::statement() {
    const Token* inner = next;
    while (inner->is(TokenKind::Open))
        ++inner;
    const Keyword word = names.keyword(*inner);
    if (!startsStatement(word))
        return expressionStatement();
    if (inner == next)
        return flowStatement(word);
    const Token& open = *next++;
    Node* grouped = statement();
    if (next++ != open.closer())
        fail(open.span, "these brackets hold more than one statement", "use `do(...)` for a block");
    return grouped;
}

Node* Parser::expressionStatement() {
    const Token& first = *next;
    const Meaning target = first.is(TokenKind::Name) ? names[first.value] : Meaning();
    const bool isPlainAssignment = target.is(Meaning::Kind::Variable) && next[1].is(TokenKind::Operator) &&
                                   unit.tokens.symbols[next[1].value].key == ":=";
    assignedName = isPlainAssignment ? &first : nullptr;
    Node* parsed = expression();
    if (isPlainAssignment)
        parsed->is(NodeKind::Assign) ? defineVariable(target.value, first.span) : useVariable(target.value, first.span);

    const bool isArithmeticOnly = parsed->is(NodeKind::Operation) && isArithmetic(parsed->op);
    const bool isIdleLogic =
        (parsed->is(NodeKind::And) || parsed->is(NodeKind::Or)) && parsed->effects == ChangesNothing;
    const bool isNegative = unit.spelling(first).starts_with('-');
    if (parsed->is(NodeKind::Literal))
        fail(first.span, "a string does nothing on its own", "to print it, write trace(\"...\")");
    if (first.is(TokenKind::Minus))
        fail(first.span, "a statement cannot start with `-`", "subtraction is written `--`");
    if (parsed->is(NodeKind::Number) || parsed->is(NodeKind::Variable) || isArithmeticOnly || isIdleLogic)
        problems.warning(spanFrom(first), "this value is not used")
            .help(isNegative              ? "subtraction is written `--`"
                  : parsed->is(Op::Equal) ? "assignment is written `:=`"
                                          : "");
    return parsed;
}

Node* Parser::onlyArgument(const Token& word) {
    expectOpen(word);
    const Nodes given = arguments();
    if (given.size() != 1)
        fail(word.span, fmt::format("`{}` takes one value, not {}", unit.spelling(word), given.size()),
             explainExtraValue(unit, given));
    return given[0];
}

Node* Parser::loopBody(const Token& word) {
    const Token& doWord = *next;
    if (!accept(Keyword::Do))
        fail(word.span, fmt::format("`{}(...)` must be followed by `do(...)`", unit.spelling(word)));
    return block(doWord);
}

Node* Parser::flowStatement(Keyword keyword) {
    const Token& word = *next++;
    switch (keyword) {
    case Keyword::If: return ifStatement(word);
    case Keyword::For: return forStatement(word);
    case Keyword::Switch: return switchStatement(word);
    case Keyword::Assert: return assertion(word);
    case Keyword::Do: return node(NodeKind::Do, word.span, {block(word)});
    case Keyword::While: return node(NodeKind::While, word.span, {onlyArgument(word), loopBody(word)});
    case Keyword::Return: return node(NodeKind::Return, word.span, {onlyArgument(word)});
    case Keyword::ExitReturning: return node(NodeKind::Exit, word.span, {onlyArgument(word)});
    case Keyword::Exit:
    case Keyword::ExitScript:
    case Keyword::Break:
    case Keyword::Continue: {
        Nodes given = arguments();
        if (given.size() > (keyword == Keyword::ExitScript ? 0U : 1U))
            fail(word.span, fmt::format("`{}` is given too many values", unit.spelling(word)));
        if (keyword == Keyword::Exit || keyword == Keyword::ExitScript)
            return node(NodeKind::Exit, word.span, given);
        return node(keyword == Keyword::Break ? NodeKind::Break : NodeKind::Continue, word.span,
                    {given.empty() ? number(1, word.span) : given[0]});
    }
    case Keyword::Variable: next = expectOpen(word)->closer() + 1; return nullptr;
    case Keyword::Subscript:
        while (!next->is(TokenKind::Open) && !atClose())
            ++next;
        next = atClose() ? next : next->closer() + 1;
        return nullptr;
    case Keyword::Obsolete:
        next = skipAttribute(&word);
        if (next->keyword != Keyword::Subscript && next->keyword != Keyword::Obsolete)
            fail(word.span, "@obsolete must come just before a subscript");
        return nullptr;
    case Keyword::Case: fail(word.span, "`case` must be directly inside `switch(...) do(...)`");
    default: fail(word.span, fmt::format("this `{}` does not follow an `if`", unit.spelling(word)));
    }
}

Node* Parser::ifStatement(const Token& word) {
    Nodes parts;
    const Token* test = &word;
    do {
        parts.push_back(onlyArgument(*test));
        const Token& then = *next;
        if (accept(Keyword::Then))
            parts.push_back(block(then));
        else if (then.keyword == Keyword::Else || then.keyword == Keyword::ElseIf)
            parts.push_back(tree.leaf(NodeKind::Block, then.span));
        else if (then.is(TokenKind::Broken))
            throw Skip();
        else
            fail(test->span, fmt::format("`{}(...)` must be followed by `then(...)`", unit.spelling(*test)),
                 then.is(TokenKind::Name) && unit.tokens.symbols[then.value].key == "thenbegin"
                     ? "`begin` needs a comma before it: `then, begin`"
                     : "");
        test = next;
    } while (accept(Keyword::ElseIf));

    const bool hasElse = accept(Keyword::Else);
    if (hasElse && next->keyword == Keyword::If)
        fail(test->span, "`else` and `if` must be on one line with no comma between, or the `if` must be in brackets");
    parts.push_back(hasElse && next->is(TokenKind::Open) ? block(*test) : tree.leaf(NodeKind::Block, word.span));
    return node(NodeKind::If, word.span, parts);
}

Node* Parser::forStatement(const Token& word) {
    const Token& open = *expectOpen(word);
    const Token& counter = *++next;
    if (counter.is(TokenKind::Name) && names[counter.value].is(Meaning::Kind::Unknown)) {
        unknownName(counter);
        throw Skip();
    }
    if (!counter.is(TokenKind::Name) || !names[counter.value].is(Meaning::Kind::Variable) ||
        next[1].is(TokenKind::Operator) || next[1].is(TokenKind::Equals))
        fail(counter.span, "`for` must start with a variable on its own, as in `for(i, 1, 10)`");
    const int variable = names[next++->value].value;
    if (problems.strict && unit.variables[variable].script < 0)
        problems.warning(counter.span, "the counter is a global, so other scripts may disturb the loop");

    Nodes parts{nullptr};
    while (!atClose()) {
        parts.push_back(expression());
        if (parts.size() == 2)
            parts[0] = defineVariable(variable, counter.span);
    }
    next = open.closer() + 1;
    if (parts.size() < 3 || parts.size() > 4)
        fail(word.span, "`for` takes a variable, a first value, a last value and perhaps a step");
    if (parts.size() == 3)
        parts.push_back(number(1, word.span));
    parts.push_back(loopBody(word));
    unit.variables[variable].changed = true;
    Node* loop = node(NodeKind::For, word.span, parts);
    loop->effects |= unit.variables[variable].script < 0 ? ChangesGlobals : ChangesLocals;
    return loop;
}

Node* Parser::switchStatement(const Token& word) {
    Nodes parts{onlyArgument(word)};
    const Token& doWord = *next;
    if (!accept(Keyword::Do))
        fail(word.span, "`switch(...)` must be followed by `do(...)`");
    expectOpen(doWord);
    if (++next; !atClose() && next->keyword != Keyword::Case)
        fail(next->span, "a switch must start with `case`");
    while (!atClose()) {
        if (parts.back()->is(NodeKind::Case) && parts.back()->value != 0)
            fail(next->span, "nothing can follow the default of a switch");
        parts.push_back(caseOfSwitch());
    }
    ++next;
    return node(NodeKind::Switch, word.span, parts);
}

// One body, with all the labels that share it.
Node* Parser::caseOfSwitch() {
    const Token& first = *next;
    if (accept(Keyword::Else))
        return node(NodeKind::Case, first.span, {block(first)}, 1);

    Nodes parts;
    bool isDefault = false;
    while (!isDefault && next->keyword == Keyword::Case) {
        const Token& word = *next++;
        if (expectOpen(word)->value == 1)
            fail(word.span, "`case` needs a value");
        for (++next; !atClose();) {
            if (accept(Keyword::Else)) {
                isDefault = true;
                continue;
            }
            const Node* label = parts.emplace_back(expression());
            const bool isRandom =
                label->is(NodeKind::CallCommand) && unit.program.commands[label->value]->name == "random";
            if (isComparison(*label) || label->is(NodeKind::Assign) || isRandom)
                fail(label->span, "a case must be a value to compare with, not a condition, an assignment or `random`");
        }
        ++next;
    }
    if (next->keyword == Keyword::Else && !isDefault)
        fail(first.span, "this case has no body before the `else`", "write `do()` for a case that does nothing");

    const Token& start = *next;
    if (!accept(Keyword::Do)) {
        parts.push_back(statementsUntil(first, true));
    } else {
        parts.push_back(block(start));
        if (!atClose() && next->keyword != Keyword::Case && next->keyword != Keyword::Else)
            fail(next->span, "only another case can follow the `do(...)` of a case");
    }
    return node(NodeKind::Case, first.span, parts, isDefault ? 1 : 0);
}

// Becomes `if(condition) else(report)`. A comparison's operands pass through variables, so the report can show them.
Node* Parser::assertion(const Token& word) {
    const Token& open = *expectOpen(word);
    Node* condition = onlyArgument(word);
    const Span span = spanFrom(word);
    const Sources& sources = unit.program.sources;
    std::string format =
        escapePercents(sources.text({(&open)[1].span.offset, next[-2].span.end() - (&open)[1].span.offset}));

    const Meaning handler = names["assert failure"];
    const Meaning string = names["assert expression string"];
    const bool gameReports =
        handler.is(Meaning::Kind::Script) && (string.is(Meaning::Kind::Constant) || string.is(Meaning::Kind::Variable));
    Nodes given;
    if (gameReports ? condition->is(Op::Equal) : isComparison(*condition)) {
        if (!assertOperands)
            assertOperands = {addVariable("(left)"), addVariable("(right)")};
        format += fmt::format(" [actual values were %d {} %d]", comparisonSign(*condition));
        std::array<Node*, 2> operands{};
        for (int i = 0; i < 2; ++i) {
            given.push_back(useVariable((*assertOperands)[i], span));
            operands[i] = assignment(Op::Move, span, given.back(), condition->children[i]);
        }
        condition = operation(condition->op, span, operands, condition->swapped);
    }

    Nodes report;
    if (gameReports) {
        const std::string& path = sources.fileAt(span.offset).name;
        format = fmt::format("{}:{}: {}", escapePercents(path.substr(path.rfind('/') + 1)), sources.lineAt(span.offset),
                             format);
        given.insert(given.begin(),
                     {string.is(Meaning::Kind::Constant) ? number(string.value, span) : useVariable(string.value, span),
                      literal(format, span)});
        report = {callBuiltIn("string sprintf", span, given), callScript(handler.value, span, {})};
    } else {
        problems.addition(word.span, "`assert` without `assert failure` and `assert expression string`");
        given.insert(given.begin(), literal("assertion failed: " + format, span));
        report = {callBuiltIn("raise error", span, given)};
    }
    return node(NodeKind::If, span,
                {condition, tree.leaf(NodeKind::Block, span), tree.make(NodeKind::Block, span, report)});
}

} // namespace scurry::compiler
