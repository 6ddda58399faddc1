// The machine code that all regions share: the ways into and out of native code.
#pragma once

#include "lang/native/x64/code_pages.hpp"
#include "lang/native/x64/registers.hpp"

#include <optional>

namespace scurry::native {

struct Gateway {
    struct Outcome {
        enum class Kind : std::int64_t { Returned, Left, LacksCode };

        union {
            Value result;
            const Exit* exit;
            int script; // That was called.
        };
        Kind kind;
    };

    // Empty if the system does not allow generated code.
    static std::optional<Gateway> build(CodePages& pages);

    Outcome (*enter)(Workspace* workspace, const void* code) = nullptr;

    const void* leave = nullptr;     // To jump to, with the Exit in rax.
    const void* find = nullptr;      // To call, with a place in eax and a layer in edx. It keeps the values' registers.
    const void* lacksCode = nullptr; // Stands in for a script that has no code, whose index is in eax.
};

} // namespace scurry::native
