#include "runtime/app/values.hpp"

#include "lang/text/text.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

std::string showBriefly(Machine& machine, Value value) {
    if (machine.arrays.find(value) != nullptr)
        return "[...]";
    if (value > 0 && (value & handles::kindMask) == handles::literal) {
        try {
            return showString(machine.text(value));
        } catch (const ScriptError&) {
            // It is a number that only looks like a handle.
        }
    }
    return std::to_string(value);
}

} // namespace

std::string showValue(Machine& machine, Value value) {
    constexpr std::size_t most = 10;
    const Array* array = machine.arrays.find(value);
    if (array == nullptr)
        return showBriefly(machine, value);
    std::vector<std::string> shown;
    for (const Value element : std::span(*array).first(std::min(most, array->size())))
        shown.push_back(showBriefly(machine, element));
    if (array->size() > most)
        shown.push_back(fmt::format("... {} in all", array->size()));
    return fmt::format("[{}]", fmt::join(shown, ", "));
}

std::string showString(std::string_view latin1) {
    return fmt::format("{:?}", fromLatin1(latin1));
}

} // namespace scurry
