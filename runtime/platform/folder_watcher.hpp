// Tells when files change. The kernel does the watching, so waiting costs nothing, however many files there are.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace scurry {

struct FileEvent {
    enum class Kind {
        Writing, // A program has written to it, and still has it open.
        Changed, // It was closed after writing, or made, removed or renamed. It may be a folder.
        Unknown  // Too much happened at once, so any file may have changed.
    };

    Kind kind = Kind::Unknown;
    std::filesystem::path path; // One of the watched folders, as it was given, or something directly inside it.
};

class FolderWatcher {
public:
    // This and `watch` throw std::runtime_error if the system will watch no more.
    FolderWatcher();
    ~FolderWatcher();

    FolderWatcher(const FolderWatcher&) = delete;
    FolderWatcher& operator=(const FolderWatcher&) = delete;

    // Adds a folder, without those inside it. Gives whether it was not being watched yet, and now is.
    bool watch(const std::filesystem::path& folder);

    // Gives no events if the time runs out, and no list at all once `stop` has been called.
    std::optional<std::vector<FileEvent>> wait(std::optional<std::chrono::milliseconds> limit);

    // Any thread may call this.
    void stop() const;

private:
    std::vector<FileEvent> readEvents();

    int events;
    int stopSignal;
    std::map<int, std::set<std::filesystem::path>> folders; // Links can give a folder several names.
};

} // namespace scurry
