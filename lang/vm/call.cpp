#include "lang/vm/call.hpp"

#include "lang/vm/execution.hpp"

#include <fmt/format.h>

namespace scurry {

Value Call::callingScript(int depth) const {
    const auto& execution = static_cast<const Execution&>(*this);
    const auto index = static_cast<std::size_t>(depth);
    const std::vector<Origin> chain = execution.callChain(position, index + 1);
    if (index >= chain.size())
        return 0;
    const Script* script = &execution.program.scripts[chain[index].script];
    while (script->parent >= 0)
        script = &execution.program.scripts[script->parent];
    return script->id;
}

void throwOutOfRange(Value value, Value lowest, Value highest) {
    throw ScriptError(highest == INT32_MAX ? fmt::format("{} is less than {}", value, lowest)
                                           : fmt::format("{} is outside the range {} to {}", value, lowest, highest));
}

std::vector<Value> Rest::values() const {
    std::vector<Value> all(count);
    for (int i = 0; i < count; ++i)
        all[i] = (*this)[i];
    return all;
}

void StringSlot::throwTooLong() {
    throw ScriptError(fmt::format("a string can hold at most {} characters", limits::stringLength));
}

} // namespace scurry
