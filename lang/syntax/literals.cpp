#include "lang/syntax/literals.hpp"

#include "lang/text/text.hpp"

#include <charconv>

namespace scurry {

ParsedNumber parseNumber(std::string_view spelling) {
    const std::string key = nameKey(spelling);
    std::string_view digits = key;
    const bool negative = digits.starts_with('-');
    digits.remove_prefix(negative ? 1 : 0);
    const int base = digits.starts_with("0x") ? 16 : digits.starts_with("0o") ? 8 : digits.starts_with("0b") ? 2 : 10;
    digits.remove_prefix(base == 10 ? 0 : 2);

    std::uint32_t magnitude = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), magnitude, base);
    if (digits.contains('.'))
        return {0, "HamsterSpeak has only whole numbers"};
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size())
        return {0, "this is not a number, and a name cannot start with a digit"};

    // Other bases give a pattern of 32 bits, and the sign applies to what that means.
    std::int64_t value = base == 10 ? std::int64_t{magnitude} : static_cast<std::int32_t>(magnitude);
    value = negative ? -value : value;
    if (error != std::errc() || value < INT32_MIN || value > INT32_MAX)
        return {0, "this number is outside the range -2147483648 to 2147483647"};
    return {static_cast<std::int32_t>(value)};
}

std::string parseString(std::string_view quoted) {
    constexpr std::string_view escapes = "\"'\\nt";
    constexpr std::string_view meanings = "\"'\\\n\t";
    std::string_view rest = quoted.substr(1, quoted.size() - 2);
    std::string text;
    while (!rest.empty()) {
        unsigned char code = 0;
        std::size_t taken = 1;
        if (rest[0] == '\\' && escapes.contains(rest[1])) {
            text += meanings[escapes.find(rest[1])];
            taken = 2;
        } else if (rest.starts_with("\\x") && rest.size() >= 4 &&
                   std::from_chars(rest.data() + 2, rest.data() + 4, code, 16).ptr == rest.data() + 4) {
            text += fromLatin1(std::string(1, static_cast<char>(code)));
            taken = 4;
        } else {
            text += rest[0];
        }
        rest.remove_prefix(taken);
    }
    return text;
}

} // namespace scurry
