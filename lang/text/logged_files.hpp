// Notes what some work asks of its files, to tell later whether it is out of date. So a reload or an editor follows
// exactly what a game reads, wherever its includes and maps lead.
#pragma once

#include "lang/text/files.hpp"

#include <functional>
#include <set>

namespace scurry {

// The first answer to each question, by path. Contents and listings are hashed.
struct FileLog {
    // The folders in which a change could matter, and all those above them.
    std::set<std::string> folders() const;

    std::map<std::string, std::size_t> contents;
    std::map<std::string, std::size_t> listings;
    std::map<std::string, bool> presences;
};

class LoggedFiles final : public Files {
public:
    // Stands for a file's contents, and changes whenever they do.
    using Stamp = std::function<std::string(const std::string& path)>;

    // Without a stamp, a file is read again to see whether it has changed.
    explicit LoggedFiles(const Files& files, Stamp stamp = {}) : files(files), stamp(std::move(stamp)) {}

    std::string read(const std::string& path, std::size_t limit = maxFileSize) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    bool isFile(const std::string& path) const override;
    std::size_t sizeOf(const std::string& path) const override { return files.sizeOf(path); }
    std::string displayName(const std::string& path) const override { return files.displayName(path); }

    const FileLog& log() const { return asked; }

    // Gives the log, and starts another.
    FileLog takeLog();

    // Whether any question in the log would now get another answer.
    bool haveChanged() const;

    // The answers as they would be now. These are not logged.
    std::size_t contentsNow(const std::string& path) const;
    std::size_t listingNow(const std::string& folder) const;

private:
    const Files& files;
    Stamp stamp;
    mutable FileLog asked;
};

// Whether a name is hidden or a backup's. Editors make those all the time, and no reader takes one from a listing.
bool isEditorsFile(std::string_view name);

} // namespace scurry
