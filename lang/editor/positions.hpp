// Files and places as editors name them: by URI, by lines from 0, and along a line in UTF-16 code units.
#pragma once

#include "lang/text/sources.hpp"

#include <compare>

namespace scurry::editor {

struct Position {
    int line = 0;
    int character = 0;

    auto operator<=>(const Position&) const = default; // NOLINT(modernize-use-nullptr): it sees a 0 in this
};

struct Range {
    Position start;
    Position end;

    auto operator<=>(const Range&) const = default; // NOLINT(modernize-use-nullptr): it sees a 0 in this
};

struct Location {
    std::string file;
    Range range;

    bool operator==(const Location&) const = default;
    bool operator<(const Location& other) const { return file != other.file ? file < other.file : range < other.range; }
};

int utf16Length(std::string_view utf8);

// Takes any line ends. A position past the end of its line or of the text means that end.
std::size_t offsetIn(std::string_view text, Position position);

Location locationOf(const Place& place);

// Finds the locations of spans, in linear time if they come in order, however long their lines are.
class Locator {
public:
    explicit Locator(const Sources& sources) : sources(sources) {}

    Location operator()(Span span);

private:
    Position positionOf(std::uint32_t offset);

    const Sources& sources;
    std::uint32_t lastOffset = 0;
    int lastCharacter = 0;
};

// An absolute path. A buffer that is no file, such as "untitled:1", gets one in a folder that cannot exist.
std::string pathOfUri(std::string_view uri);
std::string uriOfPath(std::string_view path);

} // namespace scurry::editor
