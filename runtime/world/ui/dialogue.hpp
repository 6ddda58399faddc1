// A text box as its author wrote it. Texts are Latin-1 and still hold their ${V1} codes.
#pragma once

#include "runtime/world/geometry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace scurry {

struct BoxAction {
    enum class Kind { Goto, Stop, Run, Tag, Sound, StopSound, Music, RestoreMusic, Door, Menu };

    Kind kind = Kind::Stop;
    int value = 0;
    int condition = 0; // For Tags::holds.
};

enum class BoxFrame { Solid, Translucent, None };
enum class BoxPlace { Top, Middle, Bottom, Exact };

struct BoxLook {
    static constexpr int maxLines = 100;

    std::string speaker;
    int portrait = -1;
    std::optional<Point> portraitOffset; // From the corner of the box. Without one, the text makes room for it.
    int backdrop = -1;
    int style = 0;
    int colour = 0; // 0 is the theme's text colour.
    BoxFrame frame = BoxFrame::Solid;
    BoxPlace place = BoxPlace::Bottom;
    int top = 0; // For BoxPlace::Exact.
    int lines = 4;
};

// A paragraph, which starts on a fresh page and takes as many as it needs.
struct Passage {
    std::vector<BoxAction> opening;
    BoxLook look;
    std::string text;
};

struct Choice {
    std::string text;
    int condition = 0;
    std::vector<BoxAction> actions;
};

struct Dialogue {
    std::vector<Passage> passages;
    std::vector<Choice> choices; // Offered on the last page.
    std::vector<BoxAction> closing;
};

} // namespace scurry
