#include "runtime/app/window/play.hpp"

#include "runtime/app/run_through.hpp"
#include "runtime/app/window/error_screen.hpp"
#include "runtime/platform/devices.hpp"
#include "runtime/platform/mixer.hpp"
#include "runtime/platform/pacer.hpp"
#include "runtime/platform/window.hpp"
#include "runtime/render/render.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <thread>

namespace scurry {
namespace {

using namespace std::chrono_literals;
using Time = Pacer::Clock;

// The longest sleep. Pads are seen only when they are polled, so a longer one could miss a tap.
constexpr auto pollInterval = 20ms;
constexpr auto patience = 1s; // Before a slow tick is shown as stuck.

struct Answer {
    Frontend::Choice choice;
    std::string_view label;
    std::array<int, 3> keys;
};

constexpr Answer answers[] = {
    {Frontend::Choice::Continue, "Enter: continue", {key::Enter, key::NumpadEnter, key::PadStart}},
    {Frontend::Choice::IgnoreThisOne, "I: ignore this error", {key::I, key::PadY}},
    {Frontend::Choice::Quit, "Esc: quit", {key::Escape, key::PadBack}},
};

void warn(const std::string& message) {
    fmt::print(stderr, "warning: {}\n", message);
}

class WindowPlay final : public Frontend {
public:
    WindowPlay(RunThrough& run, WindowDebugger* debugger)
        : run(run), debugger(debugger), frame(run.world().screen.size),
          window(run.world().assets->settings.title, frame.size(), run.options.scale, !run.options.fast) {
        run.setFrontend(this);
        if (debugger)
            debugger->showStopped = [this] { return showStopped(); };
    }

    ~WindowPlay() override {
        run.setFrontend(nullptr);
        if (debugger)
            debugger->showStopped = nullptr;
    }

    void play() {
        mixer.follow(run.world());
        Pacer pacer(Time::now());
        while (!run.over() && waitUntil(run.options.fast ? Time::time_point{} : pacer.nextTick())) {
            if (debugger && !debugger->betweenTicks())
                return;
            InputSample live = devices.takeSample();
            run.tick(live);
            std::fflush(stdout); // Traces keep up with the picture, even through a pipe.
            nextBusyScreen = patience;

            const World& world = run.world();
            obey(world);
            const bool drawn = pacer.finishTick(Time::now(), std::chrono::microseconds(world.session.tickMicroseconds));
            if ((drawn || run.options.fast) && window.visible()) {
                render(world, frame);
                window.show(frame);
            }
        }
    }

    Choice onError(const Diagnostic& error) override {
        if (debugger)
            return Choice::Continue;
        mixer.pause();
        window.showPointer(true);
        window.acceptText(false);
        ErrorScreen screen{.heading = "Script error", .error = error};
        // A game that has passed its time limit cannot go on.
        const auto offered = std::span(answers).last(run.over() ? 1 : std::size(answers));
        for (const Answer& answer : offered)
            screen.buttons.push_back(answer.label);

        // What was pressed before the screen appeared was meant for the game.
        devices.poll();
        devices.takeSample();
        std::vector<Rect> buttons = show(screen);
        while (!devices.closeRequested()) {
            std::this_thread::sleep_for(pollInterval);
            devices.poll();
            if (const Answer* answer = chosen(devices.takeSample(), offered, buttons))
                return answer->choice;
            if (devices.takeRedraw())
                buttons = show(screen);
        }
        return Choice::Quit;
    }

    bool whileBusy(std::chrono::milliseconds soFar, const Describe& describe) override {
        devices.poll();
        if (soFar >= nextBusyScreen) {
            nextBusyScreen = soFar + 250ms;
            show({.heading = "Still running",
                  .error = describe(fmt::format("this tick has taken {} s; does a loop need a wait?", soFar / 1s)),
                  .footnote = "Close the window to quit."});
        }
        return !devices.closeRequested();
    }

private:
    bool showStopped() {
        mixer.pause();
        render(run.world(), frame);
        window.show(frame);
        return waitUntil(Time::now() + pollInterval);
    }

    // Returns false if the window is closed meanwhile.
    bool waitUntil(Time::time_point due) {
        for (devices.poll(); !devices.closeRequested(); devices.poll()) {
            const Time::time_point now = Time::now();
            if (now >= due)
                return true;
            if (devices.takeRedraw())
                window.show(frame);
            std::this_thread::sleep_until(std::min(due, now + pollInterval));
        }
        return false;
    }

    void obey(const World& world) {
        mixer.follow(world);
        window.setTitle(world.assets->settings.title);
        window.showPointer(!world.input.mouse.cursorHidden);
        window.acceptText(world.input.textEnabled);
        if (world.input.mouse.wasPut)
            window.movePointer(world.input.mouse.position);
    }

    std::vector<Rect> show(const ErrorScreen& screen) {
        std::fflush(stdout);
        Canvas canvas;
        std::vector<Rect> buttons = screen.draw(canvas, window.pixelSize(), frame);
        window.show(canvas);
        return buttons;
    }

    // The game does not see the key that answers.
    const Answer* chosen(const InputSample& sample, std::span<const Answer> offered, const std::vector<Rect>& buttons) {
        for (std::size_t index = 0; index < buttons.size(); ++index) {
            if (sample.mouseStruck != 0 && buttons[index].contains(sample.mouse)) {
                devices.ignoreHeld(MouseButton::Left);
                return &offered[index];
            }
            for (const int scancode : offered[index].keys)
                for (int player = 1; player <= playerCount; ++player)
                    if (sample.struck.has(slotOf(scancode, player))) {
                        devices.ignoreHeld(scancode, player);
                        return &offered[index];
                    }
        }
        return nullptr;
    }

    RunThrough& run;
    WindowDebugger* debugger;
    Canvas frame;
    Window window;
    Devices devices{window};
    Mixer mixer{warn};
    std::chrono::milliseconds nextBusyScreen = patience;
};

} // namespace

void playInWindow(RunThrough& run, WindowDebugger* debugger) {
    WindowPlay(run, debugger).play();
}

} // namespace scurry
