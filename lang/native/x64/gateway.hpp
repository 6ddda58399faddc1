// The machine code that all regions share: the ways into and out of native code.
#pragma once

#include "lang/native/x64/code_pages.hpp"
#include "lang/native/x64/workspace.hpp"

#include <optional>

namespace scurry::native {

struct Gateway {
    struct Outcome {
        std::int64_t value;    // A script's result, or the position at which native code stopped.
        std::int64_t returned; // Which of the two.
    };

    // Empty if the system does not allow generated code.
    static std::optional<Gateway> build(CodePages& pages);

    // Runs from an instruction's code, with the registers in Workspace::held.
    Outcome (*enter)(Workspace* workspace, const void* code) = nullptr;

    // These take a position in eax, and the Compiled that holds it in rdx.
    const void* stop = nullptr;      // To jump to.
    const void* runSlowly = nullptr; // To call.

    // Stands in for a script that has no code yet, and stops at its entry, which is in eax.
    const void* notCompiled = nullptr;
};

} // namespace scurry::native
