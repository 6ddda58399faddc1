// The text of all of a program's files, and positions in it.
#pragma once

#include "lang/text/diagnostic.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>

namespace scurry {

// A run of bytes. Offsets count through all the files, one after another, so a span needs no file number.
struct Span {
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    std::uint32_t end() const { return offset + length; }
};

class Sources {
public:
    struct File {
        std::string name;
        std::string text;
        std::uint32_t offset = 0;
        std::vector<std::uint32_t> lineStarts;
        std::optional<std::uint32_t> includedAt;
    };

    // The reference stays valid as more files are added.
    const File& add(std::string name, std::string text, std::optional<std::uint32_t> includedAt = {});

    // In the order in which they were added.
    const std::deque<File>& all() const { return files; }

    const File& fileAt(std::uint32_t offset) const;
    int lineAt(std::uint32_t offset) const;

    // The whole line that holds the offset, without its line break.
    std::string_view lineText(std::uint32_t offset) const;

    // A span that runs past the end of its file is cut there.
    std::string_view text(Span span) const;

    Place place(Span span) const;

    std::uint32_t size() const { return nextOffset; }

private:
    std::deque<File> files;
    std::uint32_t nextOffset = 0;
};

} // namespace scurry
