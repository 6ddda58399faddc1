#include "runtime/app/window/play.hpp"

#include "runtime/app/run_through.hpp"
#include "runtime/app/window/interruptions.hpp"
#include "runtime/app/window/tools/actions.hpp"
#include "runtime/app/window/tools/tools.hpp"
#include "runtime/platform/pacer.hpp"
#include "runtime/render/render.hpp"

#include <cstdio>
#include <thread>

namespace scurry {
namespace {

using Time = Pacer::Clock;

class WindowPlay {
public:
    WindowPlay(RunThrough& run, GameSource& source, WindowDebugger* debugger)
        : run(run), debugger(debugger), stage(run.world(), run.options.scale, !run.options.fast),
          tools(run.options.release ? nullptr : std::make_unique<Tools>(run, source, stage, debugger == nullptr)),
          interruptions(run, stage, tools.get(), debugger != nullptr) {
        if (debugger)
            debugger->showStopped = [this] { return showStopped(); };
    }

    ~WindowPlay() {
        if (debugger)
            debugger->showStopped = nullptr;
    }

    void play() {
        stage.mixer.follow(run.world());
        Pacer pacer(Time::now());
        for (stage.devices.poll(); goesOn(); stage.devices.poll()) {
            const bool changed = tools && tools->update();
            const bool step = tools && tools->transport.takeStep();
            if (paused())
                pacer = Pacer(Time::now() + Devices::pollInterval / 2);

            if (step || (!paused() && (run.options.fast || Time::now() >= pacer.nextTick()))) {
                if (debugger && !debugger->betweenTicks())
                    return;
                tick();
                const std::chrono::microseconds length(run.world().session.tickMicroseconds);
                if (pacer.finishTick(Time::now(), length) || run.options.fast || paused())
                    draw();
            } else {
                if (paused())
                    rest();
                if (stage.devices.takeRedraw() || changed)
                    draw();
                std::this_thread::sleep_until(std::min(pacer.nextTick(), Time::now() + Devices::pollInterval));
            }
        }
    }

private:
    bool paused() const { return tools && tools->transport.paused(); }

    bool goesOn() {
        if (stage.devices.closeRequested() || interruptions.authorQuit() || leftEndedGame)
            return false;
        if (!run.over())
            return true;
        if (!tools || debugger || (run.options.ticks && run.now() >= *run.options.ticks))
            return false;
        // An ending that may be a fault's doing, or that the author has wound on to, leaves the tools open.
        if (!paused() && (interruptions.hadError() || tools->transport.playsRecorded())) {
            tools->transport.pause();
            draw();
        }
        return paused();
    }

    void tick() {
        InputSample live = stage.devices.takeSample();
        if (tools && !paused() && tools->transport.takeJump())
            stage.mixer.jump(run.world());
        run.tick(live);
        std::fflush(stdout); // Traces keep up with the picture, even through a pipe.
        if (paused())
            return;
        const World& world = run.world();
        stage.mixer.follow(world);
        if (world.input.mouse.wasPut)
            stage.window.movePointer(world.input.mouse.position);
        obey(world);
    }

    void rest() {
        stage.mixer.pause();
        leftEndedGame = stage.devices.takeTaps().struck.has(key::Escape) && run.over();
    }

    void obey(const World& world) {
        stage.window.setTitle(world.assets->settings.title + titleHint);
        stage.window.showPointer(!world.input.mouse.cursorHidden || (tools && tools->wantsPointer()));
        stage.window.acceptText(world.input.textEnabled || (tools && tools->shown.console));
    }

    void draw(bool inDebugger = false) {
        obey(run.world());
        if (!stage.window.visible())
            return;
        render(run.world(), stage.frame);
        if (tools)
            tools->present(inDebugger);
        else
            stage.window.show(stage.frame);
    }

    bool showStopped() {
        stage.devices.poll();
        rest();
        if (tools) {
            tools->updateInTick();
            tools->transport.noteJump();
        }
        draw(true);
        std::this_thread::sleep_for(Devices::pollInterval);
        return !stage.devices.closeRequested();
    }

    RunThrough& run;
    WindowDebugger* const debugger;
    Stage stage;
    const std::unique_ptr<Tools> tools; // Null in a released game.
    Interruptions interruptions;
    const std::string titleHint = tools ? " (" + hintFor(ToolAction::Id::Help, "tools") + ")" : "";
    bool leftEndedGame = false;
};

} // namespace

void playInWindow(RunThrough& run, GameSource& source, WindowDebugger* debugger) {
    WindowPlay(run, source, debugger).play();
}

} // namespace scurry
