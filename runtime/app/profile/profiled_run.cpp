#include "runtime/app/profile/profiled_run.hpp"

#include "runtime/app/output.hpp"
#include "runtime/app/profile/report.hpp"

#include <fmt/format.h>

namespace scurry {

ProfiledRun::ProfiledRun(const std::string& file, const std::shared_ptr<const Builtins>& builtins)
    : path(file.empty() ? "profile.speedscope.json" : file), profiler(builtins) {
    // Its argument is optional, so it would otherwise take the next script named, and overwrite it.
    if (!path.ends_with(".json"))
        throw std::runtime_error(fmt::format("the file for --profile must end in .json, which '{}' does not", path));
    // A path that cannot be written is better found out before the run.
    if (!std::filesystem::exists(path))
        replaceNamedFile(path, speedscopeFile(Profile(), ""));
}

RunArguments ProfiledRun::adjusted(RunArguments arguments) {
    constexpr int slowdown = 100;
    if (arguments.profile) {
        arguments.source.optimise = false;
        arguments.play.timeLimit *= slowdown;
    }
    return arguments;
}

RunAdjustments ProfiledRun::adjustments() {
    const auto observe = [](PlayerOptions& options) { options.machine.accelerator = observedCode; };
    const auto timeTicks = [this](RunOptions& options) {
        options.beforeTick = [this](Player& player, std::int64_t tick) {
            player.observer = &profiler;
            profiler.beginTick(tick);
        };
        options.afterTick = [this] { profiler.endTick(); };
    };
    return {observe, timeTicks};
}

void ProfiledRun::finish(const std::string& title) {
    const Profile profile = profiler.finish();
    std::fflush(stdout);
    std::fputs(describeProfile(profile).c_str(), stderr);
    replaceNamedFile(path, speedscopeFile(profile, title));
    fmt::print(stderr, "\nAll of it is in {}, which https://www.speedscope.app opens.\n", path);
}

} // namespace scurry
