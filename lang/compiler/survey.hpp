// What the compiler learns of a program's text, kept for an editor to ask about. It gives the compiler's diagnostics,
// but goes on finding declarations and scopes where a compilation would give up, and makes no bytecode.
#pragma once

#include "lang/compiler/unit.hpp"

namespace scurry::compiler {

class Survey {
public:
    Survey(const Files& files, CompileOptions options, std::shared_ptr<const Builtins> builtins);

    const Sources& sources() const { return program.sources; }
    Unit& unit() const { return *kept; }

    // The innermost script whose parameters or body hold the token, or -1.
    int scriptAt(const Token& token) const;

    // What a name means in a script, or outside all of them for -1.
    Meaning meaningIn(int script, std::string_view name) const;

    // What a name token means where it stands. For `@name`, that is what `name` means.
    Meaning meaningOf(const Token& token) const;

    // The key of a name token, without an `@` that makes it a reference.
    std::string_view keyOf(const Token& token) const;

    // Every token that spells the name, with or without `@`, whatever it means there.
    std::vector<const Token*> spellingsOf(std::string_view name) const;

    Tokens tokens;
    std::vector<Diagnostic> diagnostics;
    std::vector<Meaning> topLevel; // What is declared outside scripts.
    bool isWhole = true;           // False if a file could not be read, or the text is far past a limit.

private:
    CompileOptions options;
    Program program;
    Problems problems;
    std::unique_ptr<Unit> kept;
};

} // namespace scurry::compiler
