// What there is to say about a name, for hovers, signatures, completions and outlines alike.
#pragma once

#include "lang/editor/analysis.hpp"

namespace scurry::editor {

enum class NameKind { Keyword, Constant, Asset, Global, Local, Script, Command, File };

struct Description {
    NameKind kind = NameKind::Keyword;
    std::string role;      // Such as "plotscript" or "parameter".
    std::string signature; // Such as "jump(height = 4)" or "gravity = 3".
    std::string help;      // Plain text.
};

NameKind kindOf(const Analysis& analysis, const Meaning& meaning, std::string_view spelling);

// Nothing for an unknown name.
std::optional<Description> describe(const Analysis& analysis, const Meaning& meaning, std::string_view spelling);

// Where a constant from the engine comes from. Null for any other name.
const Place* assetPlace(const Analysis& analysis, const Meaning& meaning, std::string_view spelling);

} // namespace scurry::editor
