#include "runtime/app/output.hpp"

#include "lang/text/printable.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/platform/save_files.hpp"
#include "runtime/platform/system.hpp"
#include "runtime/render/render.hpp"

#include <algorithm>
#include <cctype>
#include <fstream>

#include <fmt/format.h>

namespace scurry {

void show(const Diagnostic& diagnostic) {
    // Keeps traces and errors in order when both go to one place.
    std::fflush(stdout);
    std::fputs(formatDiagnostic(diagnostic, showsColour(stderr)).c_str(), stderr);
}

void showAll(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics)
        show(diagnostic);
}

void announce(std::string_view line) {
    std::fflush(stdout);
    fmt::print(stderr, "{}\n", printable(line));
}

void writeFile(const std::string& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!file.write(bytes.data(), std::ssize(bytes)).flush())
        throw std::system_error(errno, std::generic_category(), "cannot write '" + path + "'");
}

void replaceNamedFile(const std::string& path, std::string_view bytes) {
    try {
        replaceFile(path, bytes);
    } catch (const std::runtime_error& reason) {
        throw std::runtime_error(fmt::format("cannot write '{}': {}", path, reason.what()));
    }
}

std::string screenshotOf(const World& world) {
    Canvas canvas;
    render(world, canvas);
    return encodePng(canvas.image());
}

std::string shellWord(const std::string& text) {
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_';
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain))
        return text;
    std::string word = "'";
    for (const char character : text)
        word += character == '\'' ? R"('\'')" : std::string(1, character);
    return word + '\'';
}

} // namespace scurry
