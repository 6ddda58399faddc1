// The data that native code works on, and the functions that it calls for what it does not do itself.
//
// Native code uses the fibre's stack exactly as the interpreter does, and the processor's stack holds nothing that an
// exit cannot put into a slot. So it can stop at any instruction: it writes back its variables and drops its frames,
// and the interpreter goes on from there. Waits, interrupts, deep recursion and failed guards all leave that way.
#pragma once

#include "lang/native/assumptions.hpp"
#include "lang/vm/execution.hpp"
#include "lang/vm/places.hpp"

namespace scurry::native {

// Where native code keeps a value.
struct Location {
    enum class Kind : std::uint8_t { Nowhere, Constant, Register, Frame };

    bool operator==(const Location&) const = default;

    Kind kind = Kind::Nowhere;
    int number = 0; // The value, the register, or which eight bytes of the frame.
};

struct Exit {
    using Variables = std::vector<std::pair<Slot, Location>>;

    int position = 0;
    bool goesOn = false; // Native code may run the instruction there, if it has some for it.
    Assumption failed = Assumption::None;
    int failedAt = 0;
    const Variables* variables = nullptr; // Those that are not in their slots.
};

// The addresses to call.
struct ScriptCode {
    // For each script, or Gateway::lacksCode. It is given the script's index, and its arguments are in their slots.
    std::vector<const void*> direct;

    // For each id, or null. It is given the number of arguments and the first, and the rest are in the workspace.
    std::vector<const void*> byId;
};

struct Workspace {
    // An array's entry is at `firstEntry` plus eight times this, masked.
    static constexpr int entrySpacing = sizeof(Arrays::Entry) / 8;

    struct Found {
        Items items;
        Value layer;
    };

    const Arrays::Entry* firstEntry;
    std::uint32_t entryMask;
    std::uint32_t foundPlaces; // A bit for each of `found` that still holds.
    Execution* execution;
    const Value* stackEnd;
    const std::byte* processorStackEnd;
    const std::atomic<bool>* interrupt;
    const std::string* strings;
    const std::vector<Arrays::Entry>* entries;
    std::int64_t* arrayValues; // How many there are in all.
    Found found[Places::count];

    const Places* places;
    Value* slots;
    Value* top;
    void* processorStack;               // As it was on entry.
    Value held[16];                     // The registers, at an exit.
    Value arguments[limits::arguments]; // Of a call by id.

    void prepare(Execution& running);
};

void writeBack(Workspace* workspace, const Exit* exit, const std::int64_t* frame) noexcept;
void findStorage(Workspace* workspace, int place, Value layer) noexcept;

// Runs one instruction, which cannot pause, on the slots. Returns its first operand.
Value runSlowly(Execution* execution, int position) noexcept;

} // namespace scurry::native
