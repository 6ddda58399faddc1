#include "lang/editor/wording.hpp"

#include "lang/text/text.hpp"

#include <nlohmann/json.hpp>

namespace scurry::editor {
namespace {

// An editor may leave out, or send null for, any part of its capabilities.
Json capability(const Json& capabilities, const char* pointer) {
    const Json::json_pointer path(pointer);
    return capabilities.contains(path) ? capabilities[path] : Json();
}

bool has(const Json& capabilities, const char* pointer) {
    return capability(capabilities, pointer) == true;
}

bool takesMarkdown(const Json& formats) {
    return std::find(formats.begin(), formats.end(), "markdown") != formats.end();
}

// The protocol's CompletionItemKind and SymbolKind, from among those that every editor knows.
struct KindNumbers {
    int completion;
    int symbol;
};

KindNumbers numbersOf(NameKind kind) {
    switch (kind) {
    case NameKind::Constant: return {12, 14};
    case NameKind::Asset: return {18, 14};
    case NameKind::Global:
    case NameKind::Local: return {6, 13};
    case NameKind::Script:
    case NameKind::Command: return {3, 12};
    case NameKind::File: return {17, 1};
    default: return {14, 12};
    }
}

// A comment must not become a link, a picture or a heading. Only the help of built-in names has markup of its own.
std::string asMarkdown(const Description& description) {
    if (description.kind == NameKind::Command || description.kind == NameKind::Keyword)
        return description.help;
    std::string text;
    for (const char c : description.help) {
        if (std::string_view("\\`*_[<>&~#|").contains(c))
            text += '\\';
        text += c == '\n' ? "  \n" : std::string(1, c);
    }
    return text;
}

std::string headingOf(const Description& description) {
    return description.role.empty() ? description.signature : description.role + ' ' + description.signature;
}

} // namespace

Wording::Wording(const Documents& documents, const Json& capabilities)
    : watchesFiles(has(capabilities, "/workspace/didChangeWatchedFiles/dynamicRegistration")), documents(documents),
      preparesRenames(has(capabilities, "/textDocument/rename/prepareSupport")),
      markdownHovers(takesMarkdown(capability(capabilities, "/textDocument/hover/contentFormat"))),
      relatedInformation(has(capabilities, "/textDocument/publishDiagnostics/relatedInformation")),
      insertOrReplace(has(capabilities, "/textDocument/completion/completionItem/insertReplaceSupport")),
      labelOffsets(has(capabilities,
                       "/textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport")),
      nestedSymbols(has(capabilities, "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport")) {}

Json Wording::serverCapabilities() const {
    Json capabilities = Json::parse(R"({
        "positionEncoding": "utf-16",
        "textDocumentSync": {"openClose": true, "change": 2, "save": true},
        "completionProvider": {"triggerCharacters": [":", "@"]},
        "hoverProvider": true,
        "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
        "definitionProvider": true,
        "referencesProvider": true,
        "documentHighlightProvider": true,
        "renameProvider": true,
        "documentSymbolProvider": true,
        "workspaceSymbolProvider": true
    })");
    if (preparesRenames)
        capabilities["renameProvider"] = {{"prepareProvider", true}};
    return capabilities;
}

Json Wording::range(const Range& range) {
    const auto position = [](Position at) { return Json{{"line", at.line}, {"character", at.character}}; };
    return {{"start", position(range.start)}, {"end", position(range.end)}};
}

Json Wording::location(const Location& location) const {
    return {{"uri", documents.uriOf(location.file)}, {"range", range(location.range)}};
}

Json Wording::diagnostics(const std::string& path, const std::vector<Diagnostic>& diagnostics) const {
    Json result{{"uri", documents.uriOf(path)}, {"diagnostics", Json::array()}};
    if (const auto buffer = documents.open.find(path); buffer != documents.open.end())
        result["version"] = buffer->second.version;
    for (const Diagnostic& one : diagnostics) {
        Json shown{{"range", range(locationOf(one.place).range)},
                   {"severity", one.severity == Severity::Error ? 1 : 2},
                   {"source", "scurry"}};
        std::string message = one.message;
        for (const Diagnostic::Note& note : one.notes)
            if (note.place.file.empty())
                message += '\n' + note.message;
            else if (relatedInformation)
                shown["relatedInformation"].push_back(
                    {{"location", location(locationOf(note.place))}, {"message", note.message}});
            else
                message += fmt::format("\n{}:{}: {}", note.place.file, note.place.line, note.message);
        shown["message"] = message;
        result["diagnostics"].push_back(std::move(shown));
    }
    return result;
}

Json Wording::completions(const Completions& completions) const {
    const Json whole = range(completions.whole);
    const Json edit =
        insertOrReplace ? Json{{"insert", range(completions.upToCursor)}, {"replace", whole}} : Json{{"range", whole}};
    const std::string typed = foldCase(completions.typed);
    Json items = Json::array();
    for (const auto& [name, description] : completions.items) {
        Json item{{"label", name},
                  {"kind", numbersOf(description.kind).completion},
                  {"detail", headingOf(description)},
                  {"sortText", fmt::format("{:03}", items.size())},
                  {"textEdit", edit}};
        item["textEdit"]["newText"] = name;
        if (!description.help.empty())
            item["documentation"] = description.help;
        // The editor's own filter does not know that blanks mean nothing. Neovim ignores the range of an item that has
        // a filterText, so only those that need one get it.
        if (!hasInOrder(foldCase(name), typed))
            item["filterText"] = completions.typed;
        items.push_back(std::move(item));
    }
    return {{"isIncomplete", true}, {"items", std::move(items)}};
}

Json Wording::hover(const Hover& hover) const {
    const std::string heading = headingOf(hover.description);
    std::string text = markdownHovers ? fmt::format("```hss\n{}\n```", heading) : heading;
    if (!hover.description.help.empty())
        text += "\n\n" + (markdownHovers ? asMarkdown(hover.description) : hover.description.help);
    return {{"contents", {{"kind", markdownHovers ? "markdown" : "plaintext"}, {"value", text}}},
            {"range", range(hover.range)}};
}

Json Wording::signature(const CallHelp& help) const {
    const std::string& label = help.callee.signature;
    Json signature{{"label", label}, {"parameters", Json::array()}};
    int start = utf16Length(label.substr(0, label.find('(') + 1));
    for (const std::string& parameter : help.parameters) {
        const int end = start + utf16Length(parameter);
        signature["parameters"].push_back({{"label", labelOffsets ? Json{start, end} : Json(parameter)}});
        start = end + 2;
    }
    if (!help.callee.help.empty())
        signature["documentation"] = help.callee.help;
    return {{"signatures", Json::array({signature})}, {"activeSignature", 0}, {"activeParameter", help.active}};
}

Json Wording::renaming(const Renaming& renaming) const {
    Json changes = Json::object();
    for (const Location& place : renaming.places)
        changes[documents.uriOf(place.file)].push_back({{"range", range(place.range)}, {"newText", renaming.name}});
    return {{"changes", std::move(changes)}};
}

Json Wording::outline(const std::vector<Declared>& entries) const {
    if (!nestedSymbols)
        return symbols(entries);
    Json result = Json::array();
    for (const Declared& entry : entries)
        result.push_back({{"name", entry.name},
                          {"detail", headingOf(entry.description)},
                          {"kind", numbersOf(entry.description.kind).symbol},
                          {"range", range(entry.whole)},
                          {"selectionRange", range(entry.location.range)},
                          {"children", outline(entry.children)}});
    return result;
}

Json Wording::symbols(const std::vector<Declared>& entries) const {
    Json result = Json::array();
    for (const Declared& entry : entries)
        result.push_back({{"name", entry.name},
                          {"kind", numbersOf(entry.description.kind).symbol},
                          {"location", location({entry.location.file, entry.whole})}});
    return result;
}

} // namespace scurry::editor
