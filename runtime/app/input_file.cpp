#include "runtime/app/input_file.hpp"

#include "lang/text/text.hpp"
#include "lang/vm/standard.hpp"
#include "runtime/world/input/keys.hpp"

#include <charconv>
#include <sstream>

#include <fmt/format.h>

namespace scurry {
namespace {

// "left" and "key:left" are keys, "joy:a" is a pad button and "usekey" a control.
std::optional<int> keyNamed(const std::string& word) {
    const std::string name = nameKey(word);
    const bool isComplete = name.starts_with("key:") || name.starts_with("joy:") || name.ends_with("key");
    const std::optional<int> code = standardConstant(isComplete ? name : "key:" + name);
    return code && *code != key::Any && !keyName(*code).empty() ? code : std::nullopt;
}

std::optional<std::int64_t> tickNumber(std::string_view word) {
    std::int64_t tick = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), tick);
    return error == std::errc() && end == word.data() + word.size() && tick >= 0 ? std::optional(tick) : std::nullopt;
}

} // namespace

std::vector<InputLine> parseInputFile(const std::string& name, std::string_view text,
                                      std::vector<Diagnostic>& diagnostics) {
    constexpr std::size_t mostErrors = 20;
    std::vector<InputLine> lines;
    std::istringstream file{std::string(text)};
    int lineNumber = 0;
    for (std::string line; std::getline(file, line) && diagnostics.size() < mostErrors;) {
        ++lineNumber;
        std::istringstream words(line.substr(0, line.find('#')));
        std::string word;
        const auto complain = [&](std::string message) {
            const auto end = words.eof() ? std::ssize(words.str()) : static_cast<std::ptrdiff_t>(words.tellg());
            const int length = static_cast<int>(word.size());
            const Place place{name, lineNumber, static_cast<int>(end) - length + 1, length, line};
            diagnostics.push_back({Severity::Error, place, std::move(message)});
        };
        if (!(words >> word))
            continue;

        const std::optional<std::int64_t> tick = tickNumber(word);
        if (!tick)
            complain(fmt::format("a line must start with the number of a tick, not '{}'", word));
        else if (!lines.empty() && *tick < lines.back().tick)
            complain(fmt::format("tick {} comes after tick {}: the lines must be in order", *tick, lines.back().tick));
        lines.push_back({tick.value_or(0)});
        while (words >> word && diagnostics.size() < mostErrors) {
            if (const std::optional<int> code = keyNamed(word))
                lines.back().keys.push_back(*code);
            else
                complain(fmt::format("there is no key '{}': keys are named as the key: constants are, without spaces",
                                     word));
        }
    }
    return lines;
}

} // namespace scurry
