// HamsterSpeak source to a Program.
#pragma once

#include "lang/text/diagnostic.hpp"
#include "lang/text/files.hpp"
#include "lang/vm/program.hpp"

#include <memory>

namespace scurry {

class Builtins;

struct NamedConstant {
    std::string name;
    Value value = 0;
};

struct CompileOptions {
    // The scripts to read, in order. Includes are looked for beside `main`, then beside the file that names them.
    std::vector<std::string> before;
    std::string main;
    std::vector<std::string> after;

    // Constants from the host, such as the names of a game's assets. A script's own name wins over one of these.
    std::vector<NamedConstant> constants;

    // Expressions separated by commas, each compiled as a script of its own. See Program::watches.
    std::string watches;

    // Accept only what the OHRRPGCE's compiler does.
    bool strict = false;

    // Inline small scripts, unroll short loops and move work out of others. Results and errors are the same either way.
    bool optimise = true;
};

struct Compilation {
    std::shared_ptr<const Program> program; // Null if there are errors.
    std::vector<Diagnostic> diagnostics;
};

// The program keeps `builtins` alive.
Compilation compile(const Files& files, const CompileOptions& options, std::shared_ptr<const Builtins> builtins);

// What messages call text that was typed into a console or a debugger. Its first line is numbered 2.
inline constexpr std::string_view typedFileName = "(typed)";

// Compiles a program again, from the text that it holds and with the options that made it, adding one script whose
// body is `statements`. That is the last top-level script, and its result is the value of its last statement.
Compilation compileTyped(const Program& program, const CompileOptions& options, std::string_view statements,
                         std::span<const std::string> parameters = {});

} // namespace scurry
