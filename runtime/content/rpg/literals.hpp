// HSpeak embeds only the low byte of each character of the source, so one beyond Latin-1 turns into some other. The
// compiled scripts have a question mark there, and tell which characters those are.
#pragma once

#include "runtime/content/rpg/lumps.hpp"

#include <map>
#include <set>

namespace scurry::rpg {

class CompiledLiterals {
public:
    explicit CompiledLiterals(const Lumps& compiled);

    // Embedded source, with each spoilt string literal as it was compiled.
    std::string mend(std::string source) const;

private:
    void addTable(Lump script);
    std::string_view originalOf(std::string_view literal) const;

    std::set<std::string_view> all;
    std::map<std::size_t, std::vector<std::string_view>> doubtful; // Those with question marks, by length.
};

} // namespace scurry::rpg
