#include "runtime/game/recording/words.hpp"

#include "lang/text/text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace scurry {
namespace {

// Its length, or 0 if there is none. Pasted text often has spaces that do not break.
std::size_t blankStarting(std::string_view text) {
    if (text.starts_with("\xc2\xa0"))
        return 2;
    return !text.empty() && (text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r')) ? 1 : 0;
}

} // namespace

std::string quotedBytes(std::string_view bytes) {
    constexpr int lastControl = 0xa0; // With the space that does not break, which editors tend to replace.
    std::string latin1 = "\"";
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        if (byte == '"' || byte == '\\')
            latin1 += '\\';
        if (code < ' ' || (code > '~' && code <= lastControl))
            latin1 += fmt::format("\\x{:02x}", code);
        else
            latin1 += byte;
    }
    return fromLatin1(latin1 + '"');
}

std::string_view Words::next() {
    start = end;
    while (const std::size_t blank = blankStarting(line.substr(start)))
        start += blank;
    if (!line.substr(start).starts_with('"')) {
        end = start;
        while (end < line.size() && line[end] != '#' && blankStarting(line.substr(end)) == 0)
            ++end;
        return last();
    }
    end = start + 1;
    while (end < line.size() && line[end] != '"')
        end += line[end] == '\\' ? 2 : 1;
    end = std::min(end + 1, line.size());
    return last();
}

std::int64_t Words::number(std::string_view meaning, std::int64_t lowest, std::int64_t highest) {
    const std::optional<std::int64_t> value = wholeNumber<std::int64_t>(next());
    if (!value || *value < lowest || *value > highest)
        expected(fmt::format("{} from {} to {}", meaning, lowest, highest));
    return *value;
}

std::string Words::quoted() {
    if (!next().starts_with('"'))
        expected("text in double quotes");
    const std::string latin1 = toLatin1(last().substr(1));
    if (std::ranges::count(latin1, '?') != std::ranges::count(last(), '?'))
        throw BadWord("this text has a character that Latin-1 lacks");
    std::string bytes;
    for (std::string_view rest = latin1; !rest.empty();) {
        if (rest == "\"")
            return bytes;
        std::size_t length = rest.starts_with("\\\"") || rest.starts_with("\\\\") ? 2 : 1;
        auto byte = static_cast<unsigned char>(rest[length - 1]);
        if (length == 1 && byte == '\\') {
            length = 4;
            if (rest.size() < length || rest[1] != 'x' ||
                std::from_chars(&rest[2], rest.data() + length, byte, 16).ptr != rest.data() + length)
                throw BadWord(R"(a backslash must start \\, \" or a code such as \x0a)");
        }
        bytes += static_cast<char>(byte);
        rest.remove_prefix(length);
    }
    throw BadWord("this text has no closing quote");
}

void Words::finish() {
    if (!next().empty())
        expected("the end of the line");
}

void Words::expected(std::string_view what) const {
    throw BadWord(last().empty() ? fmt::format("expected {}", what)
                                 : fmt::format("expected {}, not '{:.40}'", what, last()));
}

} // namespace scurry
