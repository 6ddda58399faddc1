#include "lang/text/logged_files.hpp"

#include <algorithm>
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

std::set<std::string> FileLog::folders() const {
    std::set<std::string> all;
    const auto add = [&](std::string folder) {
        while (all.insert(folder).second)
            folder = folderOf(folder);
    };
    for (const auto& [path, hash] : contents)
        add(folderOf(path));
    for (const auto& [path, exists] : presences)
        add(folderOf(path));
    for (const auto& [folder, hash] : listings)
        add(folder);
    return all;
}

std::string LoggedFiles::read(const std::string& path, std::size_t limit) const {
    const auto [entry, isNew] = asked.contents.try_emplace(path, unreadable);
    // A stamp is taken first, so that a write during the read shows as a change.
    if (isNew && stamp)
        entry->second = contentsNow(path);
    std::string bytes = files.read(path, limit);
    if (isNew && !stamp)
        entry->second = hashOf(bytes);
    return bytes;
}

std::vector<std::string> LoggedFiles::list(const std::string& folder) const {
    std::vector<std::string> names = files.list(folder);
    if (!asked.listings.contains(folder))
        asked.listings[folder] = hashOfListing(names);
    return names;
}

bool LoggedFiles::isFile(const std::string& path) const {
    const bool exists = files.isFile(path);
    asked.presences.try_emplace(path, exists);
    return exists;
}

FileLog LoggedFiles::takeLog() {
    return std::exchange(asked, {});
}

bool LoggedFiles::haveChanged() const {
    using std::ranges::any_of;
    return any_of(asked.contents, [&](const auto& seen) { return contentsNow(seen.first) != seen.second; }) ||
           any_of(asked.listings, [&](const auto& seen) { return listingNow(seen.first) != seen.second; }) ||
           any_of(asked.presences, [&](const auto& seen) {
               return !asked.contents.contains(seen.first) && files.isFile(seen.first) != seen.second;
           });
}

std::size_t LoggedFiles::contentsNow(const std::string& path) const {
    try {
        return hashOf(stamp ? stamp(path) : files.read(path));
    } catch (const std::runtime_error&) {
        return unreadable;
    }
}

std::size_t LoggedFiles::listingNow(const std::string& folder) const {
    return hashOfListing(files.list(folder));
}

} // namespace scurry
