#include "runtime/app/window/tools/transport.hpp"

#include "runtime/app/run_through.hpp"
#include "runtime/app/window/tools/actions.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

using namespace std::chrono_literals;
using Id = ToolAction::Id;

constexpr auto holdDelay = 300ms;
constexpr auto fastAfter = 2s;
constexpr int fastSpeed = 4;
constexpr int trackHeight = 4;

// As few lines as the width allows, with no hint split.
std::string packed(const std::vector<std::string>& hints, int width) {
    std::string text;
    std::string line;
    for (const std::string& hint : hints) {
        if (!line.empty() && measureText(line + hint).width > width)
            text += std::exchange(line, {}) + '\n';
        line += hint + "  ";
    }
    return text + line;
}

} // namespace

bool Transport::mayPlay() {
    if (run.over()) {
        notices.add("The game is over here. " + hintFor(Id::Back, "rewind"));
        return false;
    }
    reloads.apply();
    return true;
}

void Transport::pauseOrResume() {
    if (!paused())
        return pause();
    if (!mayPlay())
        return;
    run.dropFuture();
    mode = Mode::Live;
    letGo();
}

void Transport::playRecorded() {
    if (!run.hasRecordedInput())
        return notices.add("Nothing is recorded from here on. " + hintFor(Id::Back, "rewind"));
    if (!mayPlay())
        return;
    mode = Mode::Recorded;
    letGo();
}

void Transport::wind(int direction) {
    pause();
    winding = {direction, run.now() == run.latest(), Time::now(), Time::now() + holdDelay};
    move(direction);
}

void Transport::move(std::int64_t ticks) {
    if (ticks < 0 || !winding->intoNewTicks)
        goTo(run.now() + ticks);
    else if (mayPlay())
        stepOwed = jumped = true;
}

void Transport::goTo(std::int64_t tick) {
    tick = std::clamp(tick, run.earliest(), run.latest());
    if (tick == run.now())
        return;
    // Arriving by way of a tick, not a snapshot, shows its hit boxes.
    if (tick - 1 != run.now())
        run.seek(tick - 1);
    run.seek(tick);
    jumped = true;
}

void Transport::dragTo(Point point) {
    const std::int64_t along = std::clamp(point.x - track.x, 0, track.width);
    goTo(run.earliest() + (end - run.earliest()) * along / std::max(track.width, 1));
}

bool Transport::update() {
    if (mode == Mode::Recorded && !run.hasRecordedInput()) {
        pause();
        return true;
    }
    if (!winding)
        return false;
    const Time::time_point now = Time::now();
    const int speed = now - winding->start >= fastAfter ? fastSpeed : 1;
    const auto step = Time::duration(std::chrono::microseconds(run.world().session.tickMicroseconds)) / speed;
    const std::int64_t ticks = (now - winding->movedUntil) / step;
    if (ticks <= 0)
        return false;
    winding->movedUntil += ticks * step;
    move(ticks * winding->direction);
    return true;
}

std::vector<std::string> Transport::hints() const {
    if (!paused())
        return {hintFor(Id::Pause, "pause")};
    if (run.over())
        return {hintFor(Id::Back, "back"), "Esc: quit"};
    std::vector<std::string> all{hintFor(Id::Pause, "play live"), hintFor(Id::Back, "back"),
                                 hintFor(Id::Forward, "on")};
    if (run.hasRecordedInput())
        all.push_back(hintFor(Id::Recorded, "play recorded"));
    return all;
}

void Transport::draw(Cover& cover, Rect& room) {
    end = run.hasRecordedInput() ? std::max(end, run.latest()) : run.latest();
    if (mode == Mode::Live)
        return;
    const std::string keys = packed(hints(), room.width - 2 * Cover::padding);
    bar = cutBottom(room, Cover::line + trackHeight + measureText(keys).height + 3 * Cover::padding);
    Rect inside = cover.panel(bar);

    const Rect status = cutTop(inside, Cover::line + 1);
    const std::string_view state = !paused() ? "Playing recorded input" : run.over() ? "Game over" : "Paused";
    const int x = cover.writeUpTo(state, status.corner(), status.right(), hue::accent) + Cover::glyph;
    std::string where = run.now() == 0 ? "at the start" : fmt::format("after tick {}", run.now() - 1);
    if (const std::int64_t behind = end - run.now(); behind > 0)
        where += fmt::format("  -{:.2f} s", static_cast<double>(behind) * run.world().session.tickMicroseconds / 1e6);
    if (paused() && reloads.isBehind())
        where += "  before your edit";
    cover.writeUpTo(where, {x, status.y}, status.right(), hue::bright);

    track = cutTop(inside, trackHeight);
    const std::int64_t length = end - run.earliest();
    const int done = length > 0 ? static_cast<int>(track.width * (run.now() - run.earliest()) / length) : track.width;
    cover.canvas().fill(track, hue::chosen);
    cover.canvas().fill({track.x, track.y, done, track.height}, hue::cool);
    cover.canvas().fill({track.x + done - 1, track.y - 2, 3, track.height + 4}, hue::bright);
    cover.write(keys, {inside.x, inside.y + Cover::padding + 1}, hue::muted);
}

} // namespace scurry
