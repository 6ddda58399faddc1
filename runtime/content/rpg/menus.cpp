// menus.toml.
#include "runtime/world/ui/menus.hpp"
#include "runtime/content/rpg/conversion.hpp"

#include <algorithm>

namespace scurry::rpg {
namespace {

void describeMenu(Conversion& game, TomlTable& table, Lump menu) {
    const auto bit = [&](MenuBit which) { return menu.bit(14, static_cast<int>(which)); };
    table.set("style", usableStyle(menu.word(11)), 0);
    table.set("color", usableColour(menu.word(12)), 0);
    table.set("max_rows", std::clamp(menu.word(13), 0, Menu::maxItems), 0);
    table.set("frame", bit(MenuBit::NoBox) ? "none" : bit(MenuBit::Translucent) ? "translucent" : "solid", "solid");
    table.set("scrollbar", !bit(MenuBit::NoScrollbar), true);
    table.set("pause", !bit(MenuBit::AllowGameplay), true);
    table.set("suspend_player", bit(MenuBit::SuspendPlayer), true);
    table.set("cancel", !bit(MenuBit::NoClose), true);
    table.set("controls", !bit(MenuBit::NoControls), true);
    table.set("prevent_main_menu", bit(MenuBit::PreventMainMenu), false);
    table.set("advance_text_box", bit(MenuBit::AdvancesTextBox), false);
    table.set("highlight", bit(MenuBit::HighlightSelection), false);
    table.set("remember_selection", bit(MenuBit::RememberSelection), false);
    table.set("keep_on_screen", bit(MenuBit::ClampToScreen), false);
    table.set("offset", std::vector{menu.word(15), menu.word(16)}, std::vector{0, 0});
    table.set("anchor", pointName(menu.word(17) + 1, menu.word(18) + 1), "center");
    table.set("align", chosen(menu.word(19) + 1, formats::textAlignments), "left");
    table.set("min_chars", std::clamp<int>(menu.word(20), 0, MenuItem::maxCaptionLength), 0);
    table.set("max_chars", std::clamp<int>(menu.word(21), 0, MenuItem::maxCaptionLength), 0);
    table.set("border", std::clamp(menu.word(22), -Menu::maxSpacing, Menu::maxSpacing), 0);
    table.set("on_close", game.scriptOf(menu.word(23)), "");
    game.refer(table, "cancel_menu", "menu", menu.word(24) - 1);
    table.set("spacing", std::clamp(menu.word(26), Menu::minItemSpacing, Menu::maxSpacing));
    table.set("disabled_color", usableColour(menu.word(27)), 0);
}

// What a special item shows if it has no caption.
std::string usualCaption(int special) {
    return chosen(special + 1, {"",     "Items",   "Spells",    "Status",   "Equip",      "Order",  "Team",
                                "Team", "Map",     "Save",      "Load",     "Quit",       "Volume", "Map",
                                "Save", "Margins", "Purchases", "Windowed", "Fullscreen", "Music",  "Sound"});
}

void describeItem(Conversion& game, TomlTable& table, Lump item) {
    const int which = item.word(23);
    switch (static_cast<MenuType>(item.word(22))) {
    case MenuType::Special: table.set("special", std::max(which, 0)); break;
    case MenuType::Menu: game.refer(table, "menu", "menu", which); break;
    case MenuType::TextBox: game.refer(table, "box", "box", which); break;
    case MenuType::Script: table.set("script", game.scriptOf(which)); break;
    default: table.set("label", chosen(which, formats::menuLabels), "selectable");
    }
    const auto bit = [&](MenuItemBit number) { return item.bit(28, static_cast<int>(number)); };
    const std::string caption = shownText(item.text(1, 38));
    table.set("text", caption.empty() && table.values.contains("special") ? usualCaption(which) : caption);
    table.set("if", std::vector{item.word(24), item.word(25)}, std::vector{0, 0});
    table.set("set", item.word(26), 0);
    table.set("toggle", std::max(item.word(27), 0), 0);
    table.set("hide_if_disabled", bit(MenuItemBit::HideIfDisabled), false);
    table.set("close", bit(MenuItemBit::ClosesMenu), false);
    table.set("skip_on_close", bit(MenuItemBit::SkipsCloseScript), false);
    table.set("extra", std::vector{item.word(29), item.word(30), item.word(31)}, std::vector{0, 0, 0});
    if (item.word(32) != 0 || table.values.contains("label"))
        table.set("color", usableColour(item.word(32)));
    table.set("disabled_color", usableColour(item.word(33)), 0);
}

// Games from before menus could be edited had a fixed one, of which these items are of use.
void describeOldMainMenu(TomlTable& table) {
    for (const auto& [text, special] : {std::pair{"Volume", "music volume"}, {"Quit", "quit"}}) {
        TomlTable& item = table.append("items");
        item.set("text", text);
        item.set("special", special);
    }
}

} // namespace

void convertMenus(Conversion& game) {
    std::map<int, std::map<int, Lump>> items;
    for (const Lump item : game.lumps["menuitem.bin"].records(game.recordSize(Sized::MenuItems)))
        if (const int slot = item.word(21); slot >= 0 && slot < Menu::maxItems)
            items[item.word(0) - 1][slot] = item;

    TomlTable menus;
    for (int id = 0; game.has("menu", id); ++id) {
        TomlTable& table = menus.table(game.declared[{"menu", id}]);
        table.set("id", id);
        describeMenu(game, table, game.lumps["menus.bin"].record(id, game.recordSize(Sized::Menus)));
        for (const auto& [slot, item] : items[id])
            describeItem(game, table.append("items"), item);
        if (id == Menu::mainId && !game.lumps["menuitem.bin"])
            describeOldMainMenu(table);
    }
    game.write("menus.toml", menus.text());
}

} // namespace scurry::rpg
