#include "lang/syntax/reader.hpp"

#include "lang/syntax/lexer.hpp"
#include "lang/text/text.hpp"

namespace scurry {
namespace {

std::string bareName(const std::string& path) {
    return foldCase(path.substr(path.find_last_of("/\\") + 1));
}

} // namespace

void Reader::readAhead(const std::string& path) {
    read(path);
    implied.insert(bareName(path));
}

void Reader::read(const std::string& path, std::optional<Span> includedAt) {
    if (!alreadyRead.insert(files.displayName(path)).second)
        return;
    std::string text;
    try {
        text = decodeText(files.read(path, limits::sourceBytes));
        if (sources.size() + text.size() > limits::sourceBytes)
            throw std::runtime_error(fmt::format("the scripts come to more than {} bytes", limits::sourceBytes));
    } catch (const std::runtime_error& error) {
        problems.error(includedAt ? sources.place(*includedAt) : Place{files.displayName(path)},
                       fmt::format("cannot read '{}': {}", files.displayName(path), error.what()));
        return problems.giveUp();
    }
    beingRead.push_back(path);
    const auto offset = includedAt ? std::optional(includedAt->offset) : std::nullopt;
    lex(sources.add(files.displayName(path), std::move(text), offset), tokens, problems,
        [&](const std::string& written, Span where) { include(path, written, where); });
    beingRead.pop_back();
}

void Reader::reread(const Sources& earlier, const Sources::File& file) {
    lex(sources.add(file.name, file.text, file.includedAt), tokens, problems, [&](const std::string&, Span where) {
        const std::size_t next = sources.all().size();
        if (next < earlier.all().size() && earlier.all()[next].includedAt == where.offset)
            reread(earlier, earlier.all()[next]);
    });
}

void Reader::readText(std::string name, std::string_view text) {
    lex(sources.add(std::move(name), decodeText(text)), tokens, problems,
        [&](const std::string&, Span where) { problems.error(where, "a file cannot be included here"); });
}

void Reader::include(const std::string& from, const std::string& written, Span where) {
    if (implied.contains(bareName(written)))
        return;
    std::optional<std::string> path;
    try {
        path = files.find(mainFolder, written);
        path = path ? path : files.find(folderOf(from), written);
    } catch (const std::runtime_error& error) {
        problems.error(where, error.what());
        return problems.giveUp();
    }
    if (!path) {
        const std::vector<std::string> entries = files.list(mainFolder);
        const std::vector<std::string_view> names(entries.begin(), entries.end());
        problems.error(where, fmt::format("cannot find '{}' to include", written));
        if (const auto closest = closestName(written, names))
            problems.help(fmt::format("did you mean '{}'?", *closest));
        // Every name that the file declares would be one more error.
        return problems.giveUp();
    }
    tokens.includes.push_back({where, files.displayName(*path)});
    if (std::ranges::contains(beingRead, *path))
        problems.error(where, fmt::format("'{}' includes itself", written));
    else if (beingRead.size() > limits::includeDepth)
        problems.error(where, fmt::format("includes are nested more than {} deep", limits::includeDepth));
    else
        read(*path, where);
}

void Reader::finish() {
    tokens.list.push_back({TokenKind::EndOfInput, Keyword::None, true, false, 0, {sources.size() - 1, 0}});
    matchBrackets(tokens, problems);
}

} // namespace scurry
