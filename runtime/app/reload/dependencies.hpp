// The files that one stage of loading depended on, by where they are on disk.
#pragma once

#include "lang/text/logged_files.hpp"

namespace scurry {

// A game's folder, which loading reads through `files`.
struct LoggedFolder {
    explicit LoggedFolder(FolderFiles folder) : disk(std::move(folder)) {}

    // Absolute, with no "..", and no slash at the end.
    std::filesystem::path onDisk(const std::string& path) const;

    const FolderFiles disk;
    const std::filesystem::path root = std::filesystem::canonical(disk.displayName("."));
    LoggedFiles files{disk};
};

class Dependencies {
public:
    Dependencies() = default;
    Dependencies(const LoggedFolder& game, FileLog log);

    // Whether the stage read that file, or might take notice of a file or folder of that name.
    bool includes(const std::filesystem::path& path) const;
    bool mayInclude(const std::filesystem::path& path) const;

    // Whether the stage would now get another answer about that file, or about anything inside that folder.
    bool isOutdatedBy(const std::filesystem::path& path) const;

    // Those to watch. Some may not exist.
    const std::set<std::filesystem::path>& folders() const { return holders; }

    // The paths of the files that only one of the two read, or whose contents differ.
    std::vector<std::string> differencesFrom(const Dependencies& other) const;

private:
    enum class Question { Contents, Listing, Missing };

    struct Entry {
        Question question;
        std::string path;
    };

    void add(const std::filesystem::path& place, Question question, const std::string& path);
    bool isOutdated(const Entry& entry) const;
    bool anyAffectedBy(const std::filesystem::path& path, const auto& test) const;

    const LoggedFolder* game = nullptr;
    FileLog log;
    std::multimap<std::string, Entry> byPlace; // In one letter case, since paths in games may be in any.
    std::set<std::filesystem::path> holders;
};

} // namespace scurry
