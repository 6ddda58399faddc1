// A game folder inside a zip archive. Nothing is unpacked, so no path and no link can lead out of the archive.
#pragma once

#include "lang/text/files.hpp"

#include <cstdint>
#include <memory>

struct zip;

namespace scurry {

class ZipFiles final : public Files {
public:
    static constexpr std::size_t maxSize = std::size_t{1} << 30; // Both of the archive and of all that it holds.
    static constexpr std::int64_t maxEntries = 100'000;

    // The game is the outermost folder that has a game.toml or a scripts/main.hss. Throws std::runtime_error, saying
    // why, if there is not exactly one, or the archive is damaged or too large.
    ZipFiles(std::string name, std::string bytes);

    // The name of the game's folder, or failing that of the archive.
    std::string gameName() const;

    std::string read(const std::string& path, std::size_t limit = maxFileSize) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    bool isFile(const std::string& path) const override;
    std::size_t sizeOf(const std::string& path) const override;
    std::string displayName(const std::string& path) const override;

private:
    void readDirectory();
    std::string findGame() const;
    std::string entryName(const std::string& path) const;

    std::string name;
    std::string bytes;
    std::unique_ptr<zip, void (*)(zip*)> archive;
    std::map<std::string, std::uint64_t> indices;
    MemoryFiles directory{{}};
    std::string root;
};

struct ZipEntry {
    std::string bytes;
    bool executable = false;
};

// The bytes of an archive of these files, of which there must be at least one.
std::string makeZip(const std::map<std::string, ZipEntry>& entries);

} // namespace scurry
