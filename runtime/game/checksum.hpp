// Sums up a game's state between two ticks. The result is the same on every machine, with or without native code and
// optimisation, and whatever the comments and layout of the scripts.
#pragma once

#include "runtime/game/state.hpp"

#include <any>

namespace scurry {

// For summing up one tick after another: it remembers the parts of maps that have not been written to since.
class Checksums {
public:
    std::uint32_t of(const State& state);

private:
    class Sum;

    struct KnownGrid {
        int map = 0;
        const void* cells = nullptr;
        std::any copy; // While it shares the cells, writing to them moves them.
        std::uint32_t checksum = 0;
    };

    std::vector<KnownGrid> grids;
    std::vector<Value> buffer;
};

inline std::uint32_t checksumOf(const State& state) {
    return Checksums().of(state);
}

} // namespace scurry
