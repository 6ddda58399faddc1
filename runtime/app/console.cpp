#include "runtime/app/console.hpp"

#include "lang/text/printable.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/platform/system.hpp"
#include "runtime/render/render.hpp"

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

void writeScreenshot(const std::string& path, const World& world) {
    Canvas canvas;
    render(world, canvas);
    writeFile(path, encodePng(canvas.image()));
}

} // namespace scurry
