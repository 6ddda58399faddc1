// What scripts keep between ticks apart from their fibres: the part of a machine that goes into a saved game.
#pragma once

#include "lang/vm/value.hpp"

#include <map>
#include <string>

namespace scurry {

// It names nothing by its position in the program, so it still fits after the scripts are edited.
struct SavedMemory {
    std::map<int, Value> numberedGlobals;      // Those that are not 0.
    std::map<std::string, Value> namedGlobals; // By the key of the name.
    std::map<int, std::string> strings;        // Those that are not empty. Latin-1.
    std::map<Value, Array> arrays;             // By handle.
    std::vector<Value> freedArrays;            // The last handle of each vacant array, so that it stays stale.

    bool operator==(const SavedMemory&) const = default;
};

} // namespace scurry
