// A message about a place in one of the author's files: a script, a map, a dialogue file or game.toml.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace scurry {

// Lines and columns count from 1, columns in characters. 0 means unknown.
struct Place {
    std::string file;
    int line = 0;
    int column = 0;
    int length = 0;
    std::string lineText; // Shown with a caret when it is known.
};

enum class Severity { Error, Warning };

struct Diagnostic {
    struct Note {
        Place place; // A note without a file is shown as help.
        std::string message;
    };

    Severity severity = Severity::Error;
    Place place;
    std::string message;
    std::vector<Note> notes;
};

inline bool hasErrors(std::span<const Diagnostic> diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& one) { return one.severity == Severity::Error; });
}

// "file:line:column: error: message", then the source line with a caret, then the notes. Ends with a line break.
std::string formatDiagnostic(const Diagnostic& diagnostic, bool colour = false);

} // namespace scurry
