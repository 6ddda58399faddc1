#include "lang/editor/positions.hpp"

#include "lang/text/files.hpp"

#include <charconv>

#include <fmt/format.h>

namespace scurry::editor {
namespace {

// How many UTF-16 code units the character that starts with this byte takes. 0 if it starts none.
int unitsOf(char byte) {
    return (byte & 0xc0) == 0x80 ? 0 : (byte & 0xf8) == 0xf0 ? 2 : 1;
}

// Without the line's text, each character is taken for one unit.
int unitsInFirst(int characters, std::string_view line) {
    int units = 0;
    for (const char byte : line)
        if (unitsOf(byte) > 0 && characters > 0) {
            units += unitsOf(byte);
            --characters;
        }
    return units + characters;
}

std::string percentEncoded(std::string_view text, std::string_view keptSigns) {
    std::string encoded;
    for (const char c : text) {
        const bool isKept =
            (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || keptSigns.contains(c);
        encoded += isKept ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return encoded;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char code = 0;
        const char* digits = text.data() + i + 1;
        const bool isEscape =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        decoded += isEscape ? static_cast<char>(code) : text[i];
        i += isEscape ? 2 : 0;
    }
    return decoded;
}

} // namespace

int utf16Length(std::string_view utf8) {
    int units = 0;
    for (const char byte : utf8)
        units += unitsOf(byte);
    return units;
}

std::size_t offsetIn(std::string_view text, Position position) {
    std::size_t at = 0;
    for (int line = 0; line < position.line && at < text.size(); ++at)
        line += text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n")) ? 1 : 0;
    for (int left = position.character; at < text.size() && text[at] != '\n' && text[at] != '\r'; ++at)
        if (left -= unitsOf(text[at]); left < 0)
            break;
    return at;
}

Location locationOf(const Place& place) {
    const int line = std::max(place.line - 1, 0);
    if (place.column == 0)
        return {place.file, {{line, 0}, {line, utf16Length(place.lineText)}}};
    return {place.file,
            {{line, unitsInFirst(place.column - 1, place.lineText)},
             {line, unitsInFirst(place.column - 1 + place.length, place.lineText)}}};
}

Position Locator::positionOf(std::uint32_t offset) {
    const Sources::File& file = sources.fileAt(offset);
    const int line = sources.lineAt(offset) - 1;
    if (const std::uint32_t start = file.offset + file.lineStarts[line]; lastOffset < start || lastOffset > offset) {
        lastOffset = start;
        lastCharacter = 0;
    }
    lastCharacter += utf16Length(sources.text({lastOffset, offset - lastOffset}));
    lastOffset = offset;
    return {line, lastCharacter};
}

Location Locator::operator()(Span span) {
    const auto length = static_cast<std::uint32_t>(sources.text(span).size());
    return {sources.fileAt(span.offset).name, {positionOf(span.offset), positionOf(span.offset + length)}};
}

std::string pathOfUri(std::string_view uri) {
    for (const std::string_view start : {"file:///", "file://localhost/", "file:/"})
        if (uri.starts_with(start) && !uri.substr(start.size()).starts_with('/'))
            return FolderFiles("/").displayName(percentDecoded(uri.substr(start.size())));
    return "/dev/null/buffers/" + percentEncoded(uri, "-");
}

std::string uriOfPath(std::string_view path) {
    return "file://" + percentEncoded(path, "/-._~");
}

} // namespace scurry::editor
