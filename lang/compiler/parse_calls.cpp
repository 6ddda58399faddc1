// Calls and operators: checks their arguments, fills in defaults, and folds constants.
#include "lang/compiler/parser.hpp"
#include "lang/vm/arithmetic.hpp"

#include <fmt/ranges.h>

namespace scurry::compiler {
namespace {

struct PlainFunction {
    Keyword function;
    Op op;
    bool swapped = false;
};

constexpr PlainFunction plainFunctions[] = {
    {Keyword::Exponent, Op::Power},
    {Keyword::Modulus, Op::Modulus},
    {Keyword::Divide, Op::Divide},
    {Keyword::Multiply, Op::Multiply},
    {Keyword::Subtract, Op::Subtract},
    {Keyword::Add, Op::Add},
    {Keyword::Xor, Op::Xor},
    {Keyword::Or, Op::Or},
    {Keyword::And, Op::And},
    {Keyword::Equal, Op::Equal},
    {Keyword::NotEqual, Op::NotEqual},
    {Keyword::LessThan, Op::Less},
    {Keyword::GreaterThan, Op::Less, true},
    {Keyword::LessThanOrEqualTo, Op::LessOrEqual},
    {Keyword::GreaterThanOrEqualTo, Op::LessOrEqual, true},
};

bool isNumber(const Node* node) {
    return node->is(NodeKind::Number);
}

} // namespace

std::string signatureOf(const Unit& unit, int script) {
    const ScriptUnit& header = unit.scripts[script];
    std::vector<std::string> shown;
    for (std::size_t i = 0; i < header.parameters.size(); ++i) {
        shown.emplace_back(unit.spelling(*header.parameters[i]));
        if (const std::optional<Value> fallback = header.defaults[i])
            shown.back() += fmt::format(" = {}", *fallback);
    }
    return fmt::format("{}({})", unit.program.scripts[script].name, fmt::join(shown, ", "));
}

Node* Parser::call(const Meaning& callee, const Token& token, Span span, Nodes given) {
    if (callee.obsolete != nullptr)
        reportObsolete(token, callee.obsolete);
    if (callee.is(Meaning::Kind::Script))
        return callScript(callee.value, span, std::move(given));
    if (callee.is(Meaning::Kind::Keyword))
        return callFunction(static_cast<Keyword>(callee.value), token, span, std::move(given));
    Command& command = names.commands[callee.value];
    if (command.builtin != nullptr && !command.builtin->standard && !command.used)
        problems.addition(token.span, fmt::format("`{}`", command.name));
    return callCommand(command, span, std::move(given));
}

void Parser::reportObsolete(const Token& use, const Token* attribute) {
    bool removed = false;
    std::string message;
    for (const Token *detail = attribute + 2, *end = skipAttribute(attribute) - 1; detail < end; ++detail) {
        if (detail->is(TokenKind::String))
            message += ": " + unit.tokens.strings[detail->value];
        else if (detail->is(TokenKind::Name) && unit.tokens.symbols[detail->value].key == "error")
            removed = true;
        else
            message += fmt::format("; use `{}` instead", unit.spelling(*detail));
    }
    message = fmt::format("`{}` is obsolete{}", unit.spelling(use), message);
    removed ? problems.error(use.span, message) : problems.warning(use.span, message);
}

bool Parser::fillDefaults(std::string_view name, std::span<const std::optional<Value>> defaults, bool variadic,
                          Span span, Nodes& given) {
    const std::size_t fewest = std::ranges::count(defaults, std::optional<Value>());
    const std::size_t most = variadic ? limits::arguments : defaults.size();
    if (given.size() >= fewest && given.size() <= most) {
        while (given.size() < defaults.size())
            given.push_back(number(defaults[given.size()].value_or(0), span));
        return true;
    }
    const std::size_t bound = given.size() > most ? most : fewest;
    problems.error(span, fmt::format("`{}` takes {}{} argument{}, but is given {}", name,
                                     fewest == most        ? ""
                                     : given.size() > most ? "at most "
                                                           : "at least ",
                                     bound, bound == 1 ? "" : "s", given.size()));
    for (const Node* argument : std::span(given).subspan(given.size() > most ? 1 : given.size()))
        if (isNumber(argument) && argument->value < 0 && unit.program.sources.text(argument->span).starts_with("- "))
            return problems.help("a single `-` starts a new, negative number; subtraction is written `--`"), false;
    return false;
}

Node* Parser::callScript(int index, Span span, Nodes given) {
    const Script& callee = unit.program.scripts[index];
    if (!fillDefaults(callee.name, unit.scripts[index].defaults, false, span, given)) {
        problems.note(callee.declaration, "it is declared as " + signatureOf(unit, index));
        return tree.leaf(NodeKind::Invalid, span);
    }
    unit.scripts[script].callees.push_back(index);
    Node* made = tree.make(NodeKind::CallScript, span, given, index);
    made->effects |= ChangesGlobals | (callee.parent >= 0 ? ChangesLocals : 0);
    return made;
}

// For the commands that a macro or a `$` form stands for, which a game's own names cannot hide.
Node* Parser::callBuiltIn(std::string_view name, Span span, Nodes given) {
    Meaning& meaning = builtIns[name];
    if (meaning.is(Meaning::Kind::NotLookedUp))
        meaning = names.builtIn(name);
    return callCommand(names.commands[meaning.value], span, std::move(given));
}

Node* Parser::callCommand(Command& command, Span span, Nodes given) {
    const bool firstUse = !std::exchange(command.used, true);
    if (!fillDefaults(command.name, command.defaults, command.variadic, span, given)) {
        problems.help(command.signature());
        return tree.leaf(NodeKind::Invalid, span);
    }
    const Builtin* builtin = command.builtin;
    if (builtin == nullptr) {
        const std::string message = fmt::format("Scurry does not have the command `{}`", command.name);
        if (firstUse)
            problems.warning(span, message + "; a script that reaches it gets an error");
        return tree.make(NodeKind::Fail, span, given, unit.literal(message));
    }

    // A command from `define function` may have more or fewer parameters than the one that it stands for.
    for (int i = static_cast<int>(given.size()); i < builtin->fixedCount(); ++i)
        given.push_back(number(builtin->parameters[i].fallback.value_or(0), span));
    given.resize(builtin->variadic ? given.size() : builtin->fixedCount());
    for (int i = 0; i < builtin->fixedCount(); ++i)
        if (const Parameter& parameter = builtin->parameters[i];
            given[i]->is(NodeKind::Literal) && !parameter.readsString)
            fail(given[i]->span,
                 fmt::format("`{}` of `{}` must be {}", parameter.name, command.name,
                             parameter.writesString ? "the number of a string that it can change" : "a number"),
                 command.signature());

    Node* made = nullptr;
    if (builtin->instruction == Op::CallById) {
        unit.scripts[script].callsById = true;
        made = tree.make(NodeKind::CallById, span, given);
    } else if (builtin->instruction) {
        return operation(*builtin->instruction, span, given);
    } else {
        if (command.index < 0) {
            command.index = static_cast<int>(unit.program.commands.size());
            unit.program.commands.push_back(builtin);
        }
        unit.scripts[script].mayWait |= builtin->waits;
        made = tree.make(NodeKind::CallCommand, span, given, command.index);
    }
    made->effects |= ChangesGlobals;
    return made;
}

Node* Parser::callFunction(Keyword function, const Token& token, Span span, Nodes given) {
    const bool assigns = function >= Keyword::SetVariable && function <= Keyword::Decrement;
    const std::optional<Value> defaults[] = {
        std::nullopt, assigns ? std::optional(function == Keyword::SetVariable ? 0 : 1) : std::nullopt};
    const std::size_t count = function == Keyword::Not ? 1 : 2;
    if (given.size() != count && !fillDefaults(unit.spelling(token), std::span(defaults, count), false, span, given))
        return tree.leaf(NodeKind::Invalid, span);

    const auto isFalse = [&](Node* value) { return operation(Op::Equal, span, value, number(0, span)); };
    switch (function) {
    case Keyword::SetVariable: return assignment(Op::Move, span, given[0], given[1]);
    case Keyword::Increment: return assignment(Op::Add, span, given[0], given[1]);
    case Keyword::Decrement: return assignment(Op::Subtract, span, given[0], given[1]);
    case Keyword::Not: return isFalse(given[0]);
    case Keyword::LogXor: return operation(Op::NotEqual, span, isFalse(given[0]), isFalse(given[1]));
    case Keyword::LogAnd:
    case Keyword::LogOr:
        if (std::ranges::all_of(given, isNumber))
            return operation(function == Keyword::LogAnd ? Op::And : Op::Or, span, isFalse(isFalse(given[0])),
                             isFalse(isFalse(given[1])));
        return node(function == Keyword::LogAnd ? NodeKind::And : NodeKind::Or, span, given);
    default: {
        const auto* plain = std::ranges::find(plainFunctions, function, &PlainFunction::function);
        if (plain == std::end(plainFunctions))
            fail(token.span, "this cannot be used as an operator");
        return operation(plain->op, span, given, plain->swapped);
    }
    }
}

Node* Parser::operation(Op op, Span span, std::span<Node* const> operands, bool swapped) {
    if (std::ranges::any_of(operands, [](const Node* operand) { return operand->is(NodeKind::Invalid); }))
        return tree.leaf(NodeKind::Invalid, span);
    if (isArithmetic(op) && std::ranges::all_of(operands, isNumber)) {
        const Value left = (swapped ? operands.back() : operands.front())->value;
        const Value right = (swapped ? operands.front() : operands.back())->value;
        if (const char* fault = arithmeticFault(op, left, right))
            fail(span, fault);
        return number(compute(op, left, right), span);
    }

    // Sums keep their constant on the outside, where one more can be folded into it or `read global` can add it.
    if (op == Op::Subtract && isNumber(operands[1]))
        return operation(Op::Add, span, operands[0], number(compute(Op::Subtract, 0, operands[1]->value), span));
    if (op == Op::Add && isNumber(operands[0]))
        return operation(Op::Add, span, operands[1], operands[0]);
    if (op == Op::Add && operands[0]->is(Op::Add) && isNumber(operands[0]->children[1])) {
        Node* const inner = operands[0]->children[0];
        Node* const constant = operands[0]->children[1];
        return isNumber(operands[1]) ? operation(op, span, inner, operation(op, span, constant, operands[1]))
                                     : operation(op, span, operation(op, span, inner, operands[1]), constant);
    }

    Node* made = op == Op::ReadCharacter || op == Op::StringLength ? tree.make(NodeKind::Operation, span, operands)
                                                                   : node(NodeKind::Operation, span, operands);
    made->op = op;
    made->swapped = swapped;
    made->effects |= op == Op::WriteGlobal ? ChangesGlobals : changesData(op) ? ChangesData : ChangesNothing;
    return made;
}

Node* Parser::assignment(Op op, Span span, Node* target, Node* value) {
    if (target->is(NodeKind::Invalid))
        return target;
    const bool isBare = target->is(NodeKind::Variable) && !target->grouped;
    if (!isBare && !target->is(Op::ReadElement))
        fail(target->span, "only a variable or an array's element can be assigned to",
             target->is(NodeKind::Assign)   ? "`:=` groups to the left, so write a := (b := c)"
             : target->is(NodeKind::Number) ? "this is a constant"
                                            : "");
    Node* made = node(NodeKind::Assign, span, {target, value});
    made->op = op;
    if (isBare) {
        unit.variables[target->value].changed = true;
        made->effects |= unit.variables[target->value].script < 0 ? ChangesGlobals : ChangesLocals;
    } else {
        made->effects |= ChangesData;
    }
    return made;
}

// `trace value` and `show value of` pass each argument's spelling before its value.
Node* Parser::labelledValues(Keyword macro, const Token& token) {
    std::vector<Span> spans;
    const Nodes values = arguments(&spans);
    if (values.size() > limits::arguments / 2)
        fail(token.span, fmt::format("`{}` takes at most {} values", unit.spelling(token), limits::arguments / 2));
    refuseStrings(values);
    Nodes given;
    for (std::size_t i = 0; i < values.size(); ++i)
        given.insert(given.end(), {literal(unit.program.sources.text(spans[i]), spans[i]), values[i]});
    return callBuiltIn(macro == Keyword::TraceValue ? "trace value internal" : "show value of internal",
                       spanFrom(token), std::move(given));
}

} // namespace scurry::compiler
