#include "lang/compiler/unit.hpp"

#include "lang/text/text.hpp"

namespace scurry::compiler {
namespace {

// FNV-1a. Saved games hold numbers made from it, so it cannot be std::hash, which differs between libraries.
std::uint32_t stableHash(std::string_view text) {
    std::uint32_t hash = 2166136261U;
    for (const char c : text)
        hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
    return hash;
}

} // namespace

void readFiles(Reader& reader, const CompileOptions& options) {
    for (const std::string& path : options.before)
        reader.readAhead(path);
    if (!options.main.empty())
        reader.read(options.main);
    for (const std::string& path : options.after)
        reader.read(path);
}

Value Unit::literal(std::string latin1) {
    for (std::uint32_t hash = stableHash(latin1);; ++hash) {
        const Value handle = handles::literal | static_cast<Value>(hash & handles::serialMask);
        const auto found = program.literals.find(handle);
        if (found == program.literals.end())
            return program.literals.emplace(handle, std::move(latin1)).first->first;
        if (found->second == latin1)
            return handle;
    }
}

// An id comes from the name, so that one kept in a saved game still means the same script after others are added.
void assignScriptIds(Unit& unit) {
    std::vector<int>& byId = unit.program.scriptsById;
    std::vector<std::pair<std::string, int>> unnumbered;
    for (int index = 0; const Script& script : unit.program.scripts) {
        if (script.parent < 0 && script.id == 0)
            unnumbered.emplace_back(nameKey(script.name), index);
        ++index;
    }
    std::ranges::sort(unnumbered);
    auto vacancies = std::count(byId.begin() + 1, byId.end(), -1);
    for (const auto& [key, index] : unnumbered) {
        Script& script = unit.program.scripts[index];
        if (vacancies-- == 0) {
            unit.problems.error(script.declaration, fmt::format("there are more than {} scripts", limits::scriptId));
            throw GiveUp();
        }
        script.id = static_cast<Value>(stableHash(key) % limits::scriptId) + 1;
        while (byId[script.id] >= 0)
            script.id = script.id % limits::scriptId + 1;
        byId[script.id] = index;
    }
}

std::optional<Value> constantValue(Unit& unit, const Token& token) {
    if (token.is(TokenKind::Number))
        return token.value;
    if (token.is(TokenKind::Name) && unit.names[token.value].is(Meaning::Kind::Constant))
        return unit.names[token.value].value;
    if (!token.is(TokenKind::Broken))
        unit.problems.error(token.span,
                            fmt::format("expected a number or a constant, but found `{}`", unit.spelling(token)));
    return std::nullopt;
}

} // namespace scurry::compiler
