#include "runtime/app/output.hpp"
#include "runtime/app/shipping/packing.hpp"
#include "runtime/platform/libraries.hpp"
#include "runtime/platform/system.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

std::string contentsOf(const std::filesystem::path& file) {
    try {
        return FolderFiles("").read(file.string(), ZipFiles::maxSize);
    } catch (const std::runtime_error& reason) {
        throw std::runtime_error(fmt::format("cannot read '{}': {}", file.string(), reason.what()));
    }
}

void addNotice(ZipEntries& entries, const std::string& name, const std::string& notice) {
    entries["licenses/" + name + ".txt"] = {notice};
    const FolderFiles common(commonLicenseFolder);
    for (const std::string& license : common.list(""))
        if (common.isFile(license) && notice.contains("common-licenses/" + license))
            entries["licenses/common-licenses/" + license] = {common.read(license)};
}

// The compiler may be newer than the system's packages, and then so are its libraries.
bool isPartOfGcc(std::string_view name) {
    constexpr std::string_view libraries[] = {"libatomic", "libgcc_s", "libgomp", "libstdc++"};
    return std::ranges::contains(libraries, name.substr(0, name.find('.')));
}

constexpr const char* gccNotice =
    "The runtime libraries of GCC are copyright the Free Software Foundation, Inc. They are under version 3 of the "
    "GNU\n"
    "General Public License, in common-licenses/GPL-3, with the GCC Runtime Library Exception, which is at\n"
    "https://www.gnu.org/licenses/gcc-exception-3.1.html. Their source code is at https://gcc.gnu.org.\n";

} // namespace

void packPlayer(ZipEntries& entries) {
    entries["game-data/player"] = {contentsOf(programFile()), true};
    addNotice(entries, "scurry", std::string(compiledInNotices));

    std::string index = "The player is Scurry: see scurry.txt. These libraries in game-data/lib are unchanged copies, "
                        "which you may replace.\nEach has its notice here, and `apt-get source NAME=VERSION` fetches "
                        "its source code.\n\n";
    std::vector<std::string> withoutNotice;
    for (const SharedLibrary& library : sharedLibraries()) {
        const std::string name = library.file.filename().string();
        entries["game-data/lib/" + name] = {contentsOf(library.file)};
        const bool isFromGcc = library.origin.empty() && isPartOfGcc(name);
        index += fmt::format("{:<28} {}\n", name, isFromGcc ? "GCC, not from a package" : library.origin);
        if (isFromGcc)
            addNotice(entries, "gcc", gccNotice);
        else if (std::error_code missing; std::filesystem::is_regular_file(library.notice, missing))
            addNotice(entries, library.origin.substr(0, library.origin.find(' ')), contentsOf(library.notice));
        else
            withoutNotice.push_back(name);
    }
    entries["licenses/README.txt"] = {index};
    if (!withoutNotice.empty())
        show({Severity::Warning,
              {"scurry"},
              fmt::format("no licence notice was found for {}: add one to licenses/ before you share the game",
                          fmt::join(withoutNotice, ", "))});
}

} // namespace scurry
