#include "lang/editor/consulted_files.hpp"

#include <algorithm>

namespace scurry::editor {
namespace {

// Editors make and remove swap files and backups all the time.
std::vector<std::string> withoutLitter(std::vector<std::string> names) {
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.') || name.ends_with('~'); });
    return names;
}

} // namespace

std::string ConsultedFiles::read(const std::string& path, std::size_t limit) const {
    // Taken first, so that a write during the read shows as a change.
    if (!stamps.contains(path))
        stamps[path] = stamp(path);
    return files.read(path, limit);
}

std::vector<std::string> ConsultedFiles::list(const std::string& folder) const {
    std::vector<std::string> names = files.list(folder);
    listings.try_emplace(folder, withoutLitter(names));
    return names;
}

bool ConsultedFiles::isFile(const std::string& path) const {
    return presences.try_emplace(path, files.isFile(path)).first->second;
}

std::set<std::string> ConsultedFiles::folders() const {
    std::set<std::string> all;
    const auto add = [&](std::string folder) {
        while (all.insert(folder).second)
            folder = folderOf(folder);
    };
    for (const auto& [path, seen] : stamps)
        add(folderOf(path));
    for (const auto& [path, seen] : presences)
        add(folderOf(path));
    for (const auto& [folder, seen] : listings)
        add(folder);
    return all;
}

bool ConsultedFiles::haveChanged() const {
    return std::ranges::any_of(stamps, [&](const auto& seen) { return stamp(seen.first) != seen.second; }) ||
           std::ranges::any_of(
               listings, [&](const auto& seen) { return withoutLitter(files.list(seen.first)) != seen.second; }) ||
           std::ranges::any_of(presences, [&](const auto& seen) {
               return !stamps.contains(seen.first) && files.isFile(seen.first) != seen.second;
           });
}

} // namespace scurry::editor
