// Collects what the stages of compiling have to say.
#pragma once

#include "lang/text/sources.hpp"

#include <fmt/core.h>

namespace scurry {

// Thrown when there is no point in going on. The reason has been reported.
struct GiveUp {};

class Problems {
public:
    static constexpr int mostErrors = 100;
    static constexpr std::size_t mostWarnings = 1000;

    Problems(const Sources& sources, bool strict, bool perseveres = false)
        : sources(sources), strict(strict), perseveres(perseveres) {}

    // These return `*this` so that notes can follow. Past mostErrors, `error` gives up.
    Problems& error(Span where, std::string message);
    Problems& error(Place where, std::string message);
    Problems& warning(Span where, std::string message);

    Problems& note(Span where, std::string message);
    Problems& help(std::string message);

    // Marks a use of something that only Scurry has, which is an error in strict mode.
    void addition(Span where, std::string_view what);

    // For when all that follows would be echoes of the last error. Throws GiveUp, or if this perseveres, falls silent.
    void giveUp();

    // Says nothing more of the text from one offset to another, whose brackets are only a guess.
    void overlook(std::uint32_t first, std::uint32_t last) { overlooked.emplace_back(first, last); }
    bool overlooks(std::uint32_t offset) const;

    int errorCount() const { return errors; }

    // In the order of their files and lines.
    std::vector<Diagnostic> take();

    const Sources& sources;
    const bool strict;
    const bool perseveres; // An editor needs the names in all of the text, however broken it is.

private:
    struct Entry {
        std::uint32_t offset;
        Diagnostic diagnostic;
    };

    bool acceptsError(std::uint32_t offset);

    std::vector<Entry> entries;
    int errors = 0;
    bool dropping = false; // The last message was left out, and its notes go with it.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> overlooked;
};

} // namespace scurry
