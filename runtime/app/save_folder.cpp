#include "runtime/app/save_folder.hpp"

#include "lang/text/files.hpp"
#include "runtime/app/output.hpp"
#include "runtime/content/names.hpp"
#include "runtime/game/save_format.hpp"
#include "runtime/platform/save_files.hpp"
#include "runtime/platform/system.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;

constexpr const char* ownerFile = "owner.txt";

// Empty if the folder has none, or that game has been moved or deleted.
fs::path ownerOf(const fs::path& folder) {
    const FolderFiles files(folder);
    const fs::path owner = files.isFile(ownerFile) ? files.read(ownerFile) : "";
    std::error_code unreadable;
    return fs::exists(owner, unreadable) ? owner : fs::path();
}

std::uintmax_t bytesBeside(const fs::path& save) {
    std::uintmax_t total = 0;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(save.parent_path(), missing))
        if (entry.path().extension() == ".save" && entry.path() != save && entry.is_regular_file(missing))
            total += entry.file_size();
    return total;
}

} // namespace

fs::path SaveFolder::usualFor(const Settings& settings, const std::string& identity) {
    // The id comes from a stranger, so only what is harmless in a file name is kept. A hash stands for the rest.
    constexpr std::size_t longestName = 64;
    std::string name;
    for (const unsigned char c : (settings.id.empty() ? settings.title : settings.id).substr(0, longestName))
        name += c < 128 && std::isalnum(c) != 0 ? static_cast<char>(std::tolower(c)) : '-';
    if (name != settings.id || name.empty())
        name += fmt::format("-{:x}", AssetNames::hash(settings.id.empty() ? identity : settings.id));
    return fs::path("saves") / name;
}

fs::path SaveFolder::pathOf(int slot) {
    if (folder.is_relative())
        chooseFolder();
    return folder / fmt::format("{}.save", slot);
}

void SaveFolder::chooseFolder() {
    folder = fs::absolute(userDataFolder()) / folder;
    if (claimant.game.empty())
        return;
    claimant.game = fs::weakly_canonical(fs::absolute(claimant.game));
    const fs::path owner = ownerOf(folder);
    mustClaim = owner.empty();
    if (std::error_code unreadable; claimant.isTrusted || fs::equivalent(owner, claimant.game, unreadable))
        return;

    // No id gives a name with a dot in it.
    const fs::path apart = fs::path(folder) += fmt::format(".{:x}", AssetNames::hash(claimant.game.string()));
    const bool isApart = fs::exists(apart);
    if (!isApart && !owner.empty())
        show(
            {Severity::Warning,
             {claimant.game.string()},
             fmt::format("the game '{}' has the same id, so this one keeps its own saves", owner.string()),
             {{{},
               fmt::format("if they are one game, copy the saves in '{}' to '{}'", folder.string(), apart.string())}}});
    if (isApart || !owner.empty()) {
        folder = apart;
        mustClaim = false;
    }
}

std::optional<std::string> SaveFolder::read(int slot) {
    const fs::path path = pathOf(slot);
    if (!fs::exists(path))
        return std::nullopt;
    return FolderFiles(folder).read(path.filename().string(), largestSave);
}

void SaveFolder::write(int slot, const std::string& bytes) {
    const fs::path path = pathOf(slot);
    if (bytesBeside(path) + bytes.size() > mostBytes)
        throw std::runtime_error(fmt::format("a game's saves can take at most {} MiB together", mostBytes >> 20));
    if (mustClaim)
        replaceFile(folder / ownerFile, claimant.game.string());
    mustClaim = false;
    replaceFile(path, bytes);
}

void SaveFolder::erase(int slot) {
    if (std::error_code reason; !fs::remove(pathOf(slot), reason) && reason)
        throw std::runtime_error(reason.message());
}

} // namespace scurry
