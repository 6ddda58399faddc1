#include "lang/vm/standard.hpp"

#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"

#include <unordered_map>

namespace scurry {

std::vector<std::optional<Value>> StandardCommand::defaults() const {
    std::vector<std::optional<Value>> values;
    if (!variadic() && !parameters.empty())
        for (const std::string_view word : splitAt(parameters, ' '))
            values.push_back(wholeNumber<Value>(word));
    return values;
}

std::vector<std::string_view> namesOf(const StandardCommand& command) {
    return splitAt(command.names, '|');
}

const StandardCommand* standardCommand(std::string_view name) {
    static const auto byKey = [] {
        std::unordered_map<std::string, const StandardCommand*> table(2 * standardCommands().size());
        for (const StandardCommand& command : standardCommands())
            for (const std::string_view alias : namesOf(command))
                table[nameKey(alias)] = &command;
        return table;
    }();
    const auto found = byKey.find(nameKey(name));
    return found == byKey.end() ? nullptr : found->second;
}

std::optional<Value> standardConstant(std::string_view name) {
    static const auto byKey = [] {
        std::unordered_map<std::string, Value> table(2 * standardConstants().size());
        for (const StandardConstant& constant : standardConstants())
            table[nameKey(constant.name)] = constant.value;
        return table;
    }();
    const auto found = byKey.find(nameKey(name));
    return found == byKey.end() ? std::nullopt : std::optional(found->second);
}

} // namespace scurry
