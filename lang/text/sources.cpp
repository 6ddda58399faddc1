#include "lang/text/sources.hpp"

namespace scurry {
namespace {

int characterCount(std::string_view utf8) {
    return static_cast<int>(std::ranges::count_if(utf8, [](char c) { return (c & 0xc0) != 0x80; }));
}

} // namespace

const Sources::File& Sources::add(std::string name, std::string text, std::optional<std::uint32_t> includedAt) {
    File& file = files.emplace_back(File{std::move(name), std::move(text), nextOffset, {0}, includedAt});
    for (std::size_t at = file.text.find('\n'); at != std::string::npos; at = file.text.find('\n', at + 1))
        file.lineStarts.push_back(static_cast<std::uint32_t>(at + 1));
    // The extra byte gives the end of each file an offset of its own.
    nextOffset += static_cast<std::uint32_t>(file.text.size() + 1);
    return file;
}

const Sources::File& Sources::fileAt(std::uint32_t offset) const {
    return *std::prev(std::ranges::upper_bound(files, offset, {}, &File::offset));
}

int Sources::lineAt(std::uint32_t offset) const {
    const File& file = fileAt(offset);
    return static_cast<int>(std::ranges::upper_bound(file.lineStarts, offset - file.offset) - file.lineStarts.begin());
}

std::string_view Sources::lineText(std::uint32_t offset) const {
    const File& file = fileAt(offset);
    const auto next = std::ranges::upper_bound(file.lineStarts, offset - file.offset);
    const std::size_t end = next == file.lineStarts.end() ? file.text.size() : *next - 1;
    return std::string_view(file.text).substr(next[-1], end - next[-1]);
}

std::string_view Sources::text(Span span) const {
    const File& file = fileAt(span.offset);
    return std::string_view(file.text).substr(span.offset - file.offset, span.length);
}

Place Sources::place(Span span) const {
    // Each message has a copy of its line, and one endless line can have a thousand messages.
    constexpr std::size_t longestLineShown = 20'000;
    const std::string_view line = lineText(span.offset);
    const std::size_t before = text(span).data() - line.data();
    return {fileAt(span.offset).name, lineAt(span.offset), characterCount(line.substr(0, before)) + 1,
            characterCount(line.substr(before, span.length)), std::string(line.size() > longestLineShown ? "" : line)};
}

} // namespace scurry
