// Taking plain text apart. The views are of the text that was given.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace scurry {

// There is always one more piece than there are separators.
inline std::vector<std::string_view> splitAt(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1)
        pieces.push_back(text.substr(start, text.find(separator, start) - start));
    return pieces;
}

// Without any of those characters at either end.
inline std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t") {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

// Nothing unless all of the text is one number that fits the type.
template <class Number>
std::optional<Number> wholeNumber(std::string_view text, int base = 10) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace scurry
