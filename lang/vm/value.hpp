// HamsterSpeak's one type, and the limits on what scripts can make of it.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

namespace scurry {

using Value = std::int32_t;

// An index into the machine's registers: the globals, then each script's locals and temporaries. Constants are below 0.
using Slot = std::int32_t;

// The storage of an array, and of the extra data of a slice, NPC, zone or menu item.
using Array = std::vector<Value>;

// What a command throws to fail. Any other std::exception does as well: the command gives 0 and the script goes on.
class ScriptError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// An error in a script's own words, which is reported without naming the command that raised it.
class RaisedError : public ScriptError {
public:
    using ScriptError::ScriptError;
};

namespace limits {
constexpr int numberedGlobals = 50'001;
constexpr int stringSlots = 256;
constexpr int stringLength = 1'000'000;
constexpr int arguments = 32;
constexpr int fibreStack = 4'000'000; // A call takes one value, plus the caller's variables if it saves them.
constexpr int allStacks = 32'000'000;
constexpr int fibres = 100'000;
constexpr int arrays = 1'000'000;
constexpr int arrayLength = 5'000'000;
constexpr int arrayValues = 50'000'000; // In all arrays together.
} // namespace limits

// The top bits of a handle say what it stands for, so that one kind is never taken for another. The values below
// `literal` and above those of `fibre` are the host's.
namespace handles {
constexpr Value serialMask = 0x07ff'ffff;
constexpr Value literal = 0x4800'0000;
constexpr Value array = 0x5000'0000;
constexpr Value fibre = 0x5800'0000;

constexpr bool is(Value kind, Value value) {
    return (value & ~serialMask) == kind;
}
} // namespace handles

} // namespace scurry
