#pragma once

#include "lang/native/workspace.hpp"

#include <asmjit/x86.h>

namespace scurry::native {

namespace x86 = asmjit::x86;

// Within one operation, rax is for an address and rdx for a value.
constexpr x86::Gpq slotBase = x86::rbx;
constexpr x86::Gpq workspaceBase = x86::r12;
constexpr x86::Gpq stackTop = x86::r13;
constexpr x86::Gpq valueRegisters[] = {x86::rcx, x86::rsi, x86::rdi, x86::r8,  x86::r9,
                                       x86::r10, x86::r11, x86::rbp, x86::r14, x86::r15};
constexpr int registerCount = std::size(valueRegisters);
constexpr int firstPreserved = 7;

inline x86::Mem field(std::size_t offset, std::uint32_t size = 8) {
    return x86::ptr(workspaceBase, static_cast<std::int32_t>(offset), size);
}

} // namespace scurry::native
