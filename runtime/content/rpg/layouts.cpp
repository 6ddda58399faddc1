// Menus and slice collections.
#include "lang/text/text.hpp"
#include "runtime/content/rpg/conversion.hpp"
#include "runtime/world/slices/slice_kinds.hpp"
#include "runtime/world/ui/menus.hpp"
#include "runtime/world/ui/theme.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

int usableStyle(int style) {
    return std::clamp(style, 0, ui::boxStyleCount - 1);
}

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

class SliceWriter {
public:
    SliceWriter(Conversion& game, TomlTable& table, const ReloadNode& slice) : game(game), table(table), slice(slice) {}

    void write() {
        writeLayout();
        writeType(foldCase(plainText(slice["type"].text)));
        // Nothing draws a template, but scripts clone it.
        table.set("visible", slice["vis"].flag() && !slice["template"].flag(), true);
        table.set("clip", slice["clip"].flag(), false);
        copy("lookup", "lookup");
        copy("sort_order", "sort");
        table.set("autosort", chosen(number("autosort"), formats::autosorts), "off");
        const std::vector old{number("extra0"), number("extra1"), number("extra2")};
        const std::vector<int> extra = slice["extra"] ? extraDataOf(game, slice["extra"]) : old;
        table.set("extra", extra, std::vector{0, 0, 0});
        if (extra.size() < old.size())
            table.set("extra_length", static_cast<int>(extra.size()));
        if (slice["template"].flag() || number("cover") != 0 || slice["clamph"] || slice["clampv"])
            game.leaveOut("template, cover and clamp settings of slices");
        for (const ReloadNode& child : slice["children"].children)
            SliceWriter(game, table.append("children"), child).write();
    }

private:
    int number(std::string_view name, int fallback = 0) const { return slice[name].integer(fallback); }
    int percent(std::string_view name) const {
        return static_cast<int>(std::lround(std::clamp(slice[name].number, 0., 1.) * 100));
    }

    void copy(const char* key, std::string_view name) { table.set(key, number(name), 0); }
    void copyFlag(const char* key, std::string_view name) { table.set(key, slice[name].flag(), false); }
    void copyColour(const char* key, std::string_view name) { table.set(key, usableColour(number(name))); }

    // A slice that fills along only one axis keeps the size that it was saved with.
    void writeLayout() {
        enum FillMode { Both, Across, Down };
        const int fills = slice["fill"].flag() ? number("fillmode") : -1;
        const auto across = [&](std::string_view name) { return fills == Across ? 0 : number(name); };
        const auto down = [&](std::string_view name) { return fills == Down ? 0 : number(name); };
        const std::string align = pointName(across("alignh"), down("alignv"));
        table.set("position", std::vector{across("x"), down("y")}, std::vector{0, 0});
        table.set("align", align, "top left");
        table.set("anchor", pointName(across("anchorh"), down("anchorv")), align);
        table.set("size", std::vector{number("w"), number("h")});
        table.set("fill", fills == Both, false);
        for (const auto& [key, name] :
             {std::pair{"left", "padl"}, {"top", "padt"}, {"right", "padr"}, {"bottom", "padb"}})
            if (number(name) != 0)
                table.table("padding").set(key, number(name));
    }

    void writeType(const std::string& type) {
        table.set("type", type);
        if (type == "rectangle") {
            writeRect();
        } else if (type == "sprite") {
            writeSprite();
        } else if (type == "text") {
            table.set("text", fromLatin1(slice["s"].text));
            copyColour("color", "col");
            copyColour("background", "bgcol");
            copyFlag("outline", "outline");
            copyFlag("wrap", "wrap");
        } else if (type == "line") {
            copyColour("color", "col");
        } else if (type == "ellipse") {
            copyColour("color", "fillcol");
            copyColour("border_color", "bordercol");
        } else if (type == "grid") {
            table.set("rows", std::max(number("rows"), 1));
            table.set("columns", std::max(number("cols"), 1));
            copyFlag("show_lines", "show");
        } else if (type == "scroll") {
            table.set("style", usableStyle(number("style")));
            table.set("check_depth", std::max(number("check_depth"), 0), 0);
        } else if (type == "select") {
            copy("index", "index");
        } else if (type == "panel") {
            copyFlag("vertical", "vertical");
            table.set("primary", std::clamp(number("primary"), 0, 1), 0);
            table.set("percent", percent("percent"));
            copy("pixels", "pixels");
            copy("gap", "padding");
        } else {
            table.set("type", "container");
            if (type == "layout")
                game.leaveOut("arrangements of layout slices");
        }
    }

    void writeRect() {
        enum Cover { Solid, Fuzzy, Hollow, Blended };
        table.set("type", "rect");
        const int cover = number("trans");
        table.set("fuzzy", cover == Fuzzy, false);
        if (cover != Solid)
            table.set("opacity", cover == Hollow ? 0 : std::clamp(number("fuzzfactor", 50), 0, 100));
        if (const int style = number("style", -1); style >= 0)
            return table.set("style", usableStyle(style));
        copyColour("border_color", "fg");
        copyColour("color", "bg");
        table.set("border",
                  std::clamp(number("border", RectSlice::lineBorder), RectSlice::noBorder, ui::boxStyleCount - 1));
        if (const int border = number("raw_box_border", -1); game.has("border", border))
            table.set("border_sprite", fmt::format("border {}", border));
    }

    void writeSprite() {
        const int type = number("sprtype");
        const std::string kind =
            type >= 0 && type < std::ssize(spriteTypes) ? kindOf(static_cast<SpriteType>(type)) : "";
        if (!game.has(kind, number("rec"))) {
            game.leaveOut("sprite slices whose pictures are missing");
            return table.set("type", "container");
        }
        table.values.erase("size");
        table.values.erase("fill");
        table.set("sprite_type", kind);
        table.set("sprite", number("rec"));
        if (kind != kindOf(SpriteType::Backdrop))
            game.refer(table, "palette", "pal", number("pal", -1));
        table.set("frame", std::clamp(number("frame"), 0, game.frameCounts[{kind, number("rec")}] - 1), 0);
        copyFlag("flip_x", "fliph");
        copyFlag("flip_y", "flipv");
        table.set("transparent", slice["trans"].flag(true), true);
        if (slice["blend"].flag()) {
            table.set("opacity", slice["opacity"] ? percent("opacity") : 100);
            table.set("blend", chosen(number("blend_mode"), formats::blends));
        }
    }

    Conversion& game;
    TomlTable& table;
    const ReloadNode& slice;
};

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

void convertCollections(Conversion& game) {
    // The other groups lay out the OHRRPGCE's own screens.
    constexpr std::string_view prefix = "slicetree_0_";
    for (const Lump& lump : game.lumps.all()) {
        std::int16_t number = -1;
        if (lump.name.starts_with(prefix))
            std::from_chars(lump.name.data() + prefix.size(), lump.name.data() + lump.name.size(), number);
        if (number < 0)
            continue;
        TomlTable root;
        SliceWriter(game, root, parseReload(lump)).write();
        game.write(fmt::format("slices/{}.toml", number), root.text());
    }
}

} // namespace scurry::rpg
