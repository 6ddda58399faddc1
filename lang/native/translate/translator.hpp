// Spells out each instruction of a region as operations of a graph. Only the usual case is spelt out: what fails a
// check is left to the interpreter, or to one of its functions.
#pragma once

#include "lang/native/graph/builder.hpp"
#include "lang/native/workspace.hpp"

namespace scurry::native {

constexpr int valueBytes = sizeof(Value);

class Translator : Builder {
public:
    // `execution` shows where its members are.
    Translator(const Region& region, const Assumptions& assumptions, const Execution& execution,
               const ScriptCode& scriptCode, Places& places);

    Graph translate();

private:
    // translator.cpp
    static Test testOf(Op op);
    void instruction();
    Id calculate(Op op, Id left, Id right);
    Id divide(bool givesQuotient, Id value, Id divisor);
    Id power(Id base, Id exponent);
    Address field(std::size_t offset) { return {base(Base::Workspace), static_cast<int>(offset)}; }
    void transfer(Address address, int area, bool reads, Slot slot);

    // jumps.cpp
    void conditionalJump();
    std::optional<Range> jumpingRange(const Instruction& jump, Slot slot) const;
    bool jumpByRange();
    void jumpTable();
    bool lookUpCases(Id index, std::span<const int> targets);
    int endOfPlainWork(int first, int end) const;
    void jumpOrSelect(Condition condition, int target);

    // arrays.cpp
    void accessGlobal();
    Address findArray(Id handle, Assumption assumption);
    Id bytesOf(Address array);
    Id lengthOf(Address array);
    void accessElement(Address array, Slot index, bool reads, Slot slot);
    void accessArray();
    void shorten(bool removesLast);
    void addElement(Address array, Id room);

    // strings.cpp
    void accessString();
    void addCharacter(Address string, Id first, Id length);

    // shortcuts.cpp
    struct Place {
        Id first, width, height, zero, blank, positions, room;
        Id units[2];
    };
    Place findPlace(int place, Id layer);
    void takeShortcut();
    void accessCell(const Shortcut& shortcut, const Place& grid, Id layer);
    Address findRecord(const Storage& storage, const Place& records, Id key);
    Address followLink(const Storage& storage, const Place& records, Id key);
    Id valueToWrite(const Shortcut& shortcut, Slot slot);

    // formulas.cpp
    class Spelling;
    void followFormula(const Shortcut& shortcut);

    // calls.cpp
    Id call(const void* function, Id first, Id second, Id third = none);
    std::vector<Id> readAll(std::span<const Slot> slots);
    void callScript();
    void callById();
    void pushCall();
    void finishCall(Id code, Id first, Id second = none);
    Address executionMember(const void* member);
    void callInterpreter();
    void forgetStorage();

    const Region& region;
    const Program& program;
    const Execution& execution;
    const ScriptCode& scriptCode;
    Places& places;
    int at = 0; // The position of `current`.
    Instruction current;
};

} // namespace scurry::native
