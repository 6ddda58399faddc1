#include "runtime/builtins/ui/menu_arguments.hpp"
#include "runtime/builtins/ui/script_text.hpp"
#include "runtime/builtins/ui/topics.hpp"
#include "runtime/builtins/ui/ui_commands.hpp"
#include "runtime/world/ui/menu_layout.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

using WhichTag = InRange<1, 2>;
using ItemType = InRange<0, static_cast<int>(MenuType::Script)>;

int handleOfSlot(const Menu& menu, int slot) {
    return slot >= 0 && slot < std::ssize(menu.items) ? menu.items[slot].handle : 0;
}

// A negative row gives nothing, like one past the end.
int handleOfRow(const World& world, const Menu& menu, int row, bool visibleOnly) {
    const std::vector<int> rows = rowsOf(world, menu, visibleOnly);
    return row >= 0 && row < std::ssize(rows) ? menu.items[rows[row]].handle : 0;
}

int rowOf(const World& world, MenuPlace place) {
    const std::vector<int> rows = rowsOf(world, *place.menu, false);
    return static_cast<int>(std::ranges::find(rows, place.slot) - rows.begin());
}

int findCaption(World& world, Menu& menu, std::string_view caption, int after, bool visibleOnly) {
    int row = 0;
    if (after != 0) {
        const MenuPlace start = world.menus.itemAt(after);
        if (start.menu != &menu)
            throw ScriptError("the item to search after is in another menu");
        row = rowOf(world, start) + 1;
    }
    for (const std::vector<int> rows = rowsOf(world, menu, visibleOnly); row < std::ssize(rows); ++row)
        if (menu.items[rows[row]].caption == caption)
            return menu.items[rows[row]].handle;
    return 0;
}

int itemAtPixel(World& world, int x, int y) {
    for (auto menu = world.menus.open.rbegin(); menu != world.menus.open.rend(); ++menu)
        if (const int slot = layOutMenu(world, *menu).slotAt({x, y}); slot >= 0)
            return menu->items[slot].handle;
    return 0;
}

int selectedItem(World& world, int handle) {
    constexpr int topMenu = -1;
    if (handle == topMenu && world.menus.open.empty())
        return 0;
    const Menu& menu = handle == topMenu ? world.menus.open.back() : world.menus.at(handle);
    return handleOfSlot(menu, selectedSlot(world, menu));
}

bool selectItem(World& world, MenuPlace place) {
    const bool selectable = isSelectable(world, place.item());
    if (selectable)
        place.menu->cursor = place.slot;
    return selectable;
}

void deleteItem(MenuPlace place) {
    Menu& menu = *place.menu;
    menu.items.erase(menu.items.begin() + place.slot);
    menu.cursor -= place.slot < menu.cursor ? 1 : 0;
}

// For a change that may hide or show an item.
MenuItem& edited(const World& world, MenuItem& item) {
    if (!item.wasVisible)
        item.wasVisible = isVisible(world, item);
    return item;
}

void setCaption(MenuItem& item, std::string_view caption) {
    if (caption.size() > MenuItem::maxCaptionLength)
        throw ScriptError(fmt::format("a caption can have no more than {} characters", MenuItem::maxCaptionLength));
    item.caption = caption;
    item.filledCaption.reset();
}

void addFindingCommands(Builtins& builtins) {
    builtins.add("menu item count", {"menu"}, "Returns how many items a menu has, hidden ones included.",
                 [](Menu& menu) { return menu.items.size(); });
    builtins.add("visible menu item count", {"menu"}, "Returns how many items a menu has that are not hidden.",
                 [](World& world, Menu& menu) { return rowsOf(world, menu).size(); });
    builtins.add("menu item by slot", {"menu", "slot", "visible only"},
                 "Returns the item in a row, counting from 0, or 0. Hidden items come after the rest.", handleOfRow);
    builtins.add("menu item slot", {"item"}, "Returns an item's row. Hidden items come after the rest.", rowOf);
    builtins.add("menu item by true slot", {"menu", "slot"},
                 "Returns an item by its place in the menu's own order, which hiding does not change, or 0.",
                 handleOfSlot);
    builtins.add("menu item true slot", {"item"}, "Returns an item's place in the menu's own order.",
                 [](MenuPlace place) { return place.slot; });
    builtins.add("first menu item", {"menu"}, "Returns a menu's top visible item, or 0.",
                 [](World& world, Menu& menu) { return handleOfRow(world, menu, 0, true); });
    builtins.add("last menu item", {"menu", "visible only"}, "Returns a menu's bottom item, or 0.",
                 [](World& world, Menu& menu, bool visibleOnly) {
                     const std::vector<int> rows = rowsOf(world, menu, visibleOnly);
                     return rows.empty() ? 0 : menu.items[rows.back()].handle;
                 });
    builtins.add("next menu item", {"item", "visible only"}, "Returns the item below another, or 0.",
                 [](World& world, MenuPlace place, bool visibleOnly) {
                     return handleOfRow(world, *place.menu, rowOf(world, place) + 1, visibleOnly);
                 });
    builtins.add("previous menu item", {"item", "visible only"}, "Returns the item above another, or 0.",
                 [](World& world, MenuPlace place, bool visibleOnly) {
                     return handleOfRow(world, *place.menu, rowOf(world, place) - 1, visibleOnly);
                 });
    builtins.add("find menu item caption", {"menu", "string", "after", "visible only"},
                 "Returns the first item with this caption, from the top or after a given item, or 0.", findCaption);
    builtins.add("menu item at pixel", {"x", "y"}, "Returns the topmost item at a point of the screen, or 0.",
                 itemAtPixel);
    builtins.add("selected menu item", {"menu"}, "Returns the selected item of a menu, by default the top one, or 0.",
                 selectedItem);
    builtins.add("parent menu", {"item"}, "Returns the menu that an item is in.",
                 [](MenuPlace place) { return place.menu->handle; });
}

void addEditingCommands(Builtins& builtins) {
    builtins.add("add menu item", {"menu"}, "Adds a blank item to the end of a menu and returns its handle.",
                 [](World& world, Menu& menu) { return world.menus.append(menu).handle; });
    builtins.add("delete menu item", {"item"}, "Removes an item from its menu.", deleteItem);
    builtins.add("swap menu items", {"item", "other"}, "Exchanges two items, which may be in different menus.",
                 [](MenuItem& item, MenuItem& other) { std::swap(item, other); });
    builtins.add("select menu item", {"item"}, "Moves a menu's cursor to an item. Returns whether it could.",
                 selectItem);
    builtins.add("use menu item", {"item"}, "Does what choosing an item does. A script that it triggers runs at once.",
                 [](World& world, Machine& machine, MenuPlace place) {
                     return withConsequences(world, machine, [&] { useMenuItem(world, place); });
                 });
}

void addItemPropertyCommands(Builtins& builtins) {
    builtins.add("menu item disabled", {"item"}, "Returns whether an item is disabled.", isDisabled);
    builtins.add("menu item visible", {"item"}, "Returns whether an item is not hidden.", isVisible);
    builtins.add("menu item selectable", {"item"}, "Returns whether the cursor can rest on an item.", isSelectable);
    builtins.add("get menu item caption", {"item", "string"},
                 "Copies an item's caption into a string, codes filled in.",
                 [](World& world, Machine& machine, MenuItem& item, StringSlot string) {
                     string.assign(CodeFiller(world, machine)(item.caption));
                 });
    builtins.add("set menu item caption", {"item", "string"}, "Copies a string into an item's caption.", setCaption);
    builtins.property(
        "get menu item type", "set menu item type", {"item"}, "an item's menutype: constant.",
        [](MenuItem& item) { return item.type; },
        [](World& world, MenuItem& item, ItemType type) {
            edited(world, item).type = static_cast<MenuType>(type.value);
        });
    builtins.property(
        "get menu item subtype", "set menu item subtype", {"item"},
        "which label, special item, menu, text box or script an item is, according to its type.",
        [](World& world, Machine& machine, MenuItem& item) {
            return item.type == MenuType::Script ? scriptIdOf(world, machine, item.subtype) : item.subtype;
        },
        [](World& world, MenuItem& item, int subtype) { edited(world, item).subtype = subtype; });
    builtins.property(
        "get menu item bit", "set menu item bit", {"item", "bit"}, "one of an item's menu item bit: options.",
        [](MenuItem& item, MenuItemBit bit) { return item.bits[bit]; },
        [](World& world, MenuItem& item, MenuItemBit bit, bool on) { edited(world, item).bits.set(bit, on); });
    builtins.add("get menu item tag", {"item", "which"}, "Returns the first or second tag condition of an item.",
                 [](MenuItem& item, WhichTag which) { return item.conditions[which - 1]; });
    builtins.add(
        "set menu item tag", {"item", "tag", "which"},
        "Disables an item unless a tag is on or, if the number is negative, off. An item has two conditions.",
        [](World& world, MenuItem& item, int tag, WhichTag which) { edited(world, item).conditions[which - 1] = tag; });
    addMember(builtins, "menu item settag", "the tag that an item turns on or, if negative, off.", &MenuItem::setsTag);
    addMember(builtins, "menu item togtag", "the tag that an item toggles.", &MenuItem::togglesTag);
    addMember<Colour>(builtins, "menu item color", "an item's colour. 0 is its menu's.", &MenuItem::colour);
    addMember<Colour>(builtins, "menu item disabled color", "an item's colour when disabled. 0 is its menu's.",
                      &MenuItem::disabledColour);
    builtins.add(
        "set menu item", {"item", "type", "subtype", "tag 1", "tag 2", "set tag", "toggle tag"},
        "Sets an item's type, subtype and tags at once.",
        [](World& world, MenuItem& item, ItemType type, int subtype, int first, int second, int sets, int toggles) {
            edited(world, item).type = static_cast<MenuType>(type.value);
            item.subtype = subtype;
            item.conditions = {first, second};
            item.setsTag = sets;
            item.togglesTag = toggles;
        });
}

} // namespace

void addMenuItemCommands(Builtins& builtins) {
    builtins.topic("Menu items");
    addEditingCommands(builtins);
    addFindingCommands(builtins);
    addItemPropertyCommands(builtins);
}

std::vector<int>* extraDataOfMenuItem(World& world, int handle) {
    return isMenuItemHandle(handle) ? &world.menus.itemAt(handle).item().extra : nullptr;
}

} // namespace scurry
