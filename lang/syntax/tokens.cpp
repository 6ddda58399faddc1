#include "lang/syntax/tokens.hpp"

#include "lang/text/text.hpp"

namespace scurry {

Symbol Symbols::intern(std::string_view spelling) {
    const auto [entry, added] = byKey.try_emplace(nameKey(spelling), size());
    if (added)
        entries.push_back({entry->first, keywordNamed(entry->first)});
    return entry->second;
}

Symbol Symbols::internFromSource(std::string_view spelling) {
    const auto [entry, added] = bySpelling.try_emplace(spelling);
    if (added)
        entry->second = intern(spelling);
    return entry->second;
}

} // namespace scurry
