#include "lang/text/files.hpp"

#include "lang/text/file_finder.hpp"
#include "lang/text/text.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <stdexcept>

#include <fmt/format.h>

namespace scurry {
namespace {

std::filesystem::path toPath(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string toText(const std::filesystem::path& path) {
    const std::u8string utf8 = path.generic_u8string();
    return {utf8.begin(), utf8.end()};
}

void checkSize(std::size_t size, std::size_t limit) {
    if (size > limit)
        throw std::runtime_error(fmt::format("the file is larger than the limit of {} bytes", limit));
}

} // namespace

std::optional<std::string> Files::find(const std::string& folder, std::string_view written) const {
    return FileFinder(*this).find(folder, written);
}

std::vector<std::string> FileFinder::spellingsOf(const std::string& folder, std::string_view name) {
    if (!listings.contains(folder)) {
        for (std::string& entry : files.list(folder)) {
            if (entry.ends_with('/'))
                entry.pop_back();
            listings[folder][foldCase(entry)].push_back(entry);
        }
    }
    const auto listing = listings.find(folder);
    if (listing == listings.end())
        return {};
    const auto spellings = listing->second.find(foldCase(name));
    return spellings == listing->second.end() ? std::vector<std::string>() : spellings->second;
}

std::optional<std::string> FileFinder::find(const std::string& folder, std::string_view written) {
    std::string slashed(written);
    std::ranges::replace(slashed, '\\', '/');
    const std::filesystem::path wanted = (toPath(folder) / toPath(slashed)).lexically_normal();
    if (files.isFile(toText(wanted)))
        return toText(wanted);

    std::filesystem::path found = wanted.root_path();
    for (const std::filesystem::path& part : wanted.relative_path()) {
        const std::string name = toText(part);
        const std::vector<std::string> matches = spellingsOf(toText(found), name);
        if (matches.empty() || std::ranges::contains(matches, name))
            found /= part;
        else if (matches.size() == 1)
            found /= toPath(matches[0]);
        else
            throw std::runtime_error(fmt::format("'{}' could mean '{}' or '{}'", name, matches[0], matches[1]));
    }
    return files.isFile(toText(found)) ? std::optional(toText(found)) : std::nullopt;
}

std::string folderOf(std::string_view path) {
    return toText(toPath(path).parent_path());
}

FolderFiles::FolderFiles(std::filesystem::path root, const std::vector<std::filesystem::path>& homes)
    : root(std::move(root)) {
    for (const std::filesystem::path& home : homes) {
        const std::filesystem::path real = std::filesystem::canonical(home / ".");
        bounds.insert(bounds.end(), {real, real.parent_path() / "common"});
    }
}

bool FolderFiles::allows(const std::string& path) const {
    if (bounds.empty())
        return true;
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical("." / onDisk(path), error);
    return !error && std::ranges::any_of(bounds, [&](const std::filesystem::path& bound) {
        return std::mismatch(bound.begin(), bound.end(), real.begin(), real.end()).first == bound.end();
    });
}

std::filesystem::path FolderFiles::onDisk(const std::string& path) const {
    return root / toPath(path);
}

std::string FolderFiles::read(const std::string& path, std::size_t limit) const {
    if (!allows(path))
        throw std::runtime_error("it is outside the game's folder; games can share files in a folder named 'common' "
                                 "beside them");
    std::error_code error;
    const std::size_t size = std::filesystem::file_size(onDisk(path), error);
    if (error)
        throw std::runtime_error(error == std::errc::not_supported ? "it is not a plain file" : error.message());
    checkSize(size, limit);
    std::string bytes(size, '\0');
    if (!std::ifstream(onDisk(path), std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        throw std::runtime_error(std::generic_category().message(errno));
    return bytes;
}

std::vector<std::string> FolderFiles::list(const std::string& folder) const {
    std::vector<std::string> names;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(onDisk(folder) / ".", unreadable))
        names.push_back(toText(entry.path().filename()) + (entry.is_directory(unreadable) ? "/" : ""));
    std::ranges::sort(names);
    return names;
}

std::size_t FolderFiles::sizeOf(const std::string& path) const {
    std::error_code unreadable;
    const std::size_t size = std::filesystem::file_size(onDisk(path), unreadable);
    return unreadable || !allows(path) ? 0 : size;
}

bool FolderFiles::isFile(const std::string& path) const {
    std::error_code unreadable;
    return std::filesystem::is_regular_file(onDisk(path), unreadable);
}

std::string FolderFiles::displayName(const std::string& path) const {
    return toText(onDisk(path).lexically_normal());
}

std::string MemoryFiles::read(const std::string& path, std::size_t limit) const {
    const auto file = contents.find(path);
    if (file == contents.end())
        throw std::runtime_error("No such file or directory");
    checkSize(file->second.size(), limit);
    return file->second;
}

std::vector<std::string> MemoryFiles::list(const std::string& folder) const {
    const std::string prefix = folder.empty() || folder.ends_with('/') ? folder : folder + '/';
    std::set<std::string> names;
    for (auto file = contents.lower_bound(prefix); file != contents.end() && file->first.starts_with(prefix); ++file) {
        const std::size_t slash = file->first.find('/', prefix.size());
        names.insert(file->first.substr(prefix.size(), slash == std::string::npos ? slash : slash + 1 - prefix.size()));
    }
    return {names.begin(), names.end()};
}

} // namespace scurry
