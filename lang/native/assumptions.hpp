// What native code takes for granted about each instruction. A guard checks it, and leaves for the interpreter if it is
// not so. One that keeps failing is given up, and the code is made again without it.
#pragma once

#include <cstdint>
#include <vector>

namespace scurry::native {

enum class Assumption : std::uint8_t {
    None,         // Never made.
    Passes,       // Its operands pass its checks. Without this, those that fail go to a helper and come back.
    Hoists,       // They would pass before the loop too.
    WholeRange,   // So would every value that its index may have.
    IsArray,      // Its handle is not of extra data.
    SameArray,    // Its handle stays the same during a loop, though it is read from memory that the loop writes.
    NothingMoves, // It does not set Call::movedStorage.
    Natural,      // Its dividend, or its loop's counter, is not negative.
    Brief,        // Its loop has few enough passes to need no interrupt.
    Usual,        // What its formula says is seldom so is not so.
    Counted,      // Its loop's counter stays between its first value and its limit.
};

class Assumptions {
public:
    explicit Assumptions(std::size_t instructionCount) : givenUp(instructionCount, bitOf(Assumption::None)) {}

    bool makes(int position, Assumption assumption) const { return (givenUp[position] & bitOf(assumption)) == 0; }

    // A guard that fails where it stands explains why it failed before the loop, so hoisting gets another chance.
    void giveUp(int position, Assumption assumption) {
        if (assumption == Assumption::IsArray && makes(position, assumption))
            givenUp[position] &= ~bitOf(Assumption::Hoists);
        givenUp[position] |= bitOf(assumption);
    }

    void giveUpAll(int position) { givenUp[position] = UINT16_MAX; }

private:
    static std::uint16_t bitOf(Assumption assumption) { return 1U << static_cast<int>(assumption); }

    std::vector<std::uint16_t> givenUp;
};

} // namespace scurry::native
