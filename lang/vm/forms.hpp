// The forms of instructions that the interpreter has handlers for. Reading and writing slots is most of what a handler
// does, so the common instructions have forms that do less of it.
#pragma once

#include "lang/vm/opcodes.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace scurry {

enum class Variant : std::uint8_t {
    Plain,
    Backward, // A jump that closes a loop. Only these poll for an interrupt.
    Noting,   // A division that leaves a hint for an accelerator.

    // A Command by its shortcut, in the order of Shortcut::Kind.
    ReadCell,
    WriteCell,
    ReadField,
    WriteFields,
    ReadExtra,
    WriteExtra,
};

struct Form {
    // `how` has a letter for each operand from a on:
    //   .  as opcodes.hpp says
    //   k  a constant, whose value is in the step
    //   1  the number 1
    //   L  in a register of the processor: the result of the instruction before, or a result that only the next reads
    constexpr Form(Op op = Op::End, std::string_view how = "", Variant variant = Variant::Plain, bool byHandle = false)
        : op(op), variant(variant), byHandle(byHandle) {
        std::ranges::copy(how, letters);
    }

    constexpr bool hasResult() const { return infoOf(op).operands[0] == 'w'; }
    constexpr bool keepsResult() const { return hasResult() && letters[0] == 'L'; }
    constexpr bool usesLast() const { return std::ranges::count(letters, 'L') > (keepsResult() ? 1 : 0); }
    constexpr bool isShortcut() const { return variant >= Variant::ReadCell; }
    constexpr bool pairsWithTarget() const { return op == Op::Jump || variant == Variant::Backward; }
    bool operator==(const Form&) const = default;

    Op op;
    Variant variant;
    bool byHandle; // The key of its shortcut.
    char letters[4] = {'.', '.', '.', '.'};
};

// Each pair of these has a handler of its own.
inline constexpr auto commonForms = [] {
    using enum Op;
    using enum Variant;
    // clang-format off
    return std::to_array<Form>({
        {Move}, {Move, ".k"},
        {Add}, {Add, "..k"}, {Add, ".L."}, {Add, ".Lk"}, {Add, "L.."}, {Add, "L.k"}, {Add, "LL."}, {Add, "LLk"},
        {Subtract}, {Subtract, ".L."}, {Subtract, "..L"}, {Subtract, "L.."}, {Subtract, "LL."}, {Subtract, "L.L"},
        {Multiply}, {Multiply, ".L."}, {Multiply, ".LL"}, {Multiply, "L.."}, {Multiply, "L.k"}, {Multiply, "LL."},
        {Multiply, "LLk"}, {And}, {And, "L.k"}, {And, ".L."}, {Xor}, {Abs, ".L"}, {Abs, "LL"},
        {DivideBy}, {DivideBy, ".L"}, {DivideBy, "L."}, {DivideBy, "LL"},
        {ModulusBy}, {ModulusBy, ".L"}, {ModulusBy, "L."}, {ModulusBy, "LL"},
        {ReadGlobal}, {ReadGlobal, "..k"}, {ReadGlobal, ".Lk"}, {ReadGlobal, "L.k"}, {ReadGlobal, "LLk"},
        {WriteGlobal}, {WriteGlobal, "L.k"},
        {ReadElement}, {ReadElement, "..L"}, {ReadElement, "..k"}, {ReadElement, ".Lk"}, {ReadElement, "L.."},
        {ReadElement, "L.L"}, {ReadElement, "L.k"}, {WriteElement}, {WriteElement, "L.."}, {WriteElement, "L.k"},
        {ReadCharacter}, {AddCharacter},
        {Jump}, {IfEqual}, {IfEqual, ".k"}, {IfEqual, "L."}, {IfEqual, "Lk"},
        {IfNotEqual}, {IfNotEqual, ".k"}, {IfNotEqual, "L."}, {IfNotEqual, "Lk"},
        {IfLess}, {IfLess, "L."}, {IfLess, ".L"}, {IfLess, ".k"}, {IfLess, "Lk"}, {IfLess, "k."}, {IfLess, "kL"},
        {IfLessOrEqual}, {IfLessOrEqual, "L."}, {IfLessOrEqual, ".L"}, {IfNoBits},
        {Jump, "", Backward}, {IfNotEqual, "", Backward}, {IfLess, "", Backward}, {IfLessOrEqual, "", Backward},
        {IfWithin, "", Backward}, {LoopUp, "...1", Backward}, {LoopUp, ".k.1", Backward},
        {Switch}, {Switch, "L"}, {Call}, {Return}, {Return, "L"},
        {Command}, {Command, "", ReadCell}, {Command, "L", ReadCell}, {Command, "", ReadField},
        {Command, "", ReadField, true}, {Command, "L", ReadField, true}, {Command, "L", ReadExtra, true},
    });
    // clang-format on
}();

// The common forms, and then one for every case that they leave out.
inline constexpr auto forms = [] {
    struct List {
        constexpr const Form& operator[](std::size_t index) const { return all[index]; }
        constexpr void add(Form form) {
            if (std::find(all.begin(), all.begin() + size, form) == all.begin() + size)
                all[size++] = form;
        }

        std::array<Form, UINT8_MAX> all;
        std::size_t size = 0;
    } list;
    for (const Form form : commonForms)
        list.add(form);
    for (std::size_t number = 0; number < std::size(opInfos); ++number) {
        const auto op = static_cast<Op>(number);
        list.add({op});
        if (isJump(op))
            list.add({op, "", Variant::Backward});
        if (op == Op::DivideBy || op == Op::ModulusBy)
            list.add({op, "", Variant::Noting});
    }
    for (int kind = std::to_underlying(Variant::ReadCell); kind <= std::to_underlying(Variant::WriteExtra); ++kind)
        for (const bool byHandle : {false, kind >= std::to_underlying(Variant::ReadField)})
            list.add({Op::Command, "", static_cast<Variant>(kind), byHandle});
    return list;
}();

} // namespace scurry
