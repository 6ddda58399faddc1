#include "runtime/world/ui/box_layout.hpp"

#include "runtime/world/ui/text_layout.hpp"
#include "runtime/world/world.hpp"

namespace scurry {
namespace {

constexpr int screenMargin = 4;
constexpr int portraitGap = 6;
constexpr int ticksBeforeAdvance = 8;

// The start of `text` that makes up `count` lines.
std::string_view firstLines(std::string_view text, int count, int width) {
    LineBreaker lines(text, width);
    while (count > 0 && lines.next())
        --count;
    return text.substr(0, text.size() - lines.remaining().size());
}

int topOf(const BoxLook& look, int height, int screenHeight) {
    switch (look.place) {
    case BoxPlace::Top: return screenMargin;
    case BoxPlace::Middle: return (screenHeight - height) / 2;
    case BoxPlace::Bottom: return screenHeight - screenMargin - height;
    case BoxPlace::Exact: break;
    }
    return look.top;
}

void placeParts(BoxLayout& layout, const World& world, const BoxLook& look) {
    const ThemeData& theme = world.assets->ui.theme;
    const Size screen = world.screen.size;
    const int padding = theme.boxPadding;
    layout.portrait = world.assets->graphics.sheets.find(look.portrait);
    const bool makesRoom = layout.portrait && !look.portraitOffset;
    const Size portrait = makesRoom ? layout.portrait->frameSize : Size{};

    const int textHeight = look.lines * Font::lineHeight - (Font::lineHeight - Font::glyphSize);
    const int width = std::min(theme.boxWidth, screen.width - 2 * screenMargin);
    const int height = std::max(textHeight, portrait.height) + 2 * padding;
    layout.frame = {(screen.width - width) / 2, topOf(look, height, screen.height), width, height};

    const int indent = makesRoom ? portrait.width + portraitGap : 0;
    layout.portraitCorner = layout.frame.corner() + look.portraitOffset.value_or(Point{padding, padding});
    layout.textArea = Rect::at(layout.frame.corner() + Point{padding + indent, padding},
                               {std::max(width - 2 * padding - indent, Font::glyphSize), textHeight});
}

} // namespace

BoxLayout layOutTextBox(const World& world) {
    const TextBox& box = world.textBox;
    const BoxLook& look = currentPassage(world).look;
    BoxLayout layout;
    placeParts(layout, world, look);

    const std::string_view unread = std::string_view(box.text).substr(box.pageStart);
    layout.page = firstLines(unread, look.lines, layout.textArea.width);
    layout.lastPage = layout.page.size() == unread.size();

    if (const int speed = world.assets->ui.theme.lettersPerSecond; speed > 0) {
        const std::size_t letters = std::int64_t{box.pageTicks} * world.session.tickMicroseconds * speed / 1'000'000;
        layout.revealed = box.hurried ? layout.page.size() : std::min(letters, layout.page.size());
        layout.ready = layout.revealed == layout.page.size();
    } else {
        layout.revealed = firstLines(layout.page, box.pageTicks, layout.textArea.width).size();
        layout.ready = layout.revealed == layout.page.size() && box.pageTicks >= ticksBeforeAdvance;
    }
    return layout;
}

} // namespace scurry
