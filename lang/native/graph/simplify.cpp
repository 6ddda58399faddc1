// Arithmetic, and the range of each result.
#include "lang/native/graph/builder.hpp"
#include "lang/vm/arithmetic.hpp"

namespace scurry::native {
namespace {

// A result that may wrap may be anything.
Range unlessWrapped(std::int64_t lowest, std::int64_t highest) {
    return lowest < INT32_MIN || highest > INT32_MAX ? Range{} : Range{lowest, highest};
}

Range rangeOfResult(Kind kind, Range left, Range right) {
    switch (kind) {
    case Kind::Add: return unlessWrapped(left.lowest + right.lowest, left.highest + right.highest);
    case Kind::Subtract: return unlessWrapped(left.lowest - right.highest, left.highest - right.lowest);
    case Kind::Multiply: {
        const auto [lowest, highest] = std::minmax({left.lowest * right.lowest, left.lowest * right.highest,
                                                    left.highest * right.lowest, left.highest * right.highest});
        return unlessWrapped(lowest, highest);
    }
    case Kind::And:
        if (!left.isNatural() && !right.isNatural())
            return {};
        return {0,
                std::min(left.isNatural() ? left.highest : INT32_MAX, right.isNatural() ? right.highest : INT32_MAX)};
    case Kind::Or:
    case Kind::Xor:
        if (!left.isNatural() || !right.isNatural())
            return {};
        return {0, (std::int64_t{1} << std::bit_width(static_cast<std::uint32_t>(left.highest | right.highest))) - 1};
    default: return left.isNatural() && right.isNatural() ? Range{0, left.highest} : Range{};
    }
}

Op instructionFor(Kind kind) {
    switch (kind) {
    case Kind::Add: return Op::Add;
    case Kind::Subtract: return Op::Subtract;
    case Kind::Multiply: return Op::Multiply;
    case Kind::And: return Op::And;
    case Kind::Or: return Op::Or;
    case Kind::Xor: return Op::Xor;
    case Kind::Divide: return Op::Divide;
    default: return Op::Modulus;
    }
}

std::optional<bool> verdict(bool always, bool never) {
    return always || never ? std::optional(always) : std::nullopt;
}

} // namespace

std::optional<Value> Builder::constantOf(Id id) const {
    const bool isNumber = graph[id].kind == Kind::Constant && graph[id].bytes == sizeof(Value);
    return isNumber ? std::optional(static_cast<Value>(graph[id].number)) : std::nullopt;
}

std::optional<bool> Builder::decide(Condition condition) const {
    if (const Test test = condition.test; static_cast<int>(test) % 2 != 0) {
        const std::optional<bool> known = decide({opposite(test), condition.left, condition.right});
        return known ? std::optional(!*known) : known;
    }
    const auto ofOperand = [&](Id id) {
        const Range range = rangeOf(id);
        constexpr std::int64_t wrap = std::int64_t{1} << 32;
        if (range.isNatural() || (condition.test != Test::Below && condition.test != Test::BelowOrEqual))
            return range;
        return range.highest < 0 ? Range{range.lowest + wrap, range.highest + wrap} : Range{0, wrap - 1};
    };
    if (graph[condition.left].bytes == 8)
        return std::nullopt;
    const Range left = ofOperand(condition.left);
    const Range right = ofOperand(condition.right);
    switch (condition.test) {
    case Test::Equal:
        return verdict(left.lowest == right.highest && left.highest == right.lowest,
                       left.highest < right.lowest || left.lowest > right.highest);
    case Test::Less:
    case Test::Below: return verdict(left.highest < right.lowest, left.lowest >= right.highest);
    case Test::LessOrEqual:
    case Test::BelowOrEqual: return verdict(left.highest <= right.lowest, left.lowest > right.highest);
    default: return std::nullopt;
    }
}

Id Builder::binary(Kind kind, Id left, Id right) {
    const bool commutes = kind != Kind::Subtract && kind != Kind::Divide && kind != Kind::Modulus;
    if (commutes && constantOf(left))
        std::swap(left, right);
    if (const std::optional<Value> fixed = constantOf(right)) {
        const Op op = instructionFor(kind);
        if (const std::optional<Value> other = constantOf(left); other && !arithmeticFault(op, *other, *fixed))
            return constant(compute(op, *other, *fixed));
        if (kind == Kind::Subtract)
            return add(left, compute(op, 0, *fixed));
        if (commutes && *fixed == (kind == Kind::Multiply ? 1 : kind == Kind::And ? -1 : 0))
            return left;
        if (kind == Kind::And && *fixed == 0)
            return right;
    }
    const Range range = rangeOfResult(kind, rangeOf(left), rangeOf(right));
    if (const Node sum = graph[left]; kind == Kind::Add && sum.kind == Kind::Add && isWorthHoisting()) {
        // In `x + a + b`, the sum of a and b may be known before the loop. A constant is better left for an address.
        const auto isSteady = [&](Id id) { return isKnownBeforeLoop(id) && !constantOf(id); };
        if (!isKnownBeforeLoop(sum.in[0]) && isSteady(sum.in[1]) && isSteady(right))
            return share({kind, {sum.in[0], binary(kind, sum.in[1], right)}}, range);
    }
    return share({kind, {left, right}}, range);
}

Id Builder::shiftRight(Id value, int bits) {
    const std::int64_t highest = rangeOf(value).isNatural() ? rangeOf(value).highest : UINT32_MAX;
    return share({Kind::ShiftRight, {value}, bits}, {0, highest >> bits});
}

// With `isNatural`, a guard has made sure that the value is not negative, which makes it half the work.
Id Builder::divideBy(Id value, Value divisor, bool isNatural) {
    const Range range = rangeOf(value);
    if (!isNatural)
        return share({Kind::DivideBy, {value}, divisor}, {range.lowest / divisor, range.highest / divisor});
    if (std::has_single_bit(static_cast<unsigned>(divisor)))
        return shiftRight(value, std::countr_zero(static_cast<unsigned>(divisor)));
    return share({Kind::DivideNaturalBy, {value}, divisor}, {0, range.highest / divisor});
}

Id Builder::modulusBy(Id value, Value divisor, bool isNatural) {
    if (isNatural && std::has_single_bit(static_cast<unsigned>(divisor)))
        return binary(Kind::And, value, constant(divisor - 1));
    const Id multiple = binary(Kind::Multiply, divideBy(value, divisor, isNatural), constant(divisor));
    const Id remainder = share({Kind::Subtract, {value, multiple}});
    graph.nodes[remainder].range = {isNatural ? 0 : 1 - divisor, divisor - 1};
    return remainder;
}

// A divisor that stays the same during a loop is inverted before it, where it may not have been checked yet.
Id Builder::divideNatural(Id value, Id divisor) {
    const Range range{0, std::max<std::int64_t>(rangeOf(value).highest, 0)};
    if (!isWorthInverting(divisor))
        return share({Kind::Divide, {value, divisor}}, range);
    const Id positive = select({Test::Greater, divisor, constant(1)}, divisor, constant(1));
    const Id inverse = share({.kind = Kind::Invert, .in = {positive}, .bytes = 8});
    return share({Kind::DivideByInverse, {value, inverse}}, range);
}

Id Builder::modulusNatural(Id value, Id divisor) {
    return binary(Kind::Subtract, value, binary(Kind::Multiply, divideNatural(value, divisor), divisor));
}

Id Builder::absolute(Id value) {
    const Range range = rangeOf(value);
    if (range.isNatural())
        return value;
    return share({Kind::Abs, {value}}, unlessWrapped(0, std::max(-range.lowest, range.highest)));
}

Id Builder::compare(Condition condition) {
    if (const std::optional<bool> known = decide(condition))
        return constant(*known ? 1 : 0);
    return share({.kind = Kind::Compare, .in = {condition.left, condition.right}, .test = condition.test}, {0, 1});
}

Condition Builder::conditionOf(Id truth) {
    const Node& node = graph[truth];
    return node.kind == Kind::Compare ? Condition{node.test, node.in[0], node.in[1]}
                                      : Condition{Test::NotEqual, truth, constant(0)};
}

Id Builder::select(Condition condition, Id ifSo, Id otherwise) {
    if (const std::optional<bool> known = decide(condition); known || ifSo == otherwise)
        return known == true ? ifSo : otherwise;
    const Range one = rangeOf(ifSo);
    const Range other = rangeOf(otherwise);
    Range range{std::min(one.lowest, other.lowest), std::max(one.highest, other.highest)};
    if (ifSo == condition.left && otherwise == condition.right) {
        if (condition.test == Test::Less)
            range.highest = std::min(one.highest, other.highest);
        if (condition.test == Test::Greater)
            range.lowest = std::max(one.lowest, other.lowest);
    }
    return share(
        {.kind = Kind::Select, .in = {condition.left, condition.right, ifSo, otherwise}, .test = condition.test},
        range);
}

} // namespace scurry::native
