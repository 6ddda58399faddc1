#include "lang/text/diagnostic.hpp"

#include "lang/text/printable.hpp"

#include <fmt/color.h>
#include <fmt/format.h>

namespace scurry {
namespace {

class Writer {
public:
    explicit Writer(bool colour) : colour(colour) {}

    void message(const Place& place, std::string_view label, fmt::terminal_color tint, std::string_view text) {
        if (!place.file.empty()) {
            std::string where = printable(place.file);
            for (const int number : {place.line, place.line > 0 ? place.column : 0})
                if (number > 0)
                    where += fmt::format(":{}", number);
            put(where + ": ", fmt::emphasis::bold);
        }
        put(fmt::format("{}: ", label), fmt::emphasis::bold | fmt::fg(tint));
        put(printable(text), fmt::emphasis::bold);
        out += '\n';
        if (!place.lineText.empty())
            excerpt(place, tint);
    }

    void help(std::string_view text) {
        put("      = ", fmt::fg(fmt::terminal_color::blue));
        out += printable(text) + '\n';
    }

    std::string out;

private:
    void put(std::string_view text, fmt::text_style style) {
        out += colour ? fmt::format(style, "{}", text) : std::string(text);
    }

    void excerpt(const Place& place, fmt::terminal_color tint) {
        constexpr int charactersBefore = 80;
        constexpr int charactersShown = 160;
        const int first = std::max(1, place.column - charactersBefore);
        std::string shown = first > 1 ? "..." : "";
        std::string indent(shown.size(), ' ');
        int column = 0;
        for (const char c : place.lineText) {
            const bool startsCharacter = (c & 0xc0) != 0x80;
            column += startsCharacter ? 1 : 0;
            if (column >= first + charactersShown) {
                shown += "...";
                break;
            }
            if (column >= first)
                shown += c;
            if (startsCharacter && column >= first && column < place.column)
                indent += c == '\t' ? '\t' : ' ';
        }
        put(fmt::format("{:>5} | ", place.line), fmt::fg(fmt::terminal_color::blue));
        out += printable(shown) + '\n';
        if (place.column == 0)
            return;
        put("      | ", fmt::fg(fmt::terminal_color::blue));
        out += indent;
        put(std::string(std::clamp(place.length, 1, charactersBefore), '^'), fmt::emphasis::bold | fmt::fg(tint));
        out += '\n';
    }

    bool colour;
};

} // namespace

std::string formatDiagnostic(const Diagnostic& diagnostic, bool colour) {
    Writer writer(colour);
    if (diagnostic.severity == Severity::Error)
        writer.message(diagnostic.place, "error", fmt::terminal_color::red, diagnostic.message);
    else
        writer.message(diagnostic.place, "warning", fmt::terminal_color::yellow, diagnostic.message);
    for (const Diagnostic::Note& note : diagnostic.notes) {
        if (note.place.file.empty())
            writer.help(note.message);
        else
            writer.message(note.place, "note", fmt::terminal_color::cyan, note.message);
    }
    return std::move(writer.out);
}

} // namespace scurry
