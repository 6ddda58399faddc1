// The answers as the Language Server Protocol words them, in the richest form that the editor has said it takes.
#pragma once

#include "lang/editor/features.hpp"

#include <nlohmann/json_fwd.hpp>

namespace scurry::editor {

using Json = nlohmann::json;

class Wording {
public:
    Wording(const Documents& documents, const Json& capabilities);

    static Json range(const Range& range);

    Json serverCapabilities() const;
    Json location(const Location& location) const;
    Json diagnostics(const std::string& path, const std::vector<Diagnostic>& diagnostics) const;
    Json completions(const Completions& completions) const;
    Json hover(const Hover& hover) const;
    Json signature(const CallHelp& help) const;
    Json renaming(const Renaming& renaming) const;
    Json outline(const std::vector<Declared>& entries) const;
    Json symbols(const std::vector<Declared>& entries) const;

    const bool watchesFiles;

private:
    const Documents& documents;
    const bool preparesRenames;
    const bool markdownHovers;
    const bool relatedInformation;
    const bool insertOrReplace;
    const bool labelOffsets;
    const bool nestedSymbols;
};

} // namespace scurry::editor
