// Writes the machine code of a graph. It is a function that returns the script's result, unless it takes an exit.
#pragma once

#include "lang/native/graph/allocation.hpp"
#include "lang/native/x64/gateway.hpp"

#include <deque>
#include <functional>

namespace scurry::native {

// What must last as long as the code does.
struct Exits {
    std::vector<Exit::Variables> variables; // For each snapshot.
    std::vector<Exit> all;
};

class Generator {
public:
    Generator(const Graph& graph, const Gateway& gateway);

    // Both are null if the system refuses the memory. See ScriptCode.
    struct Code {
        const void* direct = nullptr;
        const void* byId = nullptr;
    };

    // `started` is the script that the graph is the start of, if any.
    Code generate(CodePages& pages, Exits& exits, const Script* started);

private:
    using Operand = asmjit::Operand;

    // Code with an instruction missing must never run.
    struct ErrorHandler : asmjit::ErrorHandler {
        void handleError(asmjit::Error, const char* message, asmjit::BaseEmitter*) override {
            throw std::logic_error(message);
        }
    };

    // generator.cpp
    void takeArguments(const Script& script);
    void describeExits(Exits& exits) const;
    void operation(Id id);
    asmjit::Label outOfLine(std::function<void()> write);
    void find();
    void call();

    // operands.cpp
    static Operand operandAt(Location location, int bytes);
    Operand operand(Id id, int bytes = 4);
    x86::Gp inRegister(Id id, const x86::Gp& spare);
    x86::Mem address(const Node& of);
    Operand result() { return operand(current, node->bytes == 8 ? 8 : 4); }
    x86::Gp resultRegister();
    void copy(const Operand& to, const Operand& from);
    void load();
    void store();

    // blocks.cpp
    void writeBlock(int index, int next);
    struct Move {
        Location to;
        Location from;
    };
    std::vector<Move> movesOf(const Edge& edge) const;
    void move(std::vector<Move> moves);
    asmjit::Label labelOf(const Edge& edge);
    void follow(const Edge& edge, int next);
    void branch(const Block& block, int next);
    void jumpByTable(const Block& block);

    // arithmetic.cpp
    x86::CondCode compare();
    void binary(asmjit::InstId id, bool commutes);
    bool takeShorterWay(const x86::Gp& work, const Operand& left, const Operand& right);
    bool dividesAsDoubles() const;
    void divide();
    void divideByConstant();
    void invert();
    void divideByInverse();
    void absolute();
    void select();
    void loadAsDouble(const x86::Xmm& to, Id value);
    void squareRoot();

    const Graph& graph;
    const Gateway& gateway;
    const Usage usage;
    const Allocation allocation;
    const int frameBytes;
    ErrorHandler errors;
    asmjit::CodeHolder code;
    x86::Assembler a;

    Id current = none;
    const Node* node = nullptr;
    Id flagsOf = none; // The result that the zero flag still tells of.
    asmjit::Label entry;
    std::vector<asmjit::Label> blockLabels;
    std::vector<asmjit::Label> exitLabels;
    std::deque<std::function<void()>> deferred;
};

} // namespace scurry::native
