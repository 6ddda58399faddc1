// Short messages in a corner, which go away by themselves.
#pragma once

#include "runtime/app/window/cover.hpp"

#include <chrono>
#include <deque>

namespace scurry {

class Notices {
public:
    void add(std::string_view utf8, Pixel colour = hue::bright);

    // Returns whether any went.
    bool dropOld();

    void draw(Cover& cover, Rect room) const;

private:
    struct Notice {
        std::string text;
        Pixel colour = 0;
        std::chrono::steady_clock::time_point end;
    };

    std::deque<Notice> notices; // The newest first.
};

} // namespace scurry
