#include "lang/text/printable.hpp"
#include "lang/text/text.hpp"
#include "runtime/app/game_source.hpp"
#include "runtime/app/output.hpp"
#include "runtime/app/shipping/packing.hpp"
#include "runtime/content/builtin_files.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

bool isForPlayers(const std::string& name) {
    constexpr std::string_view starts[] = {"readme", "license", "licence", "copying", "credits", "notice"};
    return std::ranges::any_of(starts, [&](std::string_view start) { return foldCase(name).starts_with(start); });
}

} // namespace

int exportGame(const ExportArguments& arguments, const std::shared_ptr<const Builtins>& builtins) {
    GameSource source({.game = arguments.game}, builtins);
    if (!source.isFolder)
        throw std::runtime_error(fmt::format("'{}' is not a game folder, which `scurry new` can make", arguments.game));
    if (!source.load())
        return exitStatus::faultyGame;

    const std::string name = std::filesystem::canonical(source.path).filename().string();
    ZipEntries contents;
    for (const std::string& file : source.files.list(""))
        if (isForPlayers(file) && std::filesystem::is_regular_file(std::filesystem::symlink_status(source.path / file)))
            contents[file] = {source.files.read(file)};
    contents[name] = {std::string(builtinFile("shipping/start.sh")), true};
    contents["game-data/game.zip"] = {packGame(source, builtins)};
    packPlayer(contents);

    ZipEntries inFolder;
    for (auto& [path, entry] : contents)
        inFolder[name + '/' + path] = std::move(entry);
    const std::string output = arguments.output.empty() ? name + "-linux.zip" : arguments.output;
    replaceNamedFile(output, makeZip(inFolder));
    fmt::print("Wrote {0}. Players unpack it and start {1}/{1}\n", printable(output), printable(name));
    return exitStatus::success;
}

} // namespace scurry
