#include "runtime/content/loader.hpp"

#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"
#include "runtime/content/toml.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr std::size_t largestTomlFile = 8 << 20;

std::string extensionOf(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return dot == std::string_view::npos ? "" : foldCase(path.substr(dot));
}

// Every folder whose path differs from `folder` at most in case, with a '/' after it.
std::vector<std::string> spellingsOfFolder(const Files& files, const std::string& folder) {
    if (folder.empty())
        return {""};
    const std::string wanted = foldCase(folder + '/');
    std::vector<std::string> spellings;
    for (const std::string& parent : spellingsOfFolder(files, folderOf(folder)))
        for (const std::string& entry : files.list(folderOf(parent)))
            if (foldCase(parent + entry) == wanted)
                spellings.push_back(parent + entry);
    return spellings;
}

} // namespace

void Loader::error(Place place, std::string message) {
    diagnostics.push_back({Severity::Error, std::move(place), std::move(message)});
}

void Loader::warning(Place place, std::string message) {
    diagnostics.push_back({Severity::Warning, std::move(place), std::move(message)});
}

void Loader::suggest(std::string_view written, const std::vector<std::string_view>& candidates) {
    if (diagnostics.size() > mostSuggestions)
        return;
    if (const auto closest = closestName(written, candidates))
        diagnostics.back().notes.push_back({{}, fmt::format("did you mean '{}'?", *closest)});
}

std::optional<std::string> Loader::find(const std::string& folder, std::string_view written, const Place& from) {
    try {
        if (auto path = finder.find(folder, written))
            return path;
        error(from, fmt::format("cannot find the file '{}'", written));
    } catch (const std::runtime_error& ambiguity) {
        error(from, ambiguity.what());
    }
    return std::nullopt;
}

std::optional<std::string> Loader::readBytes(const std::string& path, std::size_t limit) {
    try {
        if (!spend(0, path))
            return std::nullopt;
        std::string bytes = files.read(path, limit);
        return spend(std::ssize(bytes), path) ? std::optional(std::move(bytes)) : std::nullopt;
    } catch (const std::runtime_error& reason) {
        error(placeOf(path), fmt::format("cannot read the file: {}", reason.what()));
        return std::nullopt;
    }
}

std::optional<std::string> Loader::readText(const std::string& path, std::size_t limit) {
    const auto bytes = readBytes(path, limit);
    return bytes ? std::optional(decodeText(*bytes)) : std::nullopt;
}

std::optional<std::string> Loader::findOptional(const std::string& path) {
    try {
        return isFolder ? finder.find("", path) : std::nullopt;
    } catch (const std::runtime_error& ambiguity) {
        error(placeOf(path), ambiguity.what());
        return std::nullopt;
    }
}

bool Loader::spend(std::int64_t amount, const std::string& path, int line) {
    if (spent > mostBytes)
        return false;
    spent += amount;
    if (spent > mostBytes)
        error(placeOf(path, line),
              fmt::format("the game is too large: its files need over {} MiB once unpacked", mostBytes >> 20));
    return spent <= mostBytes;
}

Field Loader::toml(const std::string& path) {
    if (const auto found = findOptional(path))
        if (const auto text = readText(*found, largestTomlFile))
            if (auto root = parseToml(*this, *found, *text))
                return adopt(std::move(*root));
    const FieldNode& nothing = documents.emplace_back(Document{{.place = placeOf(path), .misread = true}}).root;
    return {*this, nullptr, nothing, ""};
}

Field Loader::gameToml() {
    if (!manifest)
        manifest = toml("game.toml");
    return *manifest;
}

Field Loader::adopt(FieldNode root, bool strict) {
    FieldNode& kept = documents.emplace_back(Document{std::move(root), strict}).root;
    return {*this, &kept, kept, kept.key};
}

std::vector<std::string> Loader::list(const std::string& folder, const std::vector<std::string_view>& extensions) {
    std::vector<std::string> paths;
    if (!isFolder)
        return paths;
    for (const std::string& spelling : spellingsOfFolder(files, folder))
        for (const std::string& name : files.list(spelling))
            if (!name.starts_with('.') && std::ranges::contains(extensions, extensionOf(name)))
                paths.push_back(spelling + name);
    return paths;
}

AssetFile Loader::assetFile(std::string_view kind, const std::string& path) {
    const std::string extension = extensionOf(path);
    const std::size_t start = path.rfind('/') + 1;
    std::string name = path.substr(start, path.rfind('.') - start);
    const std::size_t dash = name.find('-');
    const std::optional<int> pinned = wholeNumber<int>(std::string_view(name).substr(0, dash));
    if (pinned && dash < name.size() - 1)
        name.erase(0, dash + 1);
    return {path, name, extension, declare(kind, name, placeOf(path), pinned)};
}

std::vector<AssetFile> Loader::assetFiles(std::string_view kind, const std::string& folder,
                                          const std::vector<std::string_view>& extensions) {
    std::vector<AssetFile> all;
    for (const std::string& path : list(folder, extensions))
        all.push_back(assetFile(kind, path));
    return all;
}

int Loader::declare(std::string_view kind, std::string_view name, const Place& place, std::optional<int> pinned) {
    if (pinned && (*pinned < 0 || *pinned >= AssetNames::firstHashed)) {
        error(place, fmt::format("the number of {}:{} must be from 0 to {}", kind, name, AssetNames::firstHashed - 1));
        pinned.reset();
    }
    const int id = pinned ? *pinned : AssetNames::hash(name);
    if (const AssetNames::Entry* first = names.find(kind, name)) {
        error(place, fmt::format("there is already a {}:{}", kind, first->name));
        diagnostics.back().notes.push_back({first->place, "the other is here"});
    } else if (const AssetNames::Entry* other = names.find(kind, id)) {
        error(place, fmt::format("{0}:{1} and {0}:{2} both have the number {3}: give one of them another", kind, name,
                                 other->name, id));
        diagnostics.back().notes.push_back({other->place, "the other is here"});
    }
    names.add(kind, {std::string(name), id, place});
    return id;
}

int Loader::declare(std::string_view kind, const Field& table) {
    const Field id = table["id"];
    return declare(kind, table.key(), table.place(), id ? std::optional(id.integer(0)) : std::nullopt);
}

int Loader::mention(std::string_view kind, std::string_view name, const Place& place, std::optional<int> pinned) {
    const AssetNames::Entry* known = names.find(kind, name);
    if (known && (!pinned || *pinned == known->id))
        return known->id;
    return declare(kind, name, place, pinned);
}

int Loader::reference(std::string_view kind, std::string_view name, const Place& place) {
    if (const AssetNames::Entry* known = names.find(kind, name))
        return known->id;
    const AssetNames::Entry* foreseen = forecast.find(kind, name);
    const int id = foreseen ? foreseen->id : wholeNumber<int>(name).value_or(AssetNames::hash(name));
    references.push_back({std::string(kind), std::string(name), id, place});
    return id;
}

int Loader::script(std::string_view name, const Place& place) {
    if (name.starts_with('@'))
        name.remove_prefix(1);
    if (name.empty())
        return 0;
    int key = AssetNames::hash(name);
    while (nameKey(assets.scriptNames.emplace(key, name).first->second) != nameKey(name))
        ++key;
    scriptUses.emplace_back(key, place);
    return key;
}

int Loader::condition(std::string_view text, const Place& place) {
    constexpr std::string_view negation = "not ";
    const bool negated = text.starts_with(negation);
    if (negated)
        text.remove_prefix(negation.size());
    if (text.empty())
        return 0;
    const std::optional<int> number = wholeNumber<int>(text);
    const int tag = number ? *number : mention("tag", text, place);
    return negated ? -tag : tag;
}

bool Loader::guessedWrong() const {
    return std::ranges::any_of(references, [&](const Reference& reference) {
        const AssetNames::Entry* entry = names.find(reference.kind, reference.name);
        return entry && entry->id != reference.id;
    });
}

void Loader::reportUnknownKeys(const FieldNode& parent) {
    // What nobody looked inside has already been reported as a whole.
    const bool wasRead = !parent.keysAsked.empty();
    for (const FieldNode& child : parent.children) {
        if (child.used) {
            reportUnknownKeys(child);
        } else if (wasRead) {
            error(child.place, fmt::format("unknown key '{}'", child.key));
            suggest(child.key, {parent.keysAsked.begin(), parent.keysAsked.end()});
            if (diagnostics.back().notes.empty())
                diagnostics.back().notes.push_back(
                    {{}, fmt::format("the keys here are: {}", fmt::join(parent.keysAsked, ", "))});
        }
    }
}

void Loader::finish() {
    for (const Document& document : documents)
        if (document.strict)
            reportUnknownKeys(document.root);

    for (const Reference& reference : references) {
        if (names.find(reference.kind, reference.id))
            continue;
        error(reference.place, fmt::format("there is no {}:{}", reference.kind, reference.name));
        const auto kind = names.all().find(reference.kind);
        if (kind == names.all().end() || diagnostics.size() > mostSuggestions)
            continue;
        std::vector<std::string_view> candidates;
        for (const auto& [key, entry] : kind->second.byKey)
            candidates.push_back(entry.name);
        suggest(reference.name, candidates);
    }
}

} // namespace scurry
