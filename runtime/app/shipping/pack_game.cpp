#include "lang/text/printable.hpp"
#include "runtime/app/game_source.hpp"
#include "runtime/app/output.hpp"
#include "runtime/app/shipping/packing.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;

class RememberingFiles final : public Files {
public:
    explicit RememberingFiles(const Files& files) : files(files) {}

    std::string read(const std::string& path, std::size_t limit) const override {
        std::string bytes = files.read(path, limit);
        return seen[path] = std::move(bytes);
    }
    std::vector<std::string> list(const std::string& folder) const override { return files.list(folder); }
    bool isFile(const std::string& path) const override { return files.isFile(path); }

    mutable std::map<std::string, std::string> seen;

private:
    const Files& files;
};

std::ptrdiff_t levelsUp(const fs::path& path) {
    const fs::path normal = path.lexically_normal();
    return std::count(normal.begin(), normal.end(), "..");
}

// The game's place in the archive: its own folder, inside as many of those around it as its paths climb out to.
fs::path placeInArchive(const fs::path& folder, const std::map<std::string, std::string>& files) {
    std::ptrdiff_t levels = 1;
    for (const auto& file : files)
        levels = std::max(levels, levelsUp(file.first));
    fs::path place = folder.filename();
    for (fs::path outer = folder.parent_path(); --levels > 0; outer = outer.parent_path())
        place = outer.filename() / place;
    return place;
}

} // namespace

std::string packGame(const GameSource& source, const std::shared_ptr<const Builtins>& builtins) {
    const fs::path folder = fs::canonical(source.path);
    const LoadOptions options{.assets = {.name = folder.filename().string()}};
    const RememberingFiles original(source.files);
    GameLoader(original, options, builtins).load();
    if (!source.files.find("", "game.toml"))
        original.seen["game.toml"]; // It marks the game's folder.

    const fs::path place = placeInArchive(folder, original.seen);
    ZipEntries entries;
    for (auto& [path, bytes] : original.seen) {
        if (fs::path(path).is_absolute())
            throw std::runtime_error(
                fmt::format("the game names '{}' by its full path, which other computers will not have", path));
        // The author should know what else of theirs is about to be given away.
        if (const fs::path real = fs::weakly_canonical(folder / path); levelsUp(real.lexically_relative(folder)) > 0)
            fmt::print("Including {}, from outside the game's folder\n", printable(real.string()));
        entries[(place / path).lexically_normal().generic_string()] = {std::move(bytes)};
    }

    std::string bytes = makeZip(entries);
    const ZipFiles packed("game.zip", bytes);
    if (GameLoader loader(packed, options, builtins); !loader.load()) {
        showAll(loader.takeDiagnostics());
        throw std::runtime_error("the game does not load from its archive");
    }
    return bytes;
}

} // namespace scurry
