#include "runtime/app/import.hpp"

#include "lang/text/printable.hpp"
#include "lang/text/text.hpp"
#include "runtime/app/output.hpp"
#include "runtime/game/game.hpp"
#include "runtime/platform/guards.hpp"

#include <random>
#include <set>

#include <fmt/format.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largestQuietGame = 4 << 20;

fs::path withoutLastSlash(const fs::path& path) {
    return path.has_filename() ? path : path.parent_path();
}

bool isBig(const fs::path& game) {
    std::uintmax_t size = fs::is_regular_file(game) ? fs::file_size(game) : 0;
    if (fs::is_directory(game))
        for (const fs::directory_entry& lump : fs::directory_iterator(game))
            size += lump.is_regular_file() ? lump.file_size() : 0;
    return size > largestQuietGame;
}

void checkDestination(const fs::path& folder, const fs::path& game) {
    if (fs::exists(fs::symlink_status(folder)))
        throw std::runtime_error(fmt::format("'{}' already exists: name a new folder", folder.string()));
    const fs::path parent = fs::absolute(folder).parent_path();
    if (!fs::is_directory(parent))
        throw std::runtime_error(
            fmt::format("cannot make '{}': there is no folder '{}'", folder.string(), parent.string()));
    const fs::path way = fs::canonical(parent).lexically_relative(fs::weakly_canonical(fs::absolute(game)));
    if (!way.empty() && *way.begin() != "..")
        throw std::runtime_error(fmt::format("'{}' is inside the game: name a folder outside it", folder.string()));
}

// The folder gets its name last, so that nothing half made is ever found under it.
void writeFolder(const fs::path& folder, const std::map<std::string, std::string>& files) {
    const fs::path draft = folder.parent_path() / fmt::format(".scurry-import-{:08x}", std::random_device()());
    if (std::error_code reason; !fs::create_directory(draft, reason))
        throw std::runtime_error(fmt::format("cannot make '{}': {}", folder.string(), reason.message()));
    try {
        for (const auto& [path, bytes] : files) {
            fs::create_directories((draft / path).parent_path());
            writeFile((draft / path).string(), bytes);
        }
        fs::rename(draft, folder);
    } catch (const std::system_error& failure) {
        std::error_code ignored;
        fs::remove_all(draft, ignored);
        throw std::runtime_error(fmt::format("cannot make '{}': {}", folder.string(), failure.code().message()));
    }
}

void printList(std::string_view heading, const std::vector<std::string>& items) {
    constexpr std::size_t width = 100;
    if (items.empty())
        return;
    fmt::print("{}:", heading);
    for (std::size_t column = width; const std::string& item : items) {
        if (column + item.size() > width) {
            fmt::print("\n ");
            column = 1;
        }
        fmt::print(" {}{}", printable(item), &item == &items.back() ? "\n" : ",");
        column += item.size() + 2;
    }
}

void printReport(const ImportedGame& game, const std::vector<Diagnostic>& diagnostics) {
    std::vector<std::string> omissions;
    omissions.reserve(game.leftOut.size());
    for (const auto& [what, count] : game.leftOut)
        omissions.push_back(fmt::format("{} ({})", what, count));
    printList("Not carried over", omissions);

    constexpr std::string_view lacks = "Scurry does not have the command `";
    std::set<std::string> commands;
    for (const Diagnostic& diagnostic : diagnostics) {
        const std::string& message = diagnostic.message;
        if (message.starts_with(lacks))
            commands.insert(message.substr(lacks.size(), message.find('`', lacks.size()) - lacks.size()));
        else if (diagnostic.severity == Severity::Error)
            show(diagnostic);
    }
    printList("The scripts use these commands, which log an error and give 0", {commands.begin(), commands.end()});
}

} // namespace

bool isRpg(const fs::path& path) {
    const std::string extension = foldCase(withoutLastSlash(path).extension().string());
    return extension == ".rpg" || extension == ".rpgdir";
}

ImportedGame readRpg(const ImportArguments& arguments, const std::shared_ptr<const Builtins>& builtins) {
    const Deadline deadline = Deadline::forLoading();
    ImportOptions options{.scripts = arguments.scripts};
    options.scriptsIn = [&](const Files& files, const std::string& main) -> std::optional<std::map<std::string, int>> {
        const Compilation compilation = compile(files, {.main = main, .optimise = false}, builtins);
        if (!compilation.program)
            return std::nullopt;
        std::map<std::string, int> counts;
        for (const Script& script : compilation.program->scripts)
            if (script.id != 0)
                counts[nameKey(script.name)] = script.parameterCount;
        return counts;
    };
    try {
        if (!arguments.folder.empty() && isBig(arguments.game))
            options.progress = [](std::string_view what, int step, int steps) {
                fmt::print(stderr, "[{:2}/{}] {}\n", step, steps, what);
            };
        ImportedGame game = importRpg(withoutLastSlash(arguments.game), options);
        if (game.lacksSource)
            show({Severity::Warning,
                  {arguments.game},
                  "the source of its scripts is not embedded, so they are left out",
                  {{{}, "give their main file to `scurry import` with --scripts FILE"}}});
        return game;
    } catch (const std::runtime_error& reason) {
        throw std::runtime_error(fmt::format("cannot import '{}': {}", arguments.game, reason.what()));
    }
}

int importGame(const ImportArguments& arguments, const std::shared_ptr<const Builtins>& builtins) {
    const fs::path folder = withoutLastSlash(arguments.folder);
    checkDestination(folder, arguments.game);
    const ImportedGame game = readRpg(arguments, builtins);
    writeFolder(folder, game.files);
    fmt::print("Imported '{}' as {} files in '{}'.\n", arguments.game, game.files.size(), folder.string());

    const Deadline deadline = Deadline::forLoading();
    const FolderFiles files(folder, {folder});
    GameLoader loader(files, {}, builtins);
    const bool playable = loader.load() != nullptr;
    printReport(game, loader.takeDiagnostics());
    return playable ? exitStatus::success : exitStatus::faultyGame;
}

} // namespace scurry
