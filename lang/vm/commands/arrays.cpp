#include "lang/vm/commands/commands.hpp"
#include "lang/vm/shortcut.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr auto resize = [](Machine& machine, Array& array, int length) { machine.resize(array, length); };

// Returns the first value that it removed.
Value erase(Machine& machine, Array& array, std::int64_t first, std::int64_t end) {
    if (first == end)
        return 0;
    if (first < 0 || end < first || end > std::ssize(array))
        throw ScriptError(fmt::format("{} up to {} is not a part of an array of length {}", first, end, array.size()));
    const Value removed = array[first];
    std::shift_left(array.begin() + first, array.end(), end - first);
    machine.resize(array, std::ssize(array) - (end - first));
    return removed;
}

std::int64_t fromStart(const Array& array, int index) {
    return index < 0 ? index + std::ssize(array) : index;
}

} // namespace

void addArrayCommands(Builtins& builtins) {
    builtins.topic("Arrays and extra data");
    builtins.add("create array", {{"length", 0}}, "Returns a new array of zeros.",
                 [](Machine& machine, int length) { return machine.arrays.create(length); });
    builtins.add("array of", {"values"}, "Returns a new array that holds the arguments.",
                 [](Machine& machine, Rest values) {
                     const Value handle = machine.arrays.create(values.size());
                     Array& array = *machine.arrays.find(handle);
                     for (int i = 0; i < values.size(); ++i)
                         array[i] = values[i];
                     return handle;
                 });
    builtins.add("free array", {"array"}, "Destroys an array. Using it afterwards is an error.",
                 [](Machine& machine, int handle) { machine.arrays.free(handle); });
    builtins.add("array is valid", {"array"}, "Returns whether a value is an array that has not been freed.",
                 [](Machine& machine, int handle) { return machine.arrays.find(handle) != nullptr; });

    builtins.addInstruction("array length", {"array"}, "Returns the number of elements.", Op::ArrayLength, "v");
    builtins.add("resize array", {"array", "length"}, "Changes an array's length. New elements are 0.", resize);
    builtins.addInstruction("append array", {"array", "value"}, "Adds an element at the end. Returns the new length.",
                            Op::AddElement, "vv");
    builtins.addInstruction("extra length", {"handle"}, "The standard name of `array length`.", Op::ArrayLength, "v");
    builtins.add("resize extra", {"handle", "length"}, "The standard name of `resize array`.", resize);
    builtins.addInstruction("append extra", {"handle", "value"}, "The standard name of `append array`.", Op::AddElement,
                            "vv");

    builtins.addInstruction("get extra", {"handle", "index"},
                            "Returns handle[index]. Negative indices count from the end.", Op::ReadElement, "vv");
    builtins.addInstruction("set extra", {"handle", "index", "value"}, "Sets handle[index].", Op::WriteElement, "vvv");
    builtins.add("insert extra", {"handle", "index", "value"}, "Inserts a value before an element, or at the end.",
                 [](Machine& machine, Array& array, int index, int value) {
                     const auto position = index == std::ssize(array)
                                               ? index
                                               : static_cast<std::ptrdiff_t>(elementPosition(array, index));
                     machine.resize(array, std::ssize(array) + 1);
                     array.back() = value;
                     std::rotate(array.begin() + position, array.end() - 1, array.end());
                 });
    builtins.add("delete extra", {"handle", "index"}, "Removes an element and returns it.",
                 [](Machine& machine, Array& array, int index) {
                     const auto position = static_cast<std::int64_t>(elementPosition(array, index));
                     return erase(machine, array, position, position + 1);
                 });
    builtins.add("delete extra range", {"handle", "first", "end"},
                 "Removes the elements from `first` up to but not including `end`. Returns the first of them.",
                 [](Machine& machine, Array& array, int first, int end) {
                     return erase(machine, array, fromStart(array, first), fromStart(array, end));
                 });
    builtins.add("find extra", {"handle", "value", "start"}, "Returns the first index that holds a value, or -1.",
                 [](Array& array, int value, int start) {
                     const auto from = std::clamp<std::int64_t>(fromStart(array, start), 0, std::ssize(array));
                     const auto found = std::find(array.begin() + from, array.end(), value);
                     return found == array.end() ? -1 : found - array.begin();
                 });

    builtins.shortcut("resize array", {Shortcut::Kind::Resize});
    builtins.shortcut("resize extra", {Shortcut::Kind::Resize});
    builtins.shortcut("delete extra", {Shortcut::Kind::RemoveElement});

    builtins.topic("Globals");
    builtins.addInstruction("read global", {"id"}, "Returns the global with a number.", Op::ReadGlobal, "v");
    builtins.addInstruction("write global", {"id", "value"}, "Sets the global with a number.", Op::WriteGlobal, "vv");
}

} // namespace scurry
