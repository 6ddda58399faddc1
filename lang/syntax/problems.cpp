#include "lang/syntax/problems.hpp"

namespace scurry {

void Problems::giveUp() {
    if (!perseveres)
        throw GiveUp();
    overlooked = {{0, UINT32_MAX}};
}

bool Problems::overlooks(std::uint32_t offset) const {
    return std::ranges::any_of(overlooked, [&](auto range) { return offset >= range.first && offset <= range.second; });
}

bool Problems::acceptsError(std::uint32_t offset) {
    if (!overlooks(offset) && errors++ == mostErrors) {
        entries.push_back({UINT32_MAX, {Severity::Error, {}, fmt::format("stopped after {} errors", mostErrors), {}}});
        giveUp();
    }
    dropping = overlooks(offset);
    return !dropping;
}

Problems& Problems::error(Span where, std::string message) {
    if (acceptsError(where.offset))
        entries.push_back({where.offset, {Severity::Error, sources.place(where), std::move(message), {}}});
    return *this;
}

Problems& Problems::error(Place where, std::string message) {
    if (acceptsError(sources.size()))
        entries.push_back({sources.size(), {Severity::Error, std::move(where), std::move(message), {}}});
    return *this;
}

Problems& Problems::warning(Span where, std::string message) {
    dropping = entries.size() >= mostWarnings || overlooks(where.offset);
    if (!dropping)
        entries.push_back({where.offset, {Severity::Warning, sources.place(where), std::move(message), {}}});
    return *this;
}

Problems& Problems::note(Span where, std::string message) {
    if (!dropping)
        entries.back().diagnostic.notes.push_back({sources.place(where), std::move(message)});
    return *this;
}

Problems& Problems::help(std::string message) {
    if (!dropping && !message.empty())
        entries.back().diagnostic.notes.push_back({{}, "help: " + std::move(message)});
    return *this;
}

void Problems::addition(Span where, std::string_view what) {
    if (strict)
        error(where, fmt::format("{} is an addition of Scurry's, which the OHRRPGCE does not accept", what));
}

std::vector<Diagnostic> Problems::take() {
    std::ranges::stable_sort(entries, {}, &Entry::offset);
    std::vector<Diagnostic> diagnostics;
    diagnostics.reserve(entries.size());
    for (Entry& entry : entries)
        diagnostics.push_back(std::move(entry.diagnostic));
    return diagnostics;
}

} // namespace scurry
