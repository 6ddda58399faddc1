#include "runtime/app/reload/dependencies.hpp"

#include "lang/text/text.hpp"

#include <algorithm>

namespace scurry {
namespace {

namespace fs = std::filesystem;

// It ends in a slash, so that the key of a folder starts those of its contents and no others.
std::string keyOf(const fs::path& path) {
    return foldCase((path / "").generic_string());
}

} // namespace

fs::path LoggedFolder::onDisk(const std::string& path) const {
    const fs::path whole = (root / std::u8string(path.begin(), path.end())).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

Dependencies::Dependencies(const LoggedFolder& game, FileLog asked) : game(&game), log(std::move(asked)) {
    for (const auto& [path, hash] : log.contents) {
        const fs::path place = game.onDisk(path);
        add(place, Question::Contents, path);
        if (std::error_code broken; fs::is_symlink(place, broken))
            if (const fs::path target = fs::canonical(place, broken); !broken)
                add(target, Question::Contents, path);
    }
    for (const auto& [folder, hash] : log.listings)
        add(game.onDisk(folder), Question::Listing, folder);
    // A folder's listing answers for all the files that it lacks.
    for (const auto& [path, exists] : log.presences)
        if (!exists && !log.listings.contains(folderOf(path)))
            add(game.onDisk(path), Question::Missing, path);
}

void Dependencies::add(const fs::path& place, Question question, const std::string& path) {
    byPlace.emplace(keyOf(place), Entry{question, path});
    holders.insert(question == Question::Listing ? place : place.parent_path());
}

bool Dependencies::anyAffectedBy(const fs::path& path, const auto& test) const {
    const std::string key = keyOf(path);
    for (auto entry = byPlace.lower_bound(key); entry != byPlace.end() && entry->first.starts_with(key); ++entry)
        if (test(entry->second))
            return true;
    if (isEditorsFile(path.filename().string()))
        return false;
    const auto [first, last] = byPlace.equal_range(keyOf(path.parent_path()));
    return std::any_of(first, last, [&](const auto& listing) { return test(listing.second); });
}

bool Dependencies::includes(const fs::path& path) const {
    const auto [first, last] = byPlace.equal_range(keyOf(path));
    return std::any_of(first, last, [](const auto& entry) { return entry.second.question == Question::Contents; });
}

bool Dependencies::mayInclude(const fs::path& path) const {
    return anyAffectedBy(path, [](const Entry&) { return true; });
}

bool Dependencies::isOutdatedBy(const fs::path& path) const {
    return anyAffectedBy(path, [&](const Entry& entry) { return isOutdated(entry); });
}

bool Dependencies::isOutdated(const Entry& entry) const {
    if (entry.question == Question::Contents)
        return game->files.contentsNow(entry.path) != log.contents.at(entry.path);
    if (entry.question == Question::Listing)
        return game->files.listingNow(entry.path) != log.listings.at(entry.path);
    try {
        // It may have been found all along, in other letter case.
        const std::optional<std::string> found = game->disk.find("", entry.path);
        return found && !log.contents.contains(*found);
    } catch (const std::runtime_error&) {
        return true;
    }
}

std::vector<std::string> Dependencies::differencesFrom(const Dependencies& other) const {
    std::vector<std::pair<std::string, std::size_t>> unshared;
    std::ranges::set_symmetric_difference(log.contents, other.log.contents, std::back_inserter(unshared));
    std::vector<std::string> paths;
    for (auto& [path, hash] : unshared)
        if (paths.empty() || paths.back() != path)
            paths.push_back(std::move(path));
    return paths;
}

} // namespace scurry
