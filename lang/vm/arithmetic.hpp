// What HamsterSpeak's operators compute, for the constant folder and the machine alike.
#pragma once

#include "lang/vm/opcodes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>

namespace scurry {

constexpr bool isArithmetic(Op op) {
    return op >= Op::Add && op <= Op::Sqrt;
}

// Why the operation has no result, or null if it has one. Operations on one value ignore `right`.
constexpr const char* arithmeticFault(Op op, Value left, Value right) {
    if ((op == Op::Divide || op == Op::Modulus) && right == 0)
        return "division by zero";
    if (op == Op::Power && left == 0 && right < 0)
        return "division by zero: 0 to a negative power";
    if (op == Op::Sqrt && left < 0)
        return "square root of a negative number";
    return nullptr;
}

inline Value power(Value base, Value exponent) {
    if (exponent < 0 && base != 1 && base != -1)
        return 0;
    std::uint32_t result = 1;
    auto square = static_cast<std::uint32_t>(base);
    for (auto bits = static_cast<std::uint32_t>(exponent); bits != 0; bits >>= 1, square *= square)
        result *= (bits & 1) != 0 ? square : 1;
    return static_cast<Value>(result);
}

// Results wrap to 32 bits. The operation must have no fault.
[[gnu::always_inline]] inline Value compute(Op op, Value left, Value right) {
    const auto l = static_cast<std::uint32_t>(left);
    const auto r = static_cast<std::uint32_t>(right);
    switch (op) {
    case Op::Add: return static_cast<Value>(l + r);
    case Op::Subtract: return static_cast<Value>(l - r);
    case Op::Multiply: return static_cast<Value>(l * r);
    case Op::Divide: return right == -1 ? static_cast<Value>(0 - l) : left / right;
    case Op::Modulus: return right == -1 ? 0 : left % right;
    case Op::Power: return power(left, right);
    case Op::And: return left & right;
    case Op::Or: return left | right;
    case Op::Xor: return left ^ right;
    case Op::Equal: return static_cast<Value>(left == right);
    case Op::NotEqual: return static_cast<Value>(left != right);
    case Op::Less: return static_cast<Value>(left < right);
    case Op::LessOrEqual: return static_cast<Value>(left <= right);
    case Op::Min: return std::min(left, right);
    case Op::Max: return std::max(left, right);
    case Op::Abs: return static_cast<Value>(left < 0 ? 0 - l : l);
    case Op::Sign: return static_cast<Value>(left > 0) - static_cast<Value>(left < 0);
    case Op::DirectionX: return static_cast<Value>(left == 1) - static_cast<Value>(left == 3);
    case Op::DirectionY: return static_cast<Value>(left == 2) - static_cast<Value>(left == 0);
    // No integer's root lies halfway between two others, so adding a half rounds to the nearest.
    case Op::Sqrt: return static_cast<Value>(std::sqrt(left) + 0.5); // NOLINT(bugprone-incorrect-roundings)
    default: return 0;
    }
}

// Whether a conditional jump is taken.
[[gnu::always_inline]] inline bool holds(Op jump, Value left, Value right) {
    switch (jump) {
    case Op::IfEqual: return left == right;
    case Op::IfNotEqual: return left != right;
    case Op::IfLess: return left < right;
    case Op::IfLessOrEqual:
    case Op::LoopUp: return left <= right;
    case Op::LoopDown: return left >= right;
    case Op::IfAnyBits: return (left & right) != 0;
    case Op::IfNoBits: return (left & right) == 0;
    default: return true;
    }
}

// Division by a constant above 1 as a multiplication, after Granlund and Montgomery.
struct Reciprocal {
    static Reciprocal of(Value divisor) {
        // The smallest multiplier whose error, times the largest value, stays below one part in the divisor.
        for (int shift = 31;; ++shift) {
            const std::int64_t scale = std::int64_t{1} << shift;
            const std::int64_t multiplier = scale / divisor + 1;
            if (multiplier * divisor - scale <= scale >> 31)
                return {multiplier, shift};
        }
    }

    Value divide(Value value) const { return static_cast<Value>((value * multiplier) >> shift) - (value >> 31); }

    std::int64_t multiplier;
    int shift;
};

inline void setCharacter(std::string& text, Value position, Value code) {
    const std::size_t index = static_cast<std::uint32_t>(position) - 1U;
    if (index < text.size() && code >= 0 && code <= 255)
        text[index] = static_cast<char>(code);
}

inline Value characterAt(std::string_view text, Value position) {
    const std::size_t index = static_cast<std::uint32_t>(position) - 1U;
    return index < text.size() ? static_cast<unsigned char>(text[index]) : 0;
}

} // namespace scurry
