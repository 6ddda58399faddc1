// What the stages of one compilation share, and the stages themselves in the order that they run.
#pragma once

#include "lang/compiler/names.hpp"
#include "lang/compiler/tree.hpp"
#include "lang/syntax/reader.hpp"

namespace scurry::limits {
constexpr int locals = 100;
constexpr int subscriptDepth = 4;
constexpr Value scriptId = 32767;
} // namespace scurry::limits

namespace scurry::compiler {

struct Variable {
    int script = -1; // -1 for a global.
    Slot slot = 0;   // A global's id, or a local's place among its script's variables.
    bool changed = false;
    bool readsInitialZero = false; // Otherwise it need not be cleared when its script starts.
    int definedIn = -1;            // The block in which it is assigned before any use.
};

// The compiler's side of a Script, with the same index.
struct ScriptUnit {
    std::vector<const Token*> parameters;
    std::vector<const Token*> locals;
    std::vector<int> subscripts;
    std::vector<std::optional<Value>> defaults;
    const Token* name = nullptr;
    const Token* open = nullptr; // Of its body.
    const Token* obsolete = nullptr;

    std::vector<int> variables; // Indices into Unit::variables, in the order of their slots.
    std::vector<Meaning> scope; // What it declares, which only a Survey keeps.
    const Node* body = nullptr;
    std::vector<int> callees;
    bool callsById = false;
    bool idIsTaken = false; // With `@`.

    bool mayWait = false;
    bool recursive = false;
    int cycle = 0; // Scripts that can reach each other share one.
};

struct Unit {
    std::string_view spelling(const Token& token) const { return program.sources.text(token.span); }
    Value literal(std::string latin1);

    Program& program;
    Tokens& tokens;
    Problems& problems;
    Names names;
    Tree tree{};
    std::vector<ScriptUnit> scripts{};
    std::vector<Variable> variables{};
};

// Reads the files that the options name.
void readFiles(Reader& reader, const CompileOptions& options);

// Reads the top level: constants, globals, commands, operators and the headers of scripts.
void readDeclarations(Unit& unit);

// Reads the header that follows `keyword`, and finds the variables and subscripts in the body. Returns the token
// after the script.
const Token* readScript(Unit& unit, const Token* keyword, const Token* obsolete, int parent);

// Numbers the top-level scripts that have no id yet.
void assignScriptIds(Unit& unit);

void parseScripts(Unit& unit);
void parseWatches(Unit& unit, const Token* first);
void parseTyped(Unit& unit, const Token* keyword);
void warnOfOverwrittenReturns(const Node& body, Problems& problems);
void analyseCalls(Unit& unit);
void emitProgram(Unit& unit, bool optimises);

// The value of a token that is a number or a constant. Otherwise reports that one was expected.
std::optional<Value> constantValue(Unit& unit, const Token& token);

// As in "jump(height, speed = 4)".
std::string signatureOf(const Unit& unit, int script);

// The token after an @obsolete attribute and its parameters.
inline const Token* skipAttribute(const Token* attribute) {
    return attribute[1].is(TokenKind::Open) ? attribute[1].closer() + 1 : attribute + 1;
}

} // namespace scurry::compiler
