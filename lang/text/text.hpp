// Text as people save and type it. Everything else in Scurry handles UTF-8 with LF line ends, except the strings
// of scripts, which HamsterSpeak defines as Latin-1 bytes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace scurry {

// The text of a file, as UTF-8 with LF line ends. The file is Unicode if it has a byte order mark or is valid UTF-8,
// and otherwise Windows-1252, which covers Latin-1.
std::string decodeText(std::string_view bytes);

std::string lowerAscii(std::string text);

// Lower case with composed accents, for comparing names and paths.
std::string foldCase(std::string_view utf8);

// What HamsterSpeak compares of a name: its folded letters without the blanks.
std::string nameKey(std::string_view spelling);

// Characters that Latin-1 lacks become '?'.
std::string toLatin1(std::string_view utf8);
std::string fromLatin1(std::string_view latin1);

// The candidate that `word` is most likely a misspelling of, for "did you mean".
std::optional<std::string_view> closestName(std::string_view word, std::span<const std::string_view> candidates);

} // namespace scurry
