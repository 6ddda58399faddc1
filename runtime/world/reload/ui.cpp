// The open text box and menus show their edited words, with the selection where it was.
#include "runtime/world/ui/ui.hpp"
#include "runtime/world/reload/parts.hpp"

namespace scurry {
namespace {

template <class Record, class... Members>
void takeEdits(Record& live, const Record& before, const Record& after, Members Record::*... members) {
    (takeEdit(live.*members, before.*members, after.*members), ...);
}

template <class Bit>
void takeBits(Bits<Bit>& live, const Bits<Bit>& before, const Bits<Bit>& after) {
    for (int index = 0; index < static_cast<int>(Bit::Count); ++index)
        if (const auto bit = static_cast<Bit>(index); before[bit] != after[bit])
            live.set(bit, after[bit]);
}

void mergeItem(MenuItem& live, const MenuItem& before, const MenuItem& after) {
    if (takeEdit(live.caption, before.caption, after.caption))
        live.filledCaption.reset();
    if (before.type != after.type || before.subtype != after.subtype) {
        live.type = after.type;
        live.subtype = after.subtype;
    }
    takeEdits(live, before, after, &MenuItem::conditions, &MenuItem::setsTag, &MenuItem::togglesTag, &MenuItem::colour,
              &MenuItem::disabledColour, &MenuItem::extra);
    takeBits(live.bits, before.bits, after.bits);
}

Pairing<MenuItem> pairItems(const std::vector<MenuItem>& before, const std::vector<MenuItem>& after) {
    Pairing items(before, after);
    items.by([](const MenuItem& item) { return std::optional(item.caption); });
    items.inPlace([](const MenuItem& item) { return std::pair(item.type, item.subtype); });
    items.inPlace();
    return items;
}

// Items that scripts added stay behind the one that they followed, and those that they deleted stay deleted.
void mergeItems(Menus& menus, Menu& live, const Menu& before, const Menu& after) {
    const std::vector<MenuItem> played = std::exchange(live.items, {});
    const Pairing<MenuItem> edits = pairItems(before.items, after.items);
    const Pairing<MenuItem> changes = pairItems(before.items, played);
    const int selected = live.cursor < std::ssize(played) ? played[live.cursor].handle : 0;

    // Scripts may have sorted the items, so the author's order counts only if it has changed.
    bool reordered = false;
    for (int index = 0; index < std::ssize(after.items); ++index)
        reordered |= edits.beforeOf(index) != index;

    std::multimap<int, MenuItem> rows;
    for (int slot = 0, row = -1; slot < std::ssize(played); ++slot) {
        MenuItem item = played[slot];
        if (const int former = changes.beforeOf(slot); former >= 0) {
            const int index = edits.afterOf(former);
            if (index < 0)
                continue;
            mergeItem(item, before.items[former], after.items[index]);
            row = reordered ? index : row;
        }
        rows.emplace(row, std::move(item));
    }
    for (int index = 0; index < std::ssize(after.items); ++index)
        if (edits.beforeOf(index) < 0)
            rows.emplace(index, after.items[index]);

    for (auto& [row, item] : rows) {
        if (item.handle == selected && selected != 0)
            live.cursor = static_cast<int>(live.items.size());
        if (item.handle != 0) {
            live.items.push_back(std::move(item));
        } else {
            MenuItem& added = menus.append(live);
            item.handle = added.handle;
            added = std::move(item);
        }
    }
}

bool readsTheSame(const Dialogue& before, int was, const Dialogue& after, int now) {
    const auto choicesOf = [](const Dialogue& dialogue, int passage) {
        std::vector<std::pair<std::string, int>> choices;
        if (passage + 1 == std::ssize(dialogue.passages))
            for (const Choice& choice : dialogue.choices)
                choices.emplace_back(choice.text, choice.condition);
        return choices;
    };
    return before.passages[was].text == after.passages[now].text &&
           before.passages[was].look.speaker == after.passages[now].look.speaker &&
           choicesOf(before, was) == choicesOf(after, now);
}

} // namespace

void carryOverTextBox(World& world, const Assets& before) {
    TextBox& box = world.textBox;
    const Catalog<Dialogue>& boxes = world.assets->ui.boxes;
    if (!boxes.find(box.requested))
        box.requested = 0;
    if (!box.open())
        return;
    const Dialogue* now = boxes.find(box.id);
    if (!now || now->passages.empty()) {
        box = {.requested = box.requested};
        return;
    }

    const Dialogue& was = before.ui.boxes.at(box.id);
    Pairing passages(was.passages, now->passages);
    passages.by([](const Passage& passage) { return std::optional(passage.text); });
    passages.inPlace();
    const int former = box.passage;
    const int paired = passages.afterOf(former);
    box.passage = paired >= 0 ? paired : std::min<int>(former, std::ssize(now->passages) - 1);
    if (readsTheSame(was, former, *now, box.passage))
        return;

    const int cursor = box.cursor;
    displayPassage(world, box.id, box.passage);
    box.cursor = cursor < std::ssize(box.options) ? cursor : 0;
    box.hurried = true;
}

void carryOverMenus(World& world, const Assets& before) {
    const Catalog<Menu>& menus = world.assets->ui.menus;
    std::erase_if(world.menus.open, [&](const Menu& menu) { return menu.id >= 0 && !menus.find(menu.id); });
    for (Menu& menu : world.menus.open) {
        if (menu.id < 0)
            continue;
        const Menu& was = before.ui.menus.at(menu.id);
        const Menu& now = menus.at(menu.id);
        takeEdits(menu, was, now, &Menu::followsMouse, &Menu::closeScript, &Menu::cancelMenu, &Menu::screenPoint,
                  &Menu::anchor, &Menu::offset, &Menu::textAlign, &Menu::style, &Menu::colour, &Menu::disabledColour,
                  &Menu::maxRows, &Menu::minChars, &Menu::maxChars, &Menu::border, &Menu::itemSpacing);
        takeBits(menu.bits, was.bits, now.bits);
        mergeItems(world.menus, menu, was, now);
        settleCursor(world, menu);
    }
}

} // namespace scurry
