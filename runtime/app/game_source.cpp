#include "runtime/app/game_source.hpp"

#include "lang/text/text.hpp"
#include "runtime/app/game_folders.hpp"
#include "runtime/app/import.hpp"
#include "runtime/app/output.hpp"
#include "runtime/app/reload/rebuilder.hpp"
#include "runtime/content/zip/zip_files.hpp"
#include "runtime/platform/guards.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;

fs::path locate(const std::string& game) {
    std::error_code reason;
    const fs::file_status status = fs::status(game, reason);
    if (fs::is_directory(status) && isGameFolder(game))
        return game;
    fs::path path(game);
    if (fs::exists(status) && isRpg(path))
        return path;
    if (fs::is_regular_file(status))
        return foldCase(path.filename().string()) == "game.toml" ? (path.parent_path() / ".").lexically_normal() : path;
    if (const auto bundled = findBundledGame(game))
        return *bundled;
    if (fs::is_directory(status))
        throw std::runtime_error(fmt::format("'{}' is not a game: it has no game.toml or scripts/main.hss", game));

    std::string message =
        fmt::format("cannot open '{}': {}", game, reason ? reason.message() : "it is not a plain file");
    if (const std::vector<std::string> names = bundledGames(); !names.empty() && path == path.stem())
        message += fmt::format(" (the bundled games are: {})", fmt::join(names, ", "));
    throw std::runtime_error(message);
}

// A path from the command line, as the game's Files must be given it.
std::string givenFile(const std::string& path, bool isFolder) {
    if (std::error_code reason; !fs::is_regular_file(path, reason))
        throw std::runtime_error(
            fmt::format("cannot open '{}': {}", path, reason ? reason.message() : "it is not a plain file"));
    return isFolder ? fs::absolute(path).lexically_normal().generic_string() : path;
}

// The folders that the game may read: its own, and those of the files that the command line names.
std::vector<fs::path> homesOf(const GameArguments& arguments, const fs::path& path, bool isFolder) {
    std::vector<fs::path> homes;
    const auto addHomeOf = [&](const std::string& file) { homes.push_back(homeOf(givenFile(file, false))); };
    isFolder ? homes.push_back(path) : addHomeOf(path.string());
    std::ranges::for_each(arguments.includes, addHomeOf);
    if (!arguments.map.empty())
        addHomeOf(arguments.map);
    return homes;
}

std::unique_ptr<const Files> openFiles(const GameArguments& arguments, const fs::path& path, bool isFolder,
                                       const std::shared_ptr<const Builtins>& builtins) {
    if (!isFolder && isRpg(path))
        return std::make_unique<MemoryFiles>(readRpg({.game = path.string()}, builtins).files);
    if (isFolder || foldCase(path.extension().string()) != ".zip")
        return std::make_unique<FolderFiles>(isFolder ? path : fs::path(), homesOf(arguments, path, isFolder));
    try {
        return std::make_unique<ZipFiles>(path.string(), FolderFiles("").read(path.string(), ZipFiles::maxSize));
    } catch (const std::runtime_error& reason) {
        throw std::runtime_error(fmt::format("cannot open the archive '{}': {}", path.string(), reason.what()));
    }
}

LoadOptions loadOptions(const GameArguments& arguments, const fs::path& path, bool isFolder, const Files& files) {
    LoadOptions options{.script = arguments.script,
                        .watches = arguments.watches,
                        .strict = arguments.strict,
                        .optimise = arguments.optimise};
    if (const auto* archive = dynamic_cast<const ZipFiles*>(&files)) {
        options.assets = {.name = archive->gameName(), .map = arguments.map};
        options.includes = arguments.includes;
        return options;
    }
    if (!isFolder && isRpg(path)) {
        if (!arguments.map.empty() || !arguments.includes.empty())
            throw std::runtime_error("--map and --include need a folder: make one with `scurry import`");
        return options;
    }
    options.assets.name = (isFolder ? fs::canonical(path).filename() : path.stem()).string();
    if (!isFolder)
        options.assets.loneScript = path.generic_string();
    if (!arguments.map.empty())
        options.assets.map = givenFile(arguments.map, isFolder);
    for (const std::string& include : arguments.includes)
        options.includes.push_back(givenFile(include, isFolder));
    return options;
}

GameLoader readAssets(const Files& files, LoadOptions options, std::shared_ptr<const Builtins> builtins) {
    const Deadline deadline = Deadline::forLoading();
    return {files, std::move(options), std::move(builtins)};
}

} // namespace

GameSource::GameSource(const GameArguments& arguments, std::shared_ptr<const Builtins> builtins, Watching watching)
    : path(locate(arguments.game)), isFolder(fs::is_directory(path) && (!isRpg(path) || isGameFolder(path))),
      ownedFiles(openFiles(arguments, path, isFolder, builtins)),
      logged(watching == Watching::On && (isFolder || isLoneScript())
                 ? std::make_shared<LoggedFolder>(dynamic_cast<const FolderFiles&>(files))
                 : nullptr),
      loader(readAssets(logged ? logged->files : files, loadOptions(arguments, path, isFolder, files), builtins)) {
    if (logged)
        rebuilder = std::make_shared<Rebuilder>(logged, loadOptions(arguments, path, isFolder, files),
                                                std::move(builtins), loader);
}

std::shared_ptr<const Game> GameSource::load(const std::string& testFile) {
    std::vector<Diagnostic> diagnostics;
    std::shared_ptr<const Game> game = load(diagnostics, testFile);
    showAll(diagnostics);
    return game;
}

std::shared_ptr<const Game> GameSource::load(std::vector<Diagnostic>& diagnostics, const std::string& testFile) {
    const Deadline deadline = Deadline::forLoading();
    std::shared_ptr<const Game> game = loader.load(testFile);
    diagnostics = loader.takeDiagnostics();
    if (rebuilder)
        rebuilder->noteFirstLoad(diagnostics);
    // By itself, a game's script lacks the constants for its assets.
    if (const fs::path folder = (path / "../..").lexically_normal() / ".";
        !game && !diagnostics.empty() && isLoneScript() && FolderFiles(folder).find("", "game.toml"))
        diagnostics.back().notes.push_back(
            {{},
             fmt::format("help: this script is part of a game; name the game's folder, '{}', instead",
                         folder.lexically_normal().generic_string())});
    return game;
}

bool GameSource::isBundled() const {
    return isFolder && isBundledGame(path);
}

std::string GameSource::identity() const {
    const auto* archive = dynamic_cast<const ZipFiles*>(&files);
    return archive ? archive->gameName() : fs::canonical(path).string();
}

bool GameSource::isLoneScript() const {
    return !isFolder && dynamic_cast<const FolderFiles*>(&files) != nullptr;
}

} // namespace scurry
