// What every reader of a game's files works with. It collects assets, their names and all faults in one run.
#pragma once

#include "lang/text/diagnostic.hpp"
#include "lang/text/file_finder.hpp"
#include "runtime/content/field.hpp"
#include "runtime/content/names.hpp"
#include "runtime/world/assets.hpp"

#include <deque>
#include <optional>

namespace scurry {

// A file that is one asset. "maps/3-dark cave.tmx" has the name "dark cave" and the number 3.
struct AssetFile {
    std::string path;
    std::string name;
    std::string extension; // In lower case, with its dot.
    int id = 0;
};

// A kind is the prefix of a constant, without its colon: "map", "sfx", "npc".
class Loader {
public:
    static constexpr std::int64_t mostBytes = 512 << 20;

    Loader(const Files& files, Assets& assets, bool isFolder = true)
        : files(files), assets(assets), isFolder(isFolder) {}

    void error(Place place, std::string message);
    void warning(Place place, std::string message);
    Place placeOf(const std::string& path, int line = 0) const { return {files.displayName(path), line}; }

    // Adds "did you mean" to the last diagnostic, if one of the candidates is close.
    void suggest(std::string_view written, const std::vector<std::string_view>& candidates);

    // A file that a game folder may have, such as "font.png". A lone script has none.
    std::optional<std::string> findOptional(const std::string& path);

    // The file that `written` names, relative to `folder`. If there is none, that is reported at `from`.
    std::optional<std::string> find(const std::string& folder, std::string_view written, const Place& from);

    // A file's contents, raw or as decoded text. If it cannot be read, that is reported.
    std::optional<std::string> readBytes(const std::string& path, std::size_t limit = Files::maxFileSize);
    std::optional<std::string> readText(const std::string& path, std::size_t limit = Files::maxFileSize);

    // Counts bytes, or steps of work, against one limit for the whole game: a small file can describe a great deal.
    // Past the limit it gives false, and the first time it reports that at this file.
    bool spend(std::int64_t amount, const std::string& path, int line = 0);

    // The same for what is about to be spent, so that the work need not be done first. It counts nothing that fits.
    bool canSpend(std::int64_t amount, const std::string& path) {
        return spent + amount <= mostBytes || spend(amount, path);
    }

    // The top table of a TOML file. It is absent if the file is missing, which is fine, or broken, which is reported.
    // For a lone script every such file is missing.
    Field toml(const std::string& path);

    // The top table of game.toml, in which any reader may have a section.
    Field gameToml();

    // Makes a tree from another format readable like TOML. With `strict`, keys that nobody asks for are errors.
    Field adopt(FieldNode root, bool strict = true);

    // The paths of the files in one of the game's folders that have one of these extensions, such as ".png", sorted.
    // Letter case does not matter. Hidden files are left out. A lone script has no folders.
    std::vector<std::string> list(const std::string& folder, const std::vector<std::string_view>& extensions);

    // Declares one file as an asset, or each of those that `list` gives.
    AssetFile assetFile(std::string_view kind, const std::string& path);
    std::vector<AssetFile> assetFiles(std::string_view kind, const std::string& folder,
                                      const std::vector<std::string_view>& extensions);

    // Makes the constant "kind:name" and returns its number: `pinned`, or else a hash of the name from
    // AssetNames::firstHashed to AssetNames::lastHashed. A name or number that is declared twice is reported.
    int declare(std::string_view kind, std::string_view name, const Place& place, std::optional<int> pinned = {});

    // Declares the asset that a table describes, named by the table's key and pinned by its `id`, if it has one.
    int declare(std::string_view kind, const Field& table);

    // For names that exist by being used and may be used many times: tags, zones, lookup codes, animations.
    int mention(std::string_view kind, std::string_view name, const Place& place, std::optional<int> pinned = {});

    // The number of an asset, which need not be declared yet. If it never is, that is reported at `place`.
    // A name of only digits is taken as the number itself.
    int reference(std::string_view kind, std::string_view name, const Place& place);

    // A script's name as a Trigger::script. It is checked once the scripts are compiled. An empty name gives 0.
    int script(std::string_view name, const Place& place);

    // For Tags::holds: "door open", "not door open", "5" or "-5". Empty text gives 0.
    int condition(std::string_view text, const Place& place);

    // Whether `reference` gave the hash of a name that was pinned to another number later. Then the files must be
    // read again, with these `names` as the `forecast`.
    bool guessedWrong() const;

    // Reports unknown keys and references to nothing.
    void finish();

    const Files& files;
    Assets& assets;
    const bool isFolder; // False for a lone script, whose neighbours are not its assets.

    AssetNames names;
    AssetNames forecast;
    std::vector<Diagnostic> diagnostics;
    std::vector<std::pair<int, Place>> scriptUses; // Keys of Assets::scriptNames.

private:
    struct Document {
        FieldNode root;
        bool strict = true;
    };

    struct Reference {
        std::string kind;
        std::string name;
        int id = 0;
        Place place;
    };

    void reportUnknownKeys(const FieldNode& parent);

    std::deque<Document> documents;
    std::optional<Field> manifest;
    std::vector<Reference> references;
    std::int64_t spent = 0;
    FileFinder finder{files};
};

} // namespace scurry
