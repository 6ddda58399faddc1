// A compiled program. Nothing changes it, so any number of machines can share one.
#pragma once

#include "lang/text/sources.hpp"
#include "lang/vm/opcodes.hpp"

#include <memory>
#include <span>
#include <string>
#include <unordered_map>

namespace scurry {

class Builtins;
struct Builtin;

struct Script {
    std::string name; // As it was declared.
    Value id = 0;     // From 1 to 32767, and the same after other scripts are added or removed. 0 for a subscript.
    bool plotscript = false;
    bool typed = false;   // It was typed into a console or a debugger, and is in no file.
    bool mayWait = false; // Itself, or in a script that it calls.
    int parameterCount = 0;
    std::vector<Value> defaults; // For each parameter; 0 where there is none.
    int parent = -1;             // Of a subscript.
    Span declaration;

    // Its slots are its parameters, its other variables, then temporaries. Its subscripts' slots follow.
    Slot firstSlot = 0;
    int slotCount = 0;
    std::vector<std::string> variables;

    int entry = 0; // Its instructions are those from here up to `end`.
    int end = 0;
};

struct Global {
    std::string name;
    Slot slot = 0; // Also its id.
};

// Where an instruction came from.
struct Origin {
    Span span;
    int script = 0;
    int inlinedAt = -1; // If that script was inlined, the index in Program::inlinedCalls of the call.
};

// A `for` loop in a script that may wait. Its limit and step are temporaries or constants.
struct CountedLoop {
    int outer = -1;
    std::string counter;
    Slot limit = 0;
    Slot step = 0;
};

struct Program {
    // Code begins with a call that never runs and an End, which give each fibre somewhere to return to.
    static constexpr int rootCall = 0;

    // A top-level script by its name, in any case and spacing, or by its id. Null if there is none.
    const Script* findScript(std::string_view name) const;
    const Script* findScript(Value id) const {
        const auto index = static_cast<std::size_t>(id);
        return index < scriptsById.size() && scriptsById[index] >= 0 ? &scripts[scriptsById[index]] : nullptr;
    }

    // Where the script is declared.
    Place placeOf(const Script& script) const { return sources.place(script.declaration); }

    // The script whose code holds the position, which is not the script of its Origin if that was inlined.
    const Script& scriptAt(int position) const;

    std::span<const std::int32_t> list(int index) const {
        return {lists.data() + index, static_cast<std::size_t>(lists[index - 1])};
    }

    // Constants have the negative slots.
    static bool isConstant(Slot slot) { return slot < 0; }
    Value constant(Slot slot) const { return constants[-1 - slot]; }

    // Where the commands whose result is not wanted put it.
    Slot scratchSlot() const { return globalCount; }

    Sources sources;
    std::vector<Script> scripts; // In the order of the text.
    std::vector<int> scriptsById;
    std::vector<Value> watches; // For each of CompileOptions::watches, a script to pass to Machine::evaluate.
    std::vector<Global> globals;
    int globalCount = limits::numberedGlobals; // Those without a number come after all the numbered ones.
    int slotCount = 0;

    std::vector<Instruction> code;
    std::vector<Origin> origins; // One for each instruction.
    std::vector<Origin> inlinedCalls;
    std::vector<std::int32_t> lists;
    std::vector<Callsite> callsites;
    std::vector<CountedLoop> loops;
    std::vector<Value> constants;

    // A literal's handle comes from its text, so one that a saved game holds still means the same after an edit.
    std::unordered_map<Value, std::string> literals;

    std::vector<const Builtin*> commands;
    std::shared_ptr<const Builtins> builtins;
};

// The bytecode, beside its source lines. With a name, only that script's.
std::string disassemble(const Program& program, std::string_view script = {});

} // namespace scurry
