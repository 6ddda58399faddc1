// Builds the tree of a script's body from its tokens. Statements, expressions and calls each have a source file.
#pragma once

#include "lang/compiler/unit.hpp"

namespace scurry::compiler {

class Parser {
public:
    explicit Parser(Unit& unit) : unit(unit), names(unit.names), problems(unit.problems), tree(unit.tree) {}

    void parseScript(int index);
    void parseWatches(const Token* first);

private:
    using Nodes = std::vector<Node*>;

    // Thrown after an error is reported, to skip to the next line of the enclosing block.
    struct Skip {};

    [[noreturn]] void fail(Span where, std::string message, std::string help = {});
    bool atClose() const { return next->is(TokenKind::Close) || next->is(TokenKind::EndOfInput); }
    bool accept(Keyword word);
    const Token* expectOpen(const Token& word);
    Span spanFrom(const Token& first) const { return {first.span.offset, next[-1].span.end() - first.span.offset}; }

    // parse_scripts.cpp
    void declareLocal(const Token& name);
    int addVariable(std::string name);
    Node* useVariable(int index, Span span);
    Node* defineVariable(int index, Span span);

    // parse_statements.cpp
    Node* block(const Token& word);
    Node* statementsUntil(const Token& first, bool stopAtLabel);
    Node* statement();
    Node* flowStatement(Keyword word);
    Node* expressionStatement();
    Node* ifStatement(const Token& word);
    Node* forStatement(const Token& word);
    Node* switchStatement(const Token& word);
    Node* caseOfSwitch();
    Node* loopBody(const Token& word);
    Node* onlyArgument(const Token& word);
    Node* assertion(const Token& word);

    // parse_expressions.cpp
    void checkDepth(int levels, Span span);
    Node* expression(std::int64_t loosestPriority = INT32_MAX);
    Node* operand();
    Node* primary();
    Node* name();
    Node* group();
    Node* stringForm();
    Node* reference(const Token& token);
    Node* unknownName(const Token& token);
    Nodes arguments(std::vector<Span>* spans = nullptr);
    void refuseStrings(std::span<Node* const> values);
    Node* node(NodeKind kind, Span span, std::span<Node* const> children, Value value = 0);
    Node* node(NodeKind kind, Span span, std::initializer_list<Node*> children, Value value = 0) {
        return node(kind, span, std::span(children), value);
    }
    Node* number(Value value, Span span) { return tree.leaf(NodeKind::Number, span, value); }
    Node* literal(std::string_view utf8, Span span);

    // parse_calls.cpp
    Node* call(const Meaning& callee, const Token& token, Span span, Nodes given);
    Node* callScript(int index, Span span, Nodes given);
    Node* callCommand(Command& command, Span span, Nodes given);
    Node* callBuiltIn(std::string_view name, Span span, Nodes given);
    Node* callFunction(Keyword function, const Token& token, Span span, Nodes given);
    Node* operation(Op op, Span span, std::span<Node* const> operands, bool swapped = false);
    Node* operation(Op op, Span span, Node* left, Node* right) { return operation(op, span, std::array{left, right}); }
    Node* assignment(Op op, Span span, Node* target, Node* value);
    Node* labelledValues(Keyword macro, const Token& token);
    bool fillDefaults(std::string_view name, std::span<const std::optional<Value>> defaults, bool variadic, Span span,
                      Nodes& given);
    void reportObsolete(const Token& use, const Token* attribute);

    Unit& unit;
    Names& names;
    Problems& problems;
    Tree& tree;
    const Token* next = nullptr;
    const Token* assignedName = nullptr; // The target of this statement's `:=`, which is not a use of it.
    int script = 0;
    int nesting = 0;
    int openOperators = 0; // Those whose right sides are being read.
    bool inStringForm = false;
    std::unordered_set<Symbol> unknownNames; // Each is reported once in a script.
    std::vector<bool> blockIsOpen;           // For each block so far.
    int currentBlock = -1;
    std::optional<std::array<int, 2>> assertOperands;
    std::unordered_map<std::string_view, Meaning> builtIns;
};

// Why a name may be unknown: one of the language's traps, or a misspelling.
std::string explainUnknownName(Unit& unit, const Token& token);

// What an operator or sign that is out of place may have been meant as, going by the habits of other languages.
std::string explainStrayToken(const Unit& unit, const Token& token);

// Why there may be several values where one belongs.
std::string explainExtraValue(const Unit& unit, std::span<Node* const> values);

} // namespace scurry::compiler
