// The libraries of the running program, for `scurry export` to copy.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace scurry {

struct SharedLibrary {
    std::filesystem::path file; // Its last part is the name that programs ask for.

    // These are empty unless it is from one of Debian's packages.
    std::string origin; // The source package and its version.
    std::filesystem::path notice;
};

// All that are loaded, apart from the C library's, which work only with the system's own loader.
std::vector<SharedLibrary> sharedLibraries();

// Where Debian keeps the full licences that its notices refer to.
inline constexpr std::string_view commonLicenseFolder = "/usr/share/common-licenses";

} // namespace scurry
