// The variants of instructions that the interpreter has handlers for.
#pragma once

#include "lang/vm/opcodes.hpp"

#include <algorithm>
#include <array>

namespace scurry {

enum class Variant : std::uint8_t {
    Plain,
    Backward, // A jump that closes a loop. Only these poll for an interrupt.

    // That operand is the result of the instruction before, which is still in a register of the processor.
    LastInA,
    LastInB,
    LastInC,
};

struct Form {
    Op op = Op::End;
    Variant variant = Variant::Plain;

    bool operator==(const Form&) const = default;
};

// The plain forms come first, in the order of their opcodes.
inline constexpr auto forms = [] {
    using enum Op;
    using enum Variant;
    // clang-format off
    constexpr Form others[] = {
        {Jump, Backward}, {IfEqual, Backward}, {IfNotEqual, Backward}, {IfLess, Backward}, {IfLessOrEqual, Backward},
        {IfAnyBits, Backward}, {IfNoBits, Backward}, {IfWithin, Backward}, {LoopUp, Backward}, {LoopDown, Backward},
        {Add, LastInB}, {Subtract, LastInB}, {Multiply, LastInB}, {DivideBy, LastInB}, {ModulusBy, LastInB},
        {ReadGlobal, LastInB}, {WriteGlobal, LastInA}, {ReadElement, LastInC}, {IfEqual, LastInA},
        {IfNotEqual, LastInA}, {IfLess, LastInA}, {IfLess, LastInB}, {IfLessOrEqual, LastInA}, {IfLessOrEqual, LastInB},
        {Switch, LastInA}, {Return, LastInA},
    };
    // clang-format on
    std::array<Form, std::size(opInfos) + std::size(others)> all;
    for (std::size_t i = 0; i < std::size(opInfos); ++i)
        all[i].op = static_cast<Op>(i);
    std::ranges::copy(others, all.begin() + std::size(opInfos));
    return all;
}();

// The position in `forms` of a form, or of its plain one if it is not there.
constexpr std::uint8_t indexOf(Form form) {
    const auto* found =
        form.variant == Variant::Plain ? forms.end() : std::find(forms.begin() + std::size(opInfos), forms.end(), form);
    return found == forms.end() ? static_cast<std::uint8_t>(form.op) : static_cast<std::uint8_t>(found - forms.begin());
}

} // namespace scurry
