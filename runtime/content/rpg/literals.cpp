#include "runtime/content/rpg/literals.hpp"

#include <algorithm>
#include <optional>

namespace scurry::rpg {
namespace {

constexpr std::size_t mostOfOneLength = 1000; // Bounds the search for each literal.

std::size_t longAt(Lump lump, int word) {
    return static_cast<std::uint16_t>(lump.word(word)) | std::size_t{static_cast<std::uint16_t>(lump.word(word + 1))}
                                                             << 16;
}

// Unlike the name of an included file, a literal follows an operator.
bool opensLiteral(std::string_view before) {
    const std::size_t last = before.find_last_not_of(" \t");
    return last != std::string_view::npos && (before[last] == '=' || before[last] == '+');
}

} // namespace

CompiledLiterals::CompiledLiterals(const Lumps& compiled) {
    for (const Lump& lump : compiled.all())
        if (lump.name.ends_with(".hsz"))
            addTable(lump);
}

// The header gives the table's offset and, if it is long enough, its size in fours of bytes. Each entry is a length and
// the characters, padded to four bytes.
void CompiledLiterals::addTable(Lump script) {
    const int headerSize = script.word(0);
    const std::size_t offset = headerSize < 12 ? 0 : longAt(script, 4);
    if (offset == 0)
        return;
    for (Lump table = script.part(offset, headerSize < 22 ? script.bytes.size() : 4 * longAt(script, 9)); table;) {
        const std::size_t length = longAt(table, 0);
        const std::string_view literal = table.part(4, length).bytes;
        if (all.insert(literal).second && literal.contains('?'))
            if (std::vector<std::string_view>& peers = doubtful[literal.size()]; peers.size() < mostOfOneLength)
                peers.push_back(literal);
        table = table.part(4 + (length + 3) / 4 * 4);
    }
}

// Of the compiled literals that it could be, the one that changes least.
std::string_view CompiledLiterals::originalOf(std::string_view literal) const {
    const auto peers = doubtful.find(literal.size());
    if (peers == doubtful.end() || all.contains(literal) || literal.contains('\\'))
        return literal;
    std::optional<std::string_view> best;
    for (const std::string_view peer : peers->second)
        if (std::ranges::equal(peer, literal,
                               [](char compiled, char embedded) { return compiled == embedded || compiled == '?'; }) &&
            (!best || std::ranges::count(peer, '?') < std::ranges::count(*best, '?')))
            best = peer;
    return best.value_or(literal);
}

std::string CompiledLiterals::mend(std::string source) const {
    const std::string_view text = source;
    for (std::size_t open = text.find('"'); open != std::string_view::npos; open = text.find('"', open + 1)) {
        const std::size_t close = text.find_first_of("\"\n", open + 1);
        if (close == std::string_view::npos || text[close] != '"' || !opensLiteral(text.substr(0, open)))
            continue;
        const std::string original(originalOf(text.substr(open + 1, close - open - 1)));
        std::ranges::copy(original, source.data() + open + 1);
        open = close;
    }
    return source;
}

} // namespace scurry::rpg
