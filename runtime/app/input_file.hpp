// The files of `scurry run --input`.
#pragma once

#include "lang/text/diagnostic.hpp"

#include <cstdint>

namespace scurry {

// The keys that are held from a tick on.
struct InputLine {
    std::int64_t tick = 0;
    std::vector<int> keys;
};

// Faults are added to `diagnostics`.
std::vector<InputLine> parseInputFile(const std::string& name, std::string_view text,
                                      std::vector<Diagnostic>& diagnostics);

} // namespace scurry
