// Jumps, and what can be done in place of them.
#include "lang/native/translate/translator.hpp"
#include "lang/vm/arithmetic.hpp"

namespace scurry::native {

void Translator::conditionalJump() {
    if (current.op == Op::LoopUp || current.op == Op::LoopDown)
        write(current.a, add(read(current.a), current.d));
    const Id left = read(current.a);
    const Id right = read(current.b);
    if (jumpByRange())
        return;
    if ((current.op == Op::IfEqual || current.op == Op::IfNotEqual) && constantOf(right) == 0) {
        const auto [test, one, other] = conditionOf(left);
        return jumpOrSelect({current.op == Op::IfEqual ? opposite(test) : test, one, other}, current.c);
    }
    if (current.op != Op::IfWithin)
        return jumpOrSelect({testOf(current.op), left, right}, current.c);

    // Complementing both reverses their order. A step of 0 never passes the limit.
    const Id step = read(current.d);
    const Id flip = select({Test::Less, step, constant(0)}, constant(-1), constant(0));
    const Id last = select({Test::Equal, step, constant(0)}, constant(INT32_MAX), binary(Kind::Xor, right, flip));
    jumpIf({Test::LessOrEqual, binary(Kind::Xor, left, flip), last}, current.c);
}

// The values for which an instruction jumps, if it compares a slot with a constant.
std::optional<Range> Translator::jumpingRange(const Instruction& jump, Slot slot) const {
    const Slot other = jump.a == slot ? jump.b : jump.a;
    if ((jump.op != Op::IfLess && jump.op != Op::IfLessOrEqual) || (jump.a != slot && jump.b != slot) ||
        !Program::isConstant(other))
        return std::nullopt;
    const std::int64_t bound = program.constant(other);
    const int gap = jump.op == Op::IfLess ? 1 : 0;
    return jump.a == slot ? Range{INT32_MIN, bound - gap} : Range{bound + gap, INT32_MAX};
}

// Makes one test of two, as in `x < 0 || x > 312`. Returns false if this instruction and the next are not such a pair.
bool Translator::jumpByRange() {
    if (!region.contains(at + 1) || isJumpedTo(at + 1))
        return false;
    const Instruction& next = program.code[at + 1];
    const Slot slot = Program::isConstant(current.a) ? current.b : current.a;
    const std::optional<Range> first = jumpingRange(current, slot);
    const std::optional<Range> second = jumpingRange(next, slot);
    const bool bothLeave = current.c == next.c;
    if (!first || !second || next.c <= at + 1 || (!bothLeave && current.c != at + 2))
        return false;
    const auto others = [](Range range) {
        return range.lowest == INT32_MIN ? Range{range.highest + 1, INT32_MAX} : Range{INT32_MIN, range.lowest - 1};
    };
    const Range one = others(*first);
    const Range other = bothLeave ? others(*second) : *second;
    const Range inside{std::max(one.lowest, other.lowest), std::min(one.highest, other.highest)};
    if (inside.lowest > inside.highest)
        return false;
    const Id distance = binary(Kind::Subtract, read(slot), constant(static_cast<Value>(inside.lowest)));
    ++at;
    jumpOrSelect({bothLeave ? Test::Above : Test::BelowOrEqual, distance,
                  constant(static_cast<Value>(inside.highest - inside.lowest))},
                 next.c);
    return true;
}

void Translator::jumpTable() {
    const auto targets = program.list(current.b);
    const Id index = binary(Kind::Subtract, read(current.a), constant(current.c));
    const Condition isOutside{Test::AboveOrEqual, index, constant(static_cast<Value>(targets.size()))};
    jumpIf(isOutside, at + 1);
    if (decide(isOutside) != true && !lookUpCases(index, targets))
        jumpByTable(index, targets);
}

// Reads from tables what the cases of a `switch` would do, if they only set and add constants, as in a step in one of
// four directions. Returns false if they do more.
bool Translator::lookUpCases(Id index, std::span<const int> targets) {
    constexpr std::size_t mostSlots = 4;
    constexpr int longestCase = 2 * mostSlots;
    struct Effects {
        std::vector<Value> kept; // For each case, the bits of the old value that stay: all or none.
        std::vector<Value> added;
    };
    std::map<Slot, Effects> effects;
    std::optional<int> joined;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        int position = targets[i];
        for (int steps = 0; steps < longestCase && position != joined && region.contains(position); ++steps) {
            const auto [op, a, b, c, d] = program.code[position];
            if (op == Op::Jump && c > position) {
                position = c;
                break;
            }
            const bool sets = op == Op::Move && Program::isConstant(b);
            if (!sets && ((op != Op::Add && op != Op::Subtract) || a != b || !Program::isConstant(c)))
                break;
            auto& [kept, added] =
                effects.try_emplace(a, std::vector<Value>(targets.size(), -1), std::vector<Value>(targets.size()))
                    .first->second;
            kept[i] = sets ? 0 : kept[i];
            added[i] = sets ? program.constant(b) : compute(op, added[i], program.constant(c));
            ++position;
        }
        if (position <= at || position != joined.value_or(position) || effects.size() > mostSlots)
            return false;
        joined = position;
    }
    for (auto& [slot, effect] : effects) {
        const Id old = binary(Kind::And, read(slot), lookUp(std::move(effect.kept), index));
        write(slot, binary(Kind::Add, old, lookUp(std::move(effect.added), index)));
    }
    jump(joined.value_or(at + 1));
    return true;
}

// The position after the instructions from `first` that only work out variables, and that nothing jumps to.
int Translator::endOfPlainWork(int first, int end) const {
    int position = first;
    for (; position < end && region.contains(position) && !isJumpedTo(position); ++position) {
        const Instruction& work = program.code[position];
        const bool isPlain = work.op == Op::Move || work.op == Op::Add || work.op == Op::Subtract ||
                             work.op == Op::And || work.op == Op::Or || work.op == Op::Xor;
        if (!isPlain || region.variableOf(work.a) < 0)
            break;
    }
    return position;
}

// Does both sides of a short `if` and selects the results, which costs less than a jump even when that is foreseen.
void Translator::jumpOrSelect(Condition condition, int target) {
    constexpr int longest = 2; // Of both sides together.
    const auto jumpsFrom = [&](int position) {
        const bool jumps = region.contains(position) && !isJumpedTo(position) && program.code[position].op == Op::Jump;
        return jumps ? program.code[position].c : -1;
    };
    const int first = at + 1;
    const int endOfFirst = endOfPlainWork(first, std::min(target, first + longest));
    const int joined = endOfFirst == target - 1 ? jumpsFrom(endOfFirst) : target;
    const int end = endOfPlainWork(target, std::min(joined, target + longest - (endOfFirst - first)));
    const bool isShort = endOfFirst == target ||
                         (endOfFirst == target - 1 && joined > target && (end == joined || jumpsFrom(end) == joined));
    if (target <= first || !isShort || decide(condition))
        return jumpIf(condition, target);

    struct Choice {
        Id before;
        Id otherwise;
    };
    std::map<Slot, Choice> choices;
    const auto work = [&](int from, int to) {
        for (at = from; at < to; ++at) {
            current = program.code[at];
            choices.try_emplace(current.a, read(current.a), read(current.a));
            instruction();
        }
    };
    work(first, endOfFirst);
    for (auto& [slot, choice] : choices) {
        choice.otherwise = read(slot);
        write(slot, choice.before);
    }
    work(target, end);
    for (const auto& [slot, choice] : choices)
        write(slot, select(condition, read(slot), choice.otherwise));
    at = end - 1;
}

} // namespace scurry::native
