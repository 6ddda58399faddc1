// Where a game's files come from. Scripts and content read through this, so both forgive the same differences in
// paths, and neither cares whether the game is a folder or something else.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scurry {

// Paths are UTF-8, use '/' and are relative to the root of the game.
class Files {
public:
    static constexpr std::size_t maxFileSize = 256 << 20;

    virtual ~Files() = default;

    // Throws std::runtime_error, saying why, if the file cannot be read or is larger than `limit`.
    virtual std::string read(const std::string& path, std::size_t limit = maxFileSize) const = 0;

    // The names directly inside a folder, sorted. Those of folders end in '/'. A missing folder is empty.
    virtual std::vector<std::string> list(const std::string& folder) const = 0;

    virtual bool isFile(const std::string& path) const = 0;

    // 0 unless it is known without reading the file.
    virtual std::size_t sizeOf(const std::string& /*path*/) const { return 0; }

    // What messages call the file.
    virtual std::string displayName(const std::string& path) const { return path; }

    // The file that someone means by writing `written` in `folder`. Backslashes and letter case are forgiven, as on
    // Windows. Throws std::runtime_error if several files differ only in case and none matches exactly.
    std::optional<std::string> find(const std::string& folder, std::string_view written) const;
};

// The part of a path before its last '/', or nothing.
std::string folderOf(std::string_view path);

class FolderFiles final : public Files {
public:
    explicit FolderFiles(std::filesystem::path root) : root(std::move(root)) {}

    // For a stranger's files. Reading is refused unless the file, with links followed, is inside one of `homes` or
    // inside a folder named "common" beside one.
    FolderFiles(std::filesystem::path root, const std::vector<std::filesystem::path>& homes);

    // Whether a file, which need not exist, is within those bounds.
    bool allows(const std::string& path) const;

    std::string read(const std::string& path, std::size_t limit = maxFileSize) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    bool isFile(const std::string& path) const override;
    std::size_t sizeOf(const std::string& path) const override;
    std::string displayName(const std::string& path) const override;

private:
    std::filesystem::path onDisk(const std::string& path) const;

    std::filesystem::path root;
    std::vector<std::filesystem::path> bounds; // Without any, every file can be read.
};

// Files given as path and contents, for tests and for programs that embed their scripts.
class MemoryFiles final : public Files {
public:
    explicit MemoryFiles(std::map<std::string, std::string> contents) : contents(std::move(contents)) {}

    std::string read(const std::string& path, std::size_t limit = maxFileSize) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    bool isFile(const std::string& path) const override { return contents.contains(path); }

private:
    std::map<std::string, std::string> contents;
};

} // namespace scurry
