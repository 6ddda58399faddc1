#include "runtime/app/output.hpp"
#include "runtime/app/profile/profiled_run.hpp"
#include "runtime/app/run_setup.hpp"
#include "runtime/app/window/play.hpp"
#include "runtime/render/canvas.hpp"
#include "runtime/render/render.hpp"

namespace scurry {

int runGame(const RunArguments& given, const std::shared_ptr<const Builtins>& builtins) {
    const RunArguments arguments = ProfiledRun::adjusted(given);
    const bool hasTools = !arguments.headless && !arguments.release;
    GameSource source(arguments.source, builtins, hasTools ? Watching::On : Watching::Off);
    const std::shared_ptr<const Game> game = source.load();
    if (!game)
        return exitStatus::faultyGame;
    const auto profiled = arguments.profile ? std::make_unique<ProfiledRun>(*arguments.profile, builtins) : nullptr;
    const std::unique_ptr<RunThrough> run =
        setUpRun(arguments, source, game, builtins, profiled ? profiled->adjustments() : RunAdjustments());
    if (!run)
        return exitStatus::faultyGame;

    const Deadline deadline = deadlineFor(arguments.play);
    if (arguments.headless) {
        Canvas frame;
        for (InputSample none; !run->over();) {
            run->tick(none);
            if (arguments.fast)
                render(run->world(), frame);
        }
    } else {
        playInWindow(*run, source);
    }
    run->finish();
    if (profiled)
        profiled->finish(game->assets->settings.title);
    if (!arguments.screenshot.empty())
        writeFile(arguments.screenshot, screenshotOf(run->world()));
    return run->failed() ? exitStatus::faultyGame : exitStatus::success;
}

} // namespace scurry
