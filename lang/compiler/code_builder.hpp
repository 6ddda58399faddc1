// Appends instructions to a program, with labels for jumps, and tidies the jumps that structured code leaves.
#pragma once

#include "lang/vm/program.hpp"

namespace scurry::compiler {

enum class Label : int {};

// The conditional jump that is taken exactly when this one is not.
Instruction inverted(Instruction jump);

class CodeBuilder {
public:
    explicit CodeBuilder(Program& program) : program(program) {}

    // Instructions that nothing can reach are dropped.
    void emit(Op op, int a = 0, int b = 0, int c = 0, int d = 0);
    void jump(Op op, Slot a, Slot b, Label target, Slot d = 0);
    void jump(Label target) { jump(Op::Jump, 0, 0, target); }
    void jumpTable(Slot key, Value lowest, std::span<const Label> targets);

    Label label();
    void bind(Label label);

    // For the start of a loop, which later jumps lead back to.
    void bindLoop(Label label);

    Slot constant(Value value);
    int list(std::span<const std::int32_t> items);
    int position() const { return static_cast<int>(program.code.size()); }

    void startScript();

    // Turns the labels in the script's instructions into positions.
    void finishScript();

    Origin origin; // Of the instructions that come next.

private:
    struct LabelState {
        int position = -1;
        bool used = false;
    };

    int resolve(int label, int from) const;

    Program& program;
    std::unordered_map<Value, Slot> constants;
    std::vector<LabelState> labels;
    int scriptStart = 0;
    int lastTarget = 0; // The instructions from here on are entered only at the first of them.
    bool reachable = true;
};

} // namespace scurry::compiler
