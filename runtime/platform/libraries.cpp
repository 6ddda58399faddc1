#include "runtime/platform/libraries.hpp"

#include <algorithm>
#include <cstdio>
#include <map>
#include <sstream>

#include <link.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;

bool isPartOfC(const std::string& name) {
    constexpr std::string_view prefixes[] = {"ld-",        "libc.so",    "libdl.so",      "libm.so",
                                             "libmvec.so", "libnss_",    "libpthread.so", "libresolv.so",
                                             "librt.so",   "libutil.so", "linux-"};
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

std::string shellWord(const std::string& text) {
    std::string word = " '";
    for (const char character : text)
        word += character == '\'' ? std::string("'\\''") : std::string(1, character);
    return word + '\'';
}

// Gives nothing on a system without dpkg.
std::istringstream askDpkg(const std::string& arguments) {
    const std::string command = "LC_ALL=C dpkg-query 2>/dev/null " + arguments;
    std::string answer;
    if (std::FILE* pipe = popen(command.c_str(), "r")) {
        for (int character = 0; (character = std::fgetc(pipe)) != EOF;)
            answer += static_cast<char>(character);
        pclose(pipe);
    }
    return std::istringstream(answer);
}

void findNotices(std::vector<SharedLibrary>& libraries) {
    // By name alone, because dpkg may know as /usr/lib what the loader knows as /lib.
    std::string patterns;
    for (const SharedLibrary& library : libraries)
        patterns += shellWord("*/" + library.file.filename().string());

    std::map<std::string, std::string> origins;
    std::istringstream packages = askDpkg("--show --showformat='${Package} ${source:Package} ${source:Version}\\n'");
    for (std::string package; packages >> package >> std::ws;)
        std::getline(packages, origins[package]);

    // Each line is "package:architecture: path".
    std::istringstream lines = askDpkg("--search" + patterns);
    for (std::string package, path; lines >> package >> std::ws && std::getline(lines, path);) {
        package = package.substr(0, package.find(':'));
        for (SharedLibrary& library : libraries)
            if (std::error_code missing; fs::equivalent(library.file, path, missing)) {
                library.origin = origins[package];
                library.notice = fs::path("/usr/share/doc") / package / "copyright";
            }
    }
}

} // namespace

std::vector<SharedLibrary> sharedLibraries() {
    std::vector<SharedLibrary> libraries;
    dl_iterate_phdr(
        [](dl_phdr_info* loaded, std::size_t, void* found) {
            if (const fs::path file = loaded->dlpi_name; !file.empty() && !isPartOfC(file.filename().string()))
                static_cast<std::vector<SharedLibrary>*>(found)->push_back({file});
            return 0;
        },
        &libraries);
    findNotices(libraries);
    return libraries;
}

} // namespace scurry
