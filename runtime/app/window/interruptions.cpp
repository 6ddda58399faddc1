#include "runtime/app/window/interruptions.hpp"

#include "runtime/app/run_through.hpp"
#include "runtime/app/window/tools/actions.hpp"
#include "runtime/app/window/tools/tools.hpp"

#include <fmt/format.h>

#include <thread>

namespace scurry {
namespace {

using namespace std::chrono_literals;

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

// The game does not see the key that answers.
const Answer* chosen(Stage& stage, std::span<const Answer> offered, const std::vector<Rect>& buttons) {
    const InputSample sample = stage.devices.takeSample();
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        if (sample.mouseStruck != 0 && buttons[index].contains(stage.cover.fromWindow(stage.devices.pointerPixel()))) {
            stage.devices.ignoreHeld(MouseButton::Left);
            return &offered[index];
        }
        for (const int scancode : offered[index].keys)
            for (int player = 1; player <= playerCount; ++player)
                if (sample.struck.has(slotOf(scancode, player))) {
                    stage.devices.ignoreHeld(scancode, player);
                    return &offered[index];
                }
    }
    return nullptr;
}

std::string waysBack() {
    return fmt::format("Save a fix, or press {} to pause before this tick or {} to rewind.",
                       actionFor(ToolAction::Id::Pause).keyLabel(), actionFor(ToolAction::Id::Back).keyLabel());
}

} // namespace

Interruptions::Interruptions(RunThrough& run, Stage& stage, Tools* tools, bool debugged)
    : run(run), stage(stage), tools(tools), debugged(debugged) {
    run.setFrontend(this);
}

Interruptions::~Interruptions() {
    run.setFrontend(nullptr);
}

bool Interruptions::hadError() const {
    return faultyGame.lock() == run.player().game;
}

void Interruptions::onTrace(std::string_view line) {
    if (tools)
        tools->console.print(line);
}

Frontend::Choice Interruptions::onError(const Diagnostic& error) {
    if (debugged)
        return Choice::Continue;
    faultyGame = run.player().game;
    stage.mixer.pause();
    stage.window.showPointer(true);
    stage.window.acceptText(false);

    // These would take the keys and clicks that answer.
    Tools::Shown shown;
    if (tools) {
        tools->console.print(error);
        tools->transport.letGo();
        shown = std::exchange(tools->shown, {});
    }
    const Choice choice = awaitAnswer(error);
    if (tools)
        tools->shown = shown;
    quit = choice == Choice::Quit;
    return choice;
}

Frontend::Choice Interruptions::awaitAnswer(const Diagnostic& error) {
    ErrorScreen screen{.heading = "Script error", .error = error, .footnote = mayAbandon() ? waysBack() : ""};
    // A game that has passed its time limit cannot go on.
    const auto offered = std::span(answers).last(run.player().wasStopped() ? 1 : std::size(answers));
    for (const Answer& answer : offered)
        screen.buttons.emplace_back(answer.label);

    // What was pressed before the screen appeared was meant for the game.
    Devices& devices = stage.devices;
    devices.poll();
    devices.takeSample();
    std::vector<Rect> buttons = show(screen);
    while (!devices.closeRequested()) {
        std::this_thread::sleep_for(Devices::pollInterval);
        devices.poll();
        const bool changed = tools && tools->updateInTick();
        if (mayAbandon() && tools->wantsTickEnded()) {
            tools->abandonTick();
            return Choice::Continue;
        }
        if (const Answer* answer = chosen(stage, offered, buttons))
            return answer->choice;
        if (devices.takeRedraw() || changed)
            buttons = show(screen);
    }
    return Choice::Quit;
}

bool Interruptions::whileBusy(std::chrono::milliseconds soFar, const Describe& describe) {
    stage.devices.poll();
    if (soFar < patience)
        return !stage.devices.closeRequested();
    if (tools)
        tools->updateInTick();
    if (mayAbandon() && tools->wantsTickEnded()) {
        tools->abandonTick();
        return false;
    }
    if (const auto now = std::chrono::steady_clock::now(); now >= nextBusyScreen) {
        nextBusyScreen = now + 250ms;
        show({.heading = "Still running",
              .error = describe(fmt::format("this tick has taken {} s; does a loop need a wait?", soFar / 1s)),
              .footnote = mayAbandon() ? waysBack() : "Close the window to quit."});
    }
    return !stage.devices.closeRequested();
}

std::vector<Rect> Interruptions::show(const ErrorScreen& screen) {
    std::fflush(stdout);
    stage.clearCover();
    Rect room = stage.cover.area();
    if (tools)
        tools->reloads.draw(stage.cover, room);
    std::vector<Rect> buttons = screen.draw(stage.cover, room);
    stage.present();
    return buttons;
}

} // namespace scurry
