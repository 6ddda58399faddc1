#include "runtime/app/testing/test_recording.hpp"

#include "lang/text/printable.hpp"
#include "lang/text/text.hpp"
#include "runtime/app/output.hpp"
#include "runtime/app/run_setup.hpp"
#include "runtime/platform/save_files.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

void renew(const GameSource& source, const std::string& file, const Recording& recording, std::string_view codes) {
    const std::filesystem::path path = source.path / file;
    if (!source.isFolder || !FolderFiles("", {source.path}).allows(path.string()))
        throw std::runtime_error("it is not in a game's folder");
    const std::string renewed = withChecks(recording, codes);
    if (renewed == source.files.read(file))
        return;
    replaceFile(path, renewed);
    fmt::print("renewed the checksums of {}\n", printable(file));
}

} // namespace

std::vector<std::string> recordingsIn(const Files& files) {
    std::vector<std::string> paths;
    for (const std::string& folder : files.list(""))
        if (foldCase(folder) == "tests/")
            for (const std::string& name : files.list(folder.substr(0, folder.size() - 1)))
                if (foldCase(name).ends_with(".rec") && !name.starts_with('.'))
                    paths.push_back(folder + name);
    return paths;
}

std::vector<Diagnostic> testRecording(const TestArguments& arguments, const GameSource& source,
                                      const std::shared_ptr<const Game>& game, const std::string& file) {
    std::vector<Diagnostic> messages;
    const auto log = [&](const Diagnostic& message) { messages.push_back(message); };
    const auto fail = [&](std::string message) {
        log({.place = {source.files.displayName(file)}, .message = std::move(message)});
        return messages;
    };
    std::optional<Recording> recording = loadRecording(source.files, file, true, log);
    if (!recording)
        return messages;
    if (recording->length > arguments.ticks)
        return fail(
            fmt::format("the recording has {} ticks; --ticks allows more than {}", recording->length, arguments.ticks));
    if (arguments.update)
        recording->checks.clear();

    std::unique_ptr<RunThrough> run;
    std::string codes;
    Checksums checksums;
    RunAdjustments adjust{.player = [&](PlayerOptions& options) { options.log = log; }, .replay = recording};
    if (arguments.update)
        adjust.run = [&](RunOptions& options) {
            options.afterTick = [&] { codes += Checks::codeOf(checksums.of(run->player().state)); };
        };
    const RunArguments headless{.source = arguments.source, .play = arguments.play, .headless = true};
    run = setUpRun(headless, source, game, game->program->builtins, adjust);
    for (InputSample none; !run->over();)
        run->tick(none);
    if (run->failed())
        return messages;
    showAll(std::exchange(messages, {}));
    if (!run->replayIsOver())
        return fail(fmt::format("the game ended after {} of the recording's {} ticks", run->now(), recording->length));
    try {
        if (arguments.update)
            renew(source, file, *recording, codes);
    } catch (const std::runtime_error& reason) {
        return fail(fmt::format("cannot renew the recording: {}", reason.what()));
    }
    return {};
}

} // namespace scurry
