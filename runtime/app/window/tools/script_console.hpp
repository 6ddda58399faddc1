// Runs HamsterSpeak as it is typed, in the game in play, and shows results, errors and traces.
#pragma once

#include "runtime/app/window/tools/line_editor.hpp"
#include "runtime/app/window/tools/watches.hpp"

#include <deque>

namespace scurry {

class RunThrough;

class ScriptConsole {
public:
    ScriptConsole(RunThrough& run, Watches& watches);

    // Takes a key, text or the wheel. Call it between ticks.
    void obey(const Gesture& gesture);

    void print(std::string_view utf8, Pixel colour = hue::bright);
    void print(const Diagnostic& diagnostic);

    void draw(Cover& cover, Rect& room);

private:
    struct Line {
        std::string text; // Latin-1.
        Pixel colour = 0;
    };

    void carryOut(const std::string& text);
    void carryOutOwn(std::string_view word, const std::string& rest);
    void complete();
    void drawPrompt(Cover& cover, Rect box) const;

    RunThrough& run;
    Watches& watches;
    LineEditor editor;
    std::deque<Line> lines; // The newest first.
    int scrolled = 0;       // In rows on screen, up from the newest.
    int pageRows = 1;
};

} // namespace scurry
