#pragma once

#include <cstdint>

namespace scurry {

// The dice of the world's own rules. Scripts have others, so a wandering NPC never changes what `random` gives.
class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t seed) : state(seed) {}

    // From 0 to count - 1, for a positive count.
    int below(int count) {
        // The top bits of Knuth's MMIX generator, which are its good ones.
        state = state * 6'364'136'223'846'793'005U + 1'442'695'040'888'963'407U;
        return static_cast<int>((state >> 32) * static_cast<std::uint32_t>(count) >> 32);
    }

private:
    std::uint64_t state = 1;
};

} // namespace scurry
