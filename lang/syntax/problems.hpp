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

    Problems(const Sources& sources, bool strict) : sources(sources), strict(strict) {}

    // These return `*this` so that notes can follow. Past mostErrors, `error` gives up.
    Problems& error(Span where, std::string message);
    Problems& error(Place where, std::string message);
    Problems& warning(Span where, std::string message);

    Problems& note(Span where, std::string message);
    Problems& help(std::string message);

    // Marks a use of something that only Scurry has, which is an error in strict mode.
    void addition(Span where, std::string_view what);

    int errorCount() const { return errors; }

    // In the order of their files and lines.
    std::vector<Diagnostic> take();

    const Sources& sources;
    const bool strict;

private:
    struct Entry {
        std::uint32_t offset;
        Diagnostic diagnostic;
    };

    Problems& addError(std::uint32_t offset, Place where, std::string message);

    std::vector<Entry> entries;
    int errors = 0;
    bool dropping = false; // The last warning was one too many, and its notes go with it.
};

} // namespace scurry
