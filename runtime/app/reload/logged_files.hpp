// Notes what loading a game asks of its folder. Then a reload watches exactly that, wherever includes and maps lead,
// and editors' swap files and whatever else the game does not read mean nothing to it.
#pragma once

#include "lang/text/files.hpp"

#include <set>

namespace scurry {

// Paths are those of the Files, and answers are hashes.
struct FileLog {
    std::map<std::string, std::size_t> contents;
    std::map<std::string, std::size_t> listings;
    std::set<std::string> missing; // Looked for in vain.
};

class LoggedFiles final : public Files {
public:
    explicit LoggedFiles(FolderFiles folder);

    std::string read(const std::string& path, std::size_t limit = maxFileSize) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    bool isFile(const std::string& path) const override;
    std::string displayName(const std::string& path) const override { return disk.displayName(path); }

    // What has been asked since this was last called.
    FileLog takeLog();

    // The answers as they would be now. These are not logged.
    std::size_t contentsNow(const std::string& path) const;
    std::size_t listingNow(const std::string& folder) const;

    // Absolute, with no "..", and no slash at the end.
    std::filesystem::path onDisk(const std::string& path) const;

    const FolderFiles disk;

private:
    std::filesystem::path root;
    mutable FileLog log;
};

// Whether a name is hidden or a backup's, which no reader takes from a listing.
bool isEditorsFile(std::string_view name);

} // namespace scurry
