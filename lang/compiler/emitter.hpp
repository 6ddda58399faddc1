// Turns trees into bytecode. Statements, expressions and calls each have a source file.
//
// Temporaries form a stack above a script's variables, and every one below `top` holds a value. So what a call must
// save is always the range of slots up to `top`.
#pragma once

#include "lang/compiler/code_builder.hpp"
#include "lang/compiler/unit.hpp"

#include <functional>

namespace scurry::compiler {

class Emitter {
public:
    Emitter(Unit& unit, bool optimises);

    void emitScript(int index);
    void finishProgram();

private:
    using Nodes = std::span<const Node* const>;
    using Slots = std::vector<Slot>;
    static constexpr Slot anywhere = INT32_MIN;

    // Something that `break` and `continue` can leave.
    struct Breakable {
        Label end;
        Label next;
    };

    // The script whose body is being emitted: the one that owns the code, or one inlined in it.
    struct Activation {
        int script = 0;
        int inlinedAt = -1;
        Slot result = 0;             // What `return` has recorded.
        Slot destination = anywhere; // Where an inlined script leaves its result, before going to `end`.
        Label end{};
        std::vector<Breakable> breakables{};
        std::vector<std::pair<const Node*, Slot>> hoisted{}; // What was worked out before the current loop.
        Slots hiddenSlots{}; // Those that the variables of a script inlined in itself had before.
    };

    Slot allocate();
    void at(const Node& node) { code.origin = {node.span, active.script, active.inlinedAt}; }
    Value constantAt(Slot slot) const { return program.constant(slot); }

    // emit_statements.cpp. A statement that is `last` ends the script on every path.
    void body(const Node& block);
    void markStatement(const Node& node);
    void statement(const Node& node, bool last);
    void leave(const Node* result);
    void ifStatement(const Node& node, bool last);
    void whileStatement(const Node& node);
    void forStatement(const Node& node);
    void switchStatement(const Node& node, bool last);
    void dispatch(Slot key, std::span<const std::pair<Value, Label>> cases, Label otherwise);
    void breakable(const Node& block, Breakable targets, bool last);
    void breakStatement(const Node& node);

    // emit_expressions.cpp. A value is left in `wanted`, or with `anywhere` in the slot that is returned.
    Slot value(const Node& node, Slot wanted = anywhere);
    Slot moveTo(Slot wanted, Slot slot);
    Slot keep(Slot slot, Slot mark);
    Slot produce(Slot wanted, Slot mark);
    void operands(Nodes nodes, Slot* slots, std::uint8_t laterEffects = ChangesNothing);
    Slot operation(const Node& node, Slot wanted);
    Slot globalAccess(const Node& node, Slot wanted);
    Slot assignment(const Node& node, Slot wanted);
    void branch(const Node& condition, bool when, Label target);

    // emit_invariants.cpp
    bool mayWait(const Node& node) const;
    void withInvariantsHoisted(const Node& loop, const std::function<void()>& emitLoop);
    Slot hoistedSlot(const Node& node) const;

    // emit_unrolled.cpp. Emits nothing, and returns false, unless the loop is short.
    bool unrolledFor(const Node& loop);

    // emit_calls.cpp
    Slot call(const Node& node, Slot wanted);
    int callsite(int callee, Slot liveTop);
    bool isAncestor(int ancestor, int script) const;
    bool shouldInline(int script) const;
    Activation enterInlined(const Node& call);
    Activation enterInlined(const Node& call, int script, std::span<const Slot> arguments, Slot mark);
    void inlinedBody(Activation caller, Slot destination);
    Slot inlinedValue(const Node& call, Slot wanted);
    std::vector<int> likelyCallees(const Node& callById) const;
    void inlineIfCalled(const Node& callById, int script, std::span<const Slot> slots, Slot mark, Slot wanted,
                        Label end);
    bool inlinedBranch(const Node& call, bool when, Label target);
    void leaveInlined(Activation caller);

    Unit& unit;
    Program& program;
    CodeBuilder code;
    std::vector<Slot> slotOf; // For each variable.
    int owner = 0;
    Activation active;
    Slot top = 0;
    int loopDepth = 0;
    int countedLoop = -1; // For Callsite::loop.
    bool optimises;
    int inlineDepth = 0;
    int inlineBudget = 0;
};

} // namespace scurry::compiler
