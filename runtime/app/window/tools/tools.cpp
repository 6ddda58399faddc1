#include "runtime/app/window/tools/tools.hpp"

#include "runtime/app/output.hpp"
#include "runtime/app/run_through.hpp"
#include "runtime/app/window/captures/captures.hpp"
#include "runtime/app/window/overlays/map_overlays.hpp"
#include "runtime/app/window/tools/actions.hpp"

#include <fmt/format.h>

namespace scurry {

using Kind = Gesture::Kind;

Tools::Tools(RunThrough& run, GameSource& source, Stage& stage, bool maySteer)
    : reloads(run, source, notices), transport(run, reloads, notices), watches(*run.player().game),
      console(run, watches), run(run), source(source), stage(stage), maySteer(maySteer) {
    stage.devices.intercept = [this](const Gesture& gesture) {
        const Taker taker = takerOf(gesture);
        if (taker == Taker::Game)
            return false;
        requests.push_back({taker, gesture});
        // A key that opens or closes a tool decides who gets what follows it.
        if (gesture.kind == Kind::KeyDown && !gesture.repeated &&
            (taker == Taker::Action || gesture.key == key::Escape))
            this->stage.devices.endPoll();
        return true;
    };
}

Tools::~Tools() {
    stage.devices.intercept = nullptr;
    run.player().probes = nullptr;
}

Tools::Taker Tools::takerOf(const Gesture& gesture) {
    const Point point = stage.cover.fromWindow(gesture.pointer);
    switch (gesture.kind) {
    case Kind::KeyUp: return actionFor(gesture) ? Taker::Action : Taker::Game;
    case Kind::KeyDown:
        if (actionFor(gesture))
            return Taker::Action;
        if (shown.help && gesture.key == key::Escape)
            return Taker::Help;
        if (shown.console)
            return Taker::Console;
        return shown.slices && transport.paused() && SliceBrowser::usesKey(gesture.key) ? Taker::Slices : Taker::Game;
    case Kind::Text: return shown.console ? Taker::Console : Taker::Game;
    case Kind::Wheel:
        if (shown.slices && (!shown.console || sliceBrowser.contains(point)))
            return Taker::Slices;
        return shown.console ? Taker::Console : Taker::Game;
    case Kind::ButtonDown:
        dragging = transport.barContains(point);
        return dragging ? Taker::Bar : shown.slices ? Taker::Slices : Taker::Game;
    case Kind::Move: return dragging && transport.paused() ? Taker::Bar : Taker::Game;
    case Kind::ButtonUp: dragging = false;
    }
    return Taker::Game;
}

bool Tools::steers(const Request& request) const {
    if (request.taker != Taker::Action)
        return request.taker == Taker::Console || request.taker == Taker::Bar;
    return actionFor(request.gesture)->reach == ToolAction::Reach::Steers;
}

void Tools::obey(const Request& request) {
    const Gesture& gesture = request.gesture;
    switch (request.taker) {
    case Taker::Game: break;
    case Taker::Action:
        if (const ToolAction& action = *actionFor(gesture); gesture.kind == Kind::KeyUp) {
            if (action.id == ToolAction::Id::Back || action.key == actionFor(ToolAction::Id::Forward).key)
                transport.letGo();
        } else if (steers(request) && !maySteer) {
            notices.add("The debugger is in charge of the game.");
        } else if (!gesture.repeated) {
            action.effect(*this);
            if (action.id == ToolAction::Id::Console)
                stage.devices.ignoreAllHeld();
        }
        break;
    case Taker::Help: shown.help = false; break;
    case Taker::Console:
        if (gesture.key == key::Escape)
            shown.console = false;
        else
            console.obey(gesture);
        break;
    case Taker::Slices: sliceBrowser.obey(gesture, run.world(), stage.cover); break;
    case Taker::Bar:
        // Only the last of a row of moves is worth the seek.
        if (requests.empty() || requests.front().taker != Taker::Bar)
            transport.dragTo(stage.cover.fromWindow(gesture.pointer));
    }
}

bool Tools::update() {
    run.player().probes = &hitBoxes; // A launcher can change the game in play.
    bool changed = notices.dropOld() || !requests.empty();
    if (maySteer) {
        changed = reloads.poll() || changed || reloads.hasEdit();
        if (reloads.hasEdit())
            reloads.apply();
    }
    // Obeying one can poll the devices, and so add more. Those after a step wait until it has been played.
    while (!requests.empty() && !transport.owesStep()) {
        const Request request = std::move(requests.front());
        requests.pop_front();
        obey(request);
        if (requests.empty() && stage.devices.pollWasEnded())
            stage.devices.poll();
    }
    return transport.update() || changed;
}

bool Tools::updateInTick() {
    bool changed = notices.dropOld();
    changed = (maySteer && reloads.poll()) || changed;
    for (const Request& request : std::exchange(requests, {})) {
        if (!maySteer || !steers(request)) {
            obey(request);
            changed = true;
        } else {
            requests.push_back(request);
        }
    }
    return changed;
}

bool Tools::wantsTickEnded() const {
    return reloads.hasEdit() || std::ranges::any_of(requests, [](const Request& request) {
               return request.taker == Taker::Action && request.gesture.kind == Kind::KeyDown &&
                      !request.gesture.repeated;
           });
}

void Tools::abandonTick() {
    // The key that pauses has done its work.
    std::erase_if(requests, [](const Request& request) {
        return request.taker == Taker::Action && actionFor(request.gesture)->id == ToolAction::Id::Pause;
    });
    transport.pause();
    transport.letGo();
    transport.noteJump();
    run.abandonTick();
    run.player().stop();
}

void Tools::showBusy(const std::string& message) {
    Notices only;
    only.add(message, hue::accent);
    stage.clearCover();
    only.draw(stage.cover, stage.cover.area());
    stage.present();
}

void Tools::replay() {
    stage.mixer.pause();
    showBusy(fmt::format("Replaying {} ticks...", run.now()));
    transport.pause();
    transport.noteJump();
    reloads.replayFromStart();
    const std::string message = fmt::format("Replayed {} ticks", run.now());
    notices.add(message, hue::good);
    announce(message);
}

void Tools::capture(const std::function<std::filesystem::path()>& save) {
    try {
        const std::string message = "Saved " + save().string();
        notices.add(message, hue::good);
        announce(message);
    } catch (const std::runtime_error& failure) {
        notices.add(failure.what(), hue::alarm);
        announce(fmt::format("error: {}", failure.what()));
    }
}

void Tools::takeScreenshot() {
    capture([&] { return saveScreenshot(source, run.world()); });
}

void Tools::takeClip() {
    constexpr int percentsPerReport = 10;
    stage.mixer.pause();
    int reported = -1;
    capture([&] {
        return saveClip(source, run, [&](int percent) {
            if (std::exchange(reported, percent / percentsPerReport) == percent / percentsPerReport)
                return;
            stage.devices.poll();
            showBusy(fmt::format("Making a GIF... {}%", percent));
        });
    });
}

void Tools::present(bool inDebugger) {
    const World& world = run.world();
    Cover& cover = stage.cover;
    stage.clearCover();

    std::optional<Scene> scene;
    if (shown.walls || shown.zones || shown.hitBoxes || shown.slices)
        scene.emplace(world, stage.frame, stage.window.pixelSize(), enlarged, cover);
    if (shown.zones)
        drawZones(*scene);
    if (shown.walls)
        drawWalls(*scene);
    if (shown.hitBoxes)
        hitBoxes.draw(*scene);
    if (shown.slices)
        sliceBrowser.mark(*scene);

    Rect room = cover.area();
    if (inDebugger)
        cover.write("Paused in the debugger", cover.panel(cutBottom(room, Cover::glyph + 2 * Cover::padding)).corner(),
                    hue::accent);
    transport.draw(cover, room);
    if (shown.console)
        console.draw(cover, room);
    reloads.draw(cover, room);
    if (shown.slices)
        sliceBrowser.draw(cover, room, world, transport.paused());
    if (shown.watches)
        watches.draw(cover, room, run.player());
    notices.draw(cover, room);
    if (shown.help)
        drawHelp(cover, cover.area(), maySteer);
    stage.window.show(scene ? enlarged : stage.frame, scene ? scene->zoom : 1, cover.drawn());
}

} // namespace scurry
