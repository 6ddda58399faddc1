#include "runtime/app/save_folder.hpp"

#include "lang/text/files.hpp"
#include "runtime/content/names.hpp"
#include "runtime/game/save_format.hpp"
#include "runtime/platform/save_files.hpp"
#include "runtime/platform/system.hpp"

#include <fmt/format.h>

namespace scurry {

std::filesystem::path SaveFolder::usualFor(const Settings& settings, const std::string& identity) {
    // The id comes from a stranger, so only what is harmless in a file name is kept. A hash stands for the rest.
    constexpr std::size_t longestName = 64;
    std::string name;
    for (const unsigned char c : (settings.id.empty() ? settings.title : settings.id).substr(0, longestName))
        name += c < 128 && std::isalnum(c) != 0 ? static_cast<char>(std::tolower(c)) : '-';
    if (name != settings.id || name.empty())
        name += fmt::format("-{:x}", AssetNames::hash(settings.id.empty() ? identity : settings.id));
    return std::filesystem::path("saves") / name;
}

std::filesystem::path SaveFolder::pathOf(int slot) {
    if (folder.is_relative())
        folder = std::filesystem::absolute(userDataFolder()) / folder;
    return folder / fmt::format("{}.save", slot);
}

std::optional<std::string> SaveFolder::read(int slot) {
    const std::filesystem::path path = pathOf(slot);
    if (!std::filesystem::exists(path))
        return std::nullopt;
    return FolderFiles(folder).read(path.filename().string(), largestSave);
}

void SaveFolder::write(int slot, const std::string& bytes) {
    replaceFile(pathOf(slot), bytes);
}

void SaveFolder::erase(int slot) {
    if (std::error_code reason; !std::filesystem::remove(pathOf(slot), reason) && reason)
        throw std::runtime_error(reason.message());
}

} // namespace scurry
