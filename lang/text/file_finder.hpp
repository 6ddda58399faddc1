#pragma once

#include "lang/text/files.hpp"

namespace scurry {

// Does what Files::find does, but lists each folder only once, however many of its files are missing or are written
// in another case. So it is for one pass over a game, during which the folders do not change.
class FileFinder {
public:
    explicit FileFinder(const Files& files) : files(files) {}

    std::optional<std::string> find(const std::string& folder, std::string_view written);

private:
    // The entries of a folder that differ from `name` at most in case.
    std::vector<std::string> spellingsOf(const std::string& folder, std::string_view name);

    const Files& files;
    std::map<std::string, std::map<std::string, std::vector<std::string>>> listings; // By folder and folded name.
};

} // namespace scurry
