#include "lang/vm/standard.hpp"

#include "lang/text/text.hpp"

#include <charconv>
#include <unordered_map>

namespace scurry {
namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        parts.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
    }
    return parts;
}

} // namespace

std::vector<std::optional<Value>> StandardCommand::defaults() const {
    std::vector<std::optional<Value>> values;
    for (const std::string_view word : split(variadic() ? "" : parameters, ' ')) {
        values.emplace_back();
        if (word != "_")
            std::from_chars(word.data(), word.data() + word.size(), values.back().emplace());
    }
    return values;
}

std::vector<std::string_view> namesOf(const StandardCommand& command) {
    return split(command.names, '|');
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
