#include "runtime/app/reload/logged_files.hpp"

#include <stdexcept>
#include <utility>

namespace scurry {
namespace {

constexpr std::size_t unreadable = 0;

std::size_t hashOf(std::string_view bytes) {
    return std::hash<std::string_view>{}(bytes);
}

std::size_t hashOfListing(const std::vector<std::string>& names) {
    std::string all;
    for (const std::string& name : names)
        if (!isEditorsFile(name))
            all.append(name).push_back('\0');
    return hashOf(all);
}

} // namespace

bool isEditorsFile(std::string_view name) {
    return name.starts_with('.') || name.ends_with('~') || name.ends_with('#');
}

LoggedFiles::LoggedFiles(FolderFiles folder)
    : disk(std::move(folder)), root(std::filesystem::canonical(disk.displayName("."))) {}

std::string LoggedFiles::read(const std::string& path, std::size_t limit) const {
    std::size_t& hash = log.contents[path] = unreadable;
    std::string bytes = disk.read(path, limit);
    hash = hashOf(bytes);
    return bytes;
}

std::vector<std::string> LoggedFiles::list(const std::string& folder) const {
    std::vector<std::string> names = disk.list(folder);
    if (!log.listings.contains(folder))
        log.listings[folder] = hashOfListing(names);
    return names;
}

bool LoggedFiles::isFile(const std::string& path) const {
    const bool exists = disk.isFile(path);
    if (!exists)
        log.missing.insert(path);
    return exists;
}

FileLog LoggedFiles::takeLog() {
    return std::exchange(log, {});
}

std::size_t LoggedFiles::contentsNow(const std::string& path) const {
    try {
        return hashOf(disk.read(path));
    } catch (const std::runtime_error&) {
        return unreadable;
    }
}

std::size_t LoggedFiles::listingNow(const std::string& folder) const {
    return hashOfListing(disk.list(folder));
}

std::filesystem::path LoggedFiles::onDisk(const std::string& path) const {
    const std::filesystem::path whole = (root / std::u8string(path.begin(), path.end())).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

} // namespace scurry
