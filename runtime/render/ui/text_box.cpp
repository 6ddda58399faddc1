#include "runtime/render/ui/widgets.hpp"
#include "runtime/world/ui/box_layout.hpp"
#include "runtime/world/ui/menu_layout.hpp"
#include "runtime/world/ui/text_layout.hpp"
#include "runtime/world/world.hpp"

namespace scurry {
namespace {

constexpr int tabMargin = 6;
constexpr Point tabPadding{7, 5};

// Tabs and choices go on whichever side of the box has more room.
bool hangsAbove(const World& world, Rect frame) {
    return frame.y >= world.screen.size.height - frame.bottom();
}

void drawPicture(Canvas& canvas, const SpriteSheet& sheet, Point corner) {
    canvas.draw(*sheet.image, sheet.frames[0], corner);
}

Rect speakerTab(const World& world, Rect frame) {
    constexpr int overlap = 3;
    const Size size{measureText(world.textBox.speaker).width + 2 * tabPadding.x, Font::glyphSize + 2 * tabPadding.y};
    const int top = hangsAbove(world, frame) ? frame.y + overlap - size.height : frame.bottom() - overlap;
    return Rect::at({frame.x + tabMargin, top}, size);
}

void drawSpeaker(Canvas& canvas, const World& world, Rect frame, const BoxLook& look) {
    const Rect tab = speakerTab(world, frame);
    drawFrame(canvas, world, tab, look.style, look.frame == BoxFrame::None ? BoxFrame::None : BoxFrame::Solid);
    drawLabel(canvas, world, world.textBox.speaker, tab.corner() + tabPadding, ui::description);
}

// The lines are broken as the whole page breaks, so that a word does not jump while it is being spelt out.
void drawPage(Canvas& canvas, const World& world, const BoxLayout& layout, const BoxLook& look) {
    Point corner = layout.textArea.corner();
    LineBreaker lines(layout.page, layout.textArea.width);
    while (const auto line = lines.next()) {
        const auto start = static_cast<std::size_t>(line->data() - layout.page.data());
        if (start >= layout.revealed)
            return;
        drawLabel(canvas, world, line->substr(0, layout.revealed - start), corner,
                  look.colour == 0 ? ui::text : look.colour);
        corner.y += Font::lineHeight;
    }
}

// Choices look and scroll like a menu, so they are drawn as one.
void drawChoices(Canvas& canvas, const World& world, Rect frame, const BoxLook& look) {
    constexpr int gap = 1;
    const bool above = hangsAbove(world, frame);
    Menu menu{.cursor = world.textBox.cursor,
              .screenPoint = {-1, -1},
              .anchor = {1, above ? 1 : -1},
              .offset = {frame.right(), above ? frame.y - gap : frame.bottom() + gap},
              .textAlign = -1,
              .style = look.style,
              .itemSpacing = 2};
    menu.bits.set(MenuBit::Translucent, look.frame == BoxFrame::Translucent);
    for (const TextBox::Option& option : world.textBox.options)
        menu.items.push_back({.caption = option.text});
    const Rect tab = speakerTab(world, frame);
    if (!world.textBox.speaker.empty() && layOutMenu(world, menu).frame.x <= tab.right())
        menu.offset.y = above ? tab.y - gap : tab.bottom() + gap;
    const Rect wanted = layOutMenu(world, menu).frame;
    menu.bits.set(MenuBit::ClampToScreen, wanted.intersection(Rect::at({}, world.screen.size)) != wanted);
    drawMenu(canvas, world, menu, true);
}

} // namespace

void drawTextBox(Canvas& canvas, const World& world) {
    const BoxLook& look = currentPassage(world).look;
    const BoxLayout layout = layOutTextBox(world);
    if (const SpriteSheet* backdrop = world.assets->graphics.sheets.find(look.backdrop))
        drawPicture(canvas, *backdrop,
                    {(canvas.size().width - backdrop->frameSize.width) / 2,
                     (canvas.size().height - backdrop->frameSize.height) / 2});
    drawFrame(canvas, world, layout.frame, look.style, look.frame);
    if (layout.portrait)
        drawPicture(canvas, *layout.portrait, layout.portraitCorner);
    if (!world.textBox.speaker.empty())
        drawSpeaker(canvas, world, layout.frame, look);
    drawPage(canvas, world, layout, look);

    if (layout.ready && layout.lastPage && !world.textBox.options.empty())
        drawChoices(canvas, world, layout.frame, look);
    else if (layout.ready && !world.suspended.boxAdvance)
        drawIcon(canvas, world, icon::moreBelow, {layout.frame.right() - 18, layout.frame.bottom() - 10 + nudge(world)},
                 ui::selectedItem);
}

} // namespace scurry
