// Where the parts of the open text box are, and how much of its page has appeared.
#pragma once

#include "runtime/world/geometry.hpp"

#include <string_view>

namespace scurry {

struct SpriteSheet;
struct World;

struct BoxLayout {
    Rect frame;
    Rect textArea;
    const SpriteSheet* portrait = nullptr;
    Point portraitCorner;

    std::string_view page; // Part of TextBox::text.
    std::size_t revealed = 0;
    bool lastPage = false;
    bool ready = false; // All of the page is showing, and the use key turns it.
};

BoxLayout layOutTextBox(const World& world);

} // namespace scurry
