// Writes the machine code of a region, one instruction at a time. Nothing is carried from one to the next but the
// slots' registers and the views, so with the views empty the code can be entered at any of them.
#pragma once

#include "lang/native/x64/gateway.hpp"

#include <functional>

namespace scurry::native {

class Generator {
public:
    Generator(Compiled& compiled, const Gateway& gateway, const Execution& execution,
              std::span<const void* const> callEntries, Places& places);

    // Fills in the code's addresses. Returns false if the system refuses the memory.
    bool generate(CodePages& pages);

private:
    using Id = asmjit::InstId;

    // Code with an instruction missing must never run.
    struct ErrorHandler : asmjit::ErrorHandler {
        void handleError(asmjit::Error, const char* message, asmjit::BaseEmitter*) override {
            throw std::logic_error(message);
        }
    };

    // generator.cpp
    void instruction();
    asmjit::Label labelAt(int position);
    asmjit::Label outOfLine(std::function<void()> write);
    asmjit::Label stopHere();
    asmjit::Label slowPath();
    asmjit::Label helperPath(Value (*helper)(Workspace*, int, int) noexcept, int number);
    void stopAt(int position);
    void pollInterrupt(const asmjit::Label& interrupted);
    static x86::Mem memory(Slot slot) { return x86::dword_ptr(slotBase, slot * static_cast<int>(sizeof(Value))); }
    asmjit::Operand operand(Slot slot) const;
    x86::Gp inRegister(Slot slot, const x86::Gp& spare);
    x86::Gp resultRegister(Slot slot) const;
    void copy(const asmjit::Operand& to, const asmjit::Operand& from);
    void write(const x86::Mem& to, Slot slot, const x86::Gp& spare);
    void store(SlotSet slots);
    void load(SlotSet slots);

    // arithmetic.cpp
    void binary(Id id, bool commutes);
    void add(Slot result, Slot left, Slot right);
    void sum(const x86::Gp& result, Slot left, Slot right);
    x86::CondCode compare(Op op, Slot left, Slot right);
    void divide();
    void divideByConstant();
    void takeRemainder();
    void divideSigned();
    void multiply(const x86::Gp& result, const x86::Gp& value, std::int64_t factor);
    void power();
    void absolute();
    void mathFunction();
    void jump();
    void jumpTable();

    // access.cpp
    void accessGlobal();
    void checkViews(const ViewPlan::Owners& owners);
    std::optional<Value> fixedIndex(Slot index) const;
    x86::Mem findElement(const x86::Mem& array, Slot index, const asmjit::Label& failed);
    void accessElement();
    void tryElement();
    void accessThroughView(ViewPlan::Access access);
    void findArray(const asmjit::Label& failed);
    void findArrayOrExtraData(const asmjit::Label& failed);
    void fillView(int view, const asmjit::Label& failed);
    void copyLength();
    void addElement();
    void transfer(const x86::Mem& place, bool reads, const x86::Gp& spare);

    // shortcuts.cpp
    void takeShortcut();
    x86::Mem findCell(const Storage& storage, int place, const asmjit::Label& failed);
    void readCell(const Storage& storage, int place, const x86::Mem& cell);
    void writeCell(const Storage& storage, int place, const x86::Mem& cell, const asmjit::Label& failed);
    x86::Mem findRecord(const Shortcut& shortcut, int place, const asmjit::Operand& key, const asmjit::Label& failed);
    x86::Mem findRecordThroughView(const Shortcut& shortcut, int place, const asmjit::Label& failed);
    void findExtraData();

    // strings.cpp
    bool findString();
    void readString();
    void writeCharacter();
    void addCharacter();

    // calls.cpp
    void callScript();
    void callById();
    void pushCall(const asmjit::Label& interrupted);
    void finishCall();
    void forgetViews();
    void findEntries();
    void callCommand();
    void prepareCommand();
    void finishCommand();

    Compiled& compiled;
    const Region& region;
    const Program& program;
    const Gateway& gateway;
    const Execution& execution;
    std::span<const void* const> callEntries;
    Places& places;
    const ViewPlan views;
    ErrorHandler errors;
    asmjit::CodeHolder code;
    x86::Assembler a;

    int at = 0; // The position of `current`.
    Instruction current;
    std::vector<asmjit::Label> labels;
    std::vector<std::pair<int, std::function<void()>>> deferred;
    std::vector<asmjit::Label> passLabels; // For each loop, where a pass starts, after the checks on the way in.
    asmjit::Label callEntry, stop, runSlowly, extraDataFinder;
};

} // namespace scurry::native
