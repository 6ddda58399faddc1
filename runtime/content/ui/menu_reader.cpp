#include "runtime/content/ui/menu_reader.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/formats.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/content/ui/font_reader.hpp"
#include "runtime/content/ui/theme_reader.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

// A point of a rectangle, as an alignment on each axis.
Point readAlignment(const Field& field, Point fallback) {
    const int index = field.choice((fallback.y + 1) * 3 + fallback.x + 1, formats::points);
    return {index % 3 - 1, index / 3 - 1};
}

void readItemAction(const Field& table, MenuItem& item) {
    const Field script = table["script"], menu = table["menu"], box = table["box"], special = table["special"],
                label = table["label"];
    if (std::ranges::count_if(std::array{script, menu, box, special, label}, [](const Field& key) { return !!key; }) >
        1)
        table.error("an item can have only one of 'script', 'menu', 'box', 'special' and 'label'");
    const auto become = [&](MenuType type, auto subtype) {
        item.type = type;
        item.subtype = static_cast<int>(subtype);
    };
    constexpr MenuSpecial specials[] = {MenuSpecial::Quit, MenuSpecial::MusicVolume, MenuSpecial::SoundVolume};
    if (script)
        become(MenuType::Script, script.script());
    else if (menu)
        become(MenuType::Menu, menu.reference("menu"));
    else if (box)
        become(MenuType::TextBox, box.reference("box"));
    else if (special.isInteger())
        become(MenuType::Special, special.integer(0, 0));
    else if (special)
        become(MenuType::Special, specials[special.choice(0, {"quit", "music volume", "sound volume"})]);
    else
        become(MenuType::Label, label.choice(MenuLabel::Selectable, formats::menuLabels));
}

MenuItem readItem(Loader& loader, const Field& table) {
    MenuItem item;
    const Field text = table["text"].required();
    item.caption = toFontCodes(loader, text.text(), text.place());
    if (item.caption.size() > MenuItem::maxCaptionLength)
        text.error(fmt::format("an item's text can have no more than {} characters", MenuItem::maxCaptionLength));
    readItemAction(table, item);

    const std::vector<Field> conditions = table["if"].items();
    if (conditions.size() > item.conditions.size())
        table["if"].error("an item can depend on no more than two tags");
    for (std::size_t i = 0; i < std::min(conditions.size(), item.conditions.size()); ++i)
        item.conditions[i] = conditions[i].condition();
    item.setsTag = table["set"].condition();
    item.togglesTag = table["toggle"].tag();
    item.colour = readColour(table["color"], item.is(MenuLabel::Unselectable) ? ui::description : 0);
    item.disabledColour = readColour(table["disabled_color"], 0);
    item.bits.set(MenuItemBit::HideIfDisabled, table["hide_if_disabled"].boolean(false));
    item.bits.set(MenuItemBit::ClosesMenu, table["close"].boolean(false));
    item.bits.set(MenuItemBit::SkipsCloseScript, table["skip_on_close"].boolean(false));

    const std::vector<Field> extra = table["extra"].items();
    item.extra.resize(std::max(extra.size(), item.extra.size()));
    std::ranges::transform(extra, item.extra.begin(), [](const Field& value) { return value.integer(0); });
    return item;
}

void readBehaviour(const Field& table, Menu& menu) {
    menu.bits.set(MenuBit::AllowGameplay, !table["pause"].boolean(true));
    menu.bits.set(MenuBit::SuspendPlayer, table["suspend_player"].boolean(true));
    menu.bits.set(MenuBit::NoControls, !table["controls"].boolean(true));
    menu.bits.set(MenuBit::NoClose, !table["cancel"].boolean(true));
    menu.bits.set(MenuBit::PreventMainMenu, table["prevent_main_menu"].boolean(false));
    menu.bits.set(MenuBit::AdvancesTextBox, table["advance_text_box"].boolean(false));
    menu.bits.set(MenuBit::RememberSelection, table["remember_selection"].boolean(false));
    menu.followsMouse = table["mouse"].boolean(false);
    menu.closeScript = table["on_close"].script();
    menu.cancelMenu = table["cancel_menu"].reference("menu");
}

void readAppearance(const Field& table, Menu& menu) {
    const BoxFrame frame = table["frame"].choice(BoxFrame::Solid, formats::boxFrames);
    menu.bits.set(MenuBit::Translucent, frame == BoxFrame::Translucent);
    menu.bits.set(MenuBit::NoBox, frame == BoxFrame::None);
    menu.bits.set(MenuBit::NoScrollbar, !table["scrollbar"].boolean(true));
    menu.bits.set(MenuBit::HighlightSelection, table["highlight"].boolean(false));
    menu.bits.set(MenuBit::ClampToScreen, table["keep_on_screen"].boolean(false));
    menu.screenPoint = readAlignment(table["position"], {});
    menu.anchor = readAlignment(table["anchor"], menu.screenPoint);
    menu.offset = table["offset"].point();
    menu.textAlign = table["align"].choice(0, formats::textAlignments) - 1;
    menu.style = table["style"].integer(0, 0, ui::boxStyleCount - 1);
    menu.colour = readColour(table["color"], 0);
    menu.disabledColour = readColour(table["disabled_color"], 0);
    menu.maxRows = table["max_rows"].integer(0, 0, Menu::maxItems);
    menu.minChars = table["min_chars"].integer(0, 0, MenuItem::maxCaptionLength);
    menu.maxChars = table["max_chars"].integer(0, 0, MenuItem::maxCaptionLength);
    menu.border = table["border"].integer(0, -Menu::maxSpacing, Menu::maxSpacing);
    menu.itemSpacing = table["spacing"].integer(2, Menu::minItemSpacing, Menu::maxSpacing);
}

} // namespace

void loadMenus(Loader& loader) {
    for (const Field& table : loader.toml("menus.toml").entries()) {
        Menu menu;
        const bool isMain = nameKey(table.key()) == "main" && !table["id"];
        menu.id =
            isMain ? loader.declare("menu", table.key(), table.place(), Menu::mainId) : loader.declare("menu", table);
        readBehaviour(table, menu);
        readAppearance(table, menu);
        for (const Field& item : table["items"].items())
            menu.items.push_back(readItem(loader, item));
        if (menu.items.size() > Menu::maxItems)
            table.error(fmt::format("a menu can have no more than {} items", Menu::maxItems));
        loader.assets.ui.menus.add(menu.id, table.key(), menu);
    }
}

} // namespace scurry
