// A compiled program. Nothing changes it, so any number of machines can share one.
#pragma once

#include "lang/text/diagnostic.hpp"
#include "lang/vm/value.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace scurry {

struct Script {
    std::string name; // As it was declared.
    Value id = 0;     // From 1 to 32767, and the same after other scripts are added or removed. 0 for a subscript.
    bool plotscript = false;
    int parameterCount = 0;
};

struct Program {
    // A top-level script by its name, in any case and spacing, or by its id. Null if there is none.
    const Script* findScript(std::string_view name) const;
    const Script* findScript(Value id) const;

    // Where the script is declared.
    Place placeOf(const Script& script) const;

    std::vector<Script> scripts; // In the order of the text.
    std::vector<Value> watches;  // For each of CompileOptions::watches, a script to pass to Machine::evaluate.
};

// The bytecode, beside its source lines. With a name, only that script's.
std::string disassemble(const Program& program, std::string_view script = {});

} // namespace scurry
