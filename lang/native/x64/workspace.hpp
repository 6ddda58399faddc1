// The data that native code works on, and the registers that it keeps them in.
//
// Native code uses the fibre's stack exactly as the interpreter does, and the processor's stack holds nothing but
// return addresses. So it can stop at any instruction: it writes its registers to their slots and drops those
// addresses, and the interpreter goes on from there. Waits, interrupts and deep recursion all leave that way.
#pragma once

#include "lang/native/places.hpp"
#include "lang/native/views.hpp"
#include "lang/vm/execution.hpp"

#include <asmjit/x86.h>

namespace scurry::native {

namespace x86 = asmjit::x86;

// rax and rdx are for the work inside one instruction.
constexpr x86::Gpq slotBase = x86::rbx;
constexpr x86::Gpq workspaceBase = x86::r12;
constexpr x86::Gpq stackTop = x86::r13;
constexpr x86::Gpd slotRegisters[] = {x86::ecx,  x86::esi,  x86::edi, x86::r8d,  x86::r9d,
                                      x86::r10d, x86::r11d, x86::ebp, x86::r14d, x86::r15d};
constexpr int registerCount = std::size(slotRegisters);
constexpr int firstPreserved = 7;

struct Compiled {
    Region region;
    const std::byte* code = nullptr;
    const std::byte* callEntry = nullptr; // Null unless the region starts its script.
    std::vector<std::uint32_t> offsets;   // For each instruction.
};

struct Workspace {
    static constexpr int viewCount = ViewPlan::viewCount;

    // Arrays and storage that were looked up lately. A command that may move them sets these sizes to 0.
    alignas(16) std::uint32_t viewLength[viewCount];
    std::uint32_t placeWidth[Places::count];

    // Such a command sets these to -1, which no handle is once it has been widened without its sign.
    std::int64_t recordHandle[ViewPlan::recordViewCount];

    const void* record[ViewPlan::recordViewCount];
    Value viewHandle[viewCount];
    const Arrays::Entry* firstEntry;
    std::uint32_t entryOffsetMask;
    Value* viewValues[viewCount];
    Execution* execution;
    const Value* stackLimit;
    const std::atomic<bool>* interrupt;
    const std::string* strings;
    std::uint32_t placeHeight[Places::count];
    const void* placeFirst[Places::count];
    Value placeZero[Places::count];
    Value placeBlank[Places::count];
    Value placeLayer[Places::count];

    const Places* places;
    Value* slots;
    Value* top;
    const std::vector<Arrays::Entry>* arrays;
    std::int64_t* arrayValues;      // How many there are in all.
    const void* const* callEntries; // For each script.

    void* processorStack;      // As it was on entry.
    const Compiled* stoppedIn; // Whose registers `held` has, or null if they are in their slots.
    Value held[registerCount];
    Value arguments[limits::arguments]; // Of a call by id.

    void forgetViews();
    void forgetViewsIfMoved();
    void findStorage(int place, Value layer);

    // Copy between `held` and the slots.
    void writeBack(const Region& region, int position);
    void readAhead(const Region& region, int position);
};

// workspaceBase points this far in, so that an offset of one byte reaches the first 256, where the busiest members are.
constexpr int workspaceBias = 128;

inline x86::Mem field(std::size_t offset, std::uint32_t size = 8) {
    return x86::ptr(workspaceBase, static_cast<std::int32_t>(offset) - workspaceBias, size);
}

// What native code calls for the cases that it does not handle.

// Runs one instruction of `stoppedIn` on the registers in `held`. It cannot pause.
void runSlowly(Workspace* workspace, int position) noexcept;

// Reads or writes an element, and remembers its array in one of the workspace's views unless that is -1.
Value accessElementSlowly(Workspace* workspace, int position, int view) noexcept;

// Runs a command that has a shortcut, and remembers its storage in one of the workspace's places.
Value runShortcutSlowly(Workspace* workspace, int position, int place) noexcept;

struct Callee {
    std::int64_t entry;
    const void* code;
};

// Gives a script the first `count` of Workspace::arguments, and zeros for the rest.
Callee passArguments(Workspace* workspace, int count, int script) noexcept;

} // namespace scurry::native
