#include "runtime/world/ui/menus.hpp"

#include "runtime/world/ui/ui.hpp"
#include "runtime/world/world.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr int menuHandles = 0x1000'0000;
constexpr int itemHandles = 0x1800'0000;
constexpr int serialMask = 0x07ff'ffff;

bool controlsMusic(const MenuItem& item) {
    return item.is(MenuSpecial::Volume) || item.is(MenuSpecial::MusicVolume);
}

// Whether the game itself rules an item out. One for a screen that Scurry lacks keeps its row, as scripts count on.
bool isRuledOut(const World& world, const MenuItem& item) {
    const MapSettings& map = world.map.settings;
    return item.is(MenuLabel::Disabled) || (item.is(MenuSpecial::Map) && !map.allowsMinimap) ||
           (item.is(MenuSpecial::Save) && !map.allowsSaving) || !world.tags.holds(item.conditions[0]) ||
           !world.tags.holds(item.conditions[1]);
}

bool isListed(const World& world, const MenuItem& item) {
    return item.wasVisible ? *item.wasVisible : isVisible(world, item);
}

// A menu that lets scripts run tells them which item was used, ahead of its extra data.
Trigger triggerOf(const Menu& menu, const MenuItem& item) {
    constexpr std::size_t maxArguments = 32;
    Trigger trigger{item.subtype};
    if (menu.bits[MenuBit::AllowGameplay])
        trigger.arguments.push_back(item.bits[MenuItemBit::ClosesMenu] ? 0 : item.handle);
    for (std::size_t i = 0; i < item.extra.size() && trigger.arguments.size() < maxArguments; ++i)
        trigger.arguments.push_back(item.extra[i]);
    return trigger;
}

} // namespace

Menu* Menus::find(int handle) {
    const auto found = std::ranges::find(open, handle, &Menu::handle);
    return found == open.end() ? nullptr : &*found;
}

Menu* Menus::findById(int id) {
    const auto found = std::ranges::find(open.rbegin(), open.rend(), id, &Menu::id);
    return found == open.rend() ? nullptr : &*found;
}

std::optional<MenuPlace> Menus::findItem(int handle) {
    for (Menu& menu : open)
        if (const auto item = std::ranges::find(menu.items, handle, &MenuItem::handle); item != menu.items.end())
            return MenuPlace{&menu, static_cast<int>(item - menu.items.begin())};
    return std::nullopt;
}

Menu& Menus::at(int handle) {
    if (Menu* menu = find(handle))
        return *menu;
    throw RuleError((handle & ~serialMask) == menuHandles ? "that menu has been closed"
                                                          : fmt::format("{} is not a menu's handle", handle));
}

MenuPlace Menus::itemAt(int handle) {
    if (const auto place = findItem(handle))
        return *place;
    throw RuleError(isMenuItemHandle(handle) ? "that menu item has been deleted, or its menu closed"
                                             : fmt::format("{} is not a menu item's handle", handle));
}

int Menus::newHandle(int kind) {
    return kind | (++handlesMade & serialMask);
}

Menu& Menus::push(Menu menu) {
    if (open.size() >= maxOpen)
        throw RuleError(fmt::format("no more than {} menus can be open", maxOpen));
    menu.handle = newHandle(menuHandles);
    for (MenuItem& item : menu.items)
        item.handle = newHandle(itemHandles);
    return open.emplace_back(std::move(menu));
}

MenuItem& Menus::append(Menu& menu) {
    if (menu.items.size() >= Menu::maxItems)
        throw RuleError(fmt::format("a menu can have no more than {} items", Menu::maxItems));
    return menu.items.emplace_back(MenuItem{.handle = newHandle(itemHandles)});
}

void Menus::bringForward(Menu& menu) {
    const auto position = open.begin() + (&menu - open.data());
    std::rotate(position, position + 1, open.end());
}

bool isMenuItemHandle(int handle) {
    return (handle & ~serialMask) == itemHandles;
}

bool isDisabled(const World& world, const MenuItem& item) {
    const bool opensRpgScreen = item.type == MenuType::Special && !item.is(MenuSpecial::Quit) && !volumeOf(world, item);
    return opensRpgScreen || isRuledOut(world, item);
}

bool isVisible(const World& world, const MenuItem& item) {
    return !item.bits[MenuItemBit::HideIfDisabled] || !isRuledOut(world, item);
}

bool isSelectable(const World& world, const MenuItem& item) {
    return !item.is(MenuLabel::Unselectable) && isVisible(world, item);
}

std::vector<int> rowsOf(const World& world, const Menu& menu, bool visibleOnly) {
    std::vector<int> rows;
    std::vector<int> hidden;
    rows.reserve(menu.items.size());
    for (int slot = 0; slot < std::ssize(menu.items); ++slot)
        (isListed(world, menu.items[slot]) ? rows : hidden).push_back(slot);
    if (!visibleOnly)
        rows.insert(rows.end(), hidden.begin(), hidden.end());
    return rows;
}

int selectedSlot(const World& world, const Menu& menu) {
    const int count = static_cast<int>(menu.items.size());
    for (int slot = menu.cursor; slot < count; ++slot)
        if (isSelectable(world, menu.items[slot]))
            return slot;
    for (int slot = std::min(menu.cursor, count) - 1; slot >= 0; --slot)
        if (isSelectable(world, menu.items[slot]))
            return slot;
    return -1;
}

void settleCursor(const World& world, Menu& menu) {
    menu.cursor = std::max(0, selectedSlot(world, menu));
}

std::optional<int> volumeOf(const World& world, const MenuItem& item) {
    if (controlsMusic(item))
        return world.audio.musicVolume;
    return item.is(MenuSpecial::SoundVolume) ? std::optional(world.audio.soundVolume) : std::nullopt;
}

bool menusAllowGameplay(const World& world) {
    return world.menus.open.empty() || world.menus.open.back().bits[MenuBit::AllowGameplay];
}

bool menusAllowPlayer(const World& world) {
    return world.menus.open.empty() || !world.menus.open.back().bits[MenuBit::SuspendPlayer];
}

int openMenu(World& world, int id, bool duplicate) {
    Menus& menus = world.menus;
    if (Menu* already = duplicate ? nullptr : menus.findById(id)) {
        menus.bringForward(*already);
    } else if (Menu& menu = menus.push(world.assets->ui.menus.at(id)); menu.bits[MenuBit::RememberSelection]) {
        menu.cursor = menus.rememberedCursors[id];
    }
    return menus.open.back().handle;
}

void closeMenu(World& world, int handle, bool runCloseScript) {
    Menus& menus = world.menus;
    menus.bringForward(menus.at(handle));
    const Menu closed = std::move(menus.open.back());
    menus.open.pop_back();
    if (closed.bits[MenuBit::RememberSelection])
        menus.rememberedCursors[closed.id] = closed.cursor;
    if (closed.bits[MenuBit::AdvancesTextBox])
        advanceTextBox(world);
    if (runCloseScript && closed.closeScript != 0)
        world.triggers.push_back({closed.closeScript});
}

void useMenuItem(World& world, MenuPlace place) {
    const MenuItem& item = place.item();
    if (item.is(MenuLabel::Disabled) || item.is(MenuLabel::Unselectable) || volumeOf(world, item))
        return;
    if (item.is(MenuSpecial::Quit))
        world.session.ending = Ending::GameOver;
    if (item.type == MenuType::Script && item.subtype != 0)
        world.triggers.push_back(triggerOf(*place.menu, item));
    applyTag(world, item.setsTag);
    if (item.togglesTag > 1)
        setTag(world, item.togglesTag, !world.tags.holds(item.togglesTag));

    // Closing the menu destroys the item.
    const MenuType type = item.type;
    const int target = item.subtype;
    if (item.bits[MenuItemBit::ClosesMenu])
        closeMenu(world, place.menu->handle, !item.bits[MenuItemBit::SkipsCloseScript]);
    if (type == MenuType::Menu)
        openMenu(world, target);
    else if (type == MenuType::TextBox)
        showTextBox(world, target);
}

} // namespace scurry
