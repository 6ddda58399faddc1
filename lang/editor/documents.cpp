#include "lang/editor/documents.hpp"

namespace scurry::editor {

std::string Documents::read(const std::string& path, std::size_t limit) const {
    const auto buffer = open.find(path);
    if (buffer == open.end())
        return disk.read(path, limit);
    // An editor that leaves a byte order mark in its buffer counts it as a character.
    constexpr std::string_view mark = "\xef\xbb\xbf";
    const std::string& text = buffer->second.text;
    return text.starts_with(mark) ? ' ' + text.substr(mark.size()) : text;
}

std::string Documents::uriOf(const std::string& path) const {
    const auto buffer = open.find(path);
    return buffer == open.end() ? uriOfPath(path) : buffer->second.uri;
}

} // namespace scurry::editor
