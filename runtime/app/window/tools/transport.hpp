// Pausing, stepping and winding, and the bar that shows where in its history the game is.
#pragma once

#include "runtime/app/window/tools/reloads.hpp"

#include <utility>

namespace scurry {

class Transport {
public:
    Transport(RunThrough& run, Reloads& reloads, Notices& notices) : run(run), reloads(reloads), notices(notices) {}

    bool paused() const { return mode == Mode::Paused; }
    bool playsRecorded() const { return mode == Mode::Recorded; }
    void pause() { mode = Mode::Paused; }

    // Resuming is live, so it forgets the recorded input from here on.
    void pauseOrResume();

    // Plays until the recorded input runs out.
    void playRecorded();

    // Moves a tick in a direction, 1 or -1, and after a moment goes on moving until `letGo`.
    void wind(int direction);
    void letGo() { winding.reset(); }

    bool barContains(Point point) const { return paused() && bar.contains(point); }
    void dragTo(Point point);

    // Call between ticks. Returns whether anything changed.
    bool update();

    // Whether to play one new tick although the game is paused.
    bool owesStep() const { return stepOwed; }
    bool takeStep() { return std::exchange(stepOwed, false); }

    // Whether the game has moved out of step with its sound since this was last called.
    bool takeJump() { return std::exchange(jumped, false); }
    void noteJump() { jumped = true; }

    void draw(Cover& cover, Rect& room);

private:
    using Time = std::chrono::steady_clock;

    enum class Mode { Live, Paused, Recorded };

    struct Winding {
        int direction = 0;
        bool intoNewTicks = false; // It began at the end of history. Otherwise it stops there.
        Time::time_point start;
        Time::time_point movedUntil;
    };

    bool mayPlay();
    void move(std::int64_t ticks);
    void goTo(std::int64_t tick);
    std::vector<std::string> hints() const;

    RunThrough& run;
    Reloads& reloads;
    Notices& notices;
    Mode mode = Mode::Live;
    std::optional<Winding> winding;
    std::int64_t end = 0; // Of the recorded input. After an edit in the past, that is beyond the end of history.
    bool stepOwed = false;
    bool jumped = false;
    Rect bar;
    Rect track;
};

} // namespace scurry
