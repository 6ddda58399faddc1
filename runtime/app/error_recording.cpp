#include "runtime/app/error_recording.hpp"

#include "runtime/app/output.hpp"
#include "runtime/app/save_folder.hpp"
#include "runtime/platform/save_files.hpp"
#include "runtime/platform/system.hpp"

#include <fmt/format.h>

namespace scurry {

ErrorRecording::ErrorRecording(const RunArguments& arguments, const GameSource& source, const Game& game)
    : command(shellWord(programName()) + " run " + shellWord(arguments.source.game)),
      file("recordings" / SaveFolder::usualFor(game.assets->settings, source.identity()).filename() += ".rec") {
    const auto add = [&](std::string_view option, const std::string& value) {
        if (!value.empty())
            command += fmt::format(" {} {}", option, shellWord(value));
    };
    for (const std::string& include : arguments.source.includes)
        add("--include", include);
    add("--map", arguments.source.map);
    add("--script", arguments.source.script);
    if (arguments.headless)
        command += " --headless";
}

void ErrorRecording::operator()(const RunThrough& run, Diagnostic& error) const {
    if (run.isReplay())
        return;
    try {
        const std::filesystem::path path = userDataFolder() / file;
        replaceFile(path, run.recordingSoFar());
        error.notes.push_back({{},
                               fmt::format("to replay the input that led here{}: {} --replay {}",
                                           run.wasChanged() ? ", without the changes made while it ran" : "", command,
                                           shellWord(path.string()))});
    } catch (const std::runtime_error& reason) {
        error.notes.push_back({{}, fmt::format("the input that led here could not be kept: {}", reason.what())});
    }
}

} // namespace scurry
