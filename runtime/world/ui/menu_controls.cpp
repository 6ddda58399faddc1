// The player's control of the top menu.
#include "runtime/world/ui/controls.hpp"
#include "runtime/world/ui/menu_layout.hpp"
#include "runtime/world/ui/ui.hpp"

namespace scurry {
namespace {

void select(World& world, Menu& menu, int slot) {
    if (std::exchange(menu.cursor, slot) != slot)
        playUiSound(world, UiSound::Cursor);
}

// The cursor must be on a selectable item.
void stepCursor(World& world, Menu& menu, int step) {
    int slot = menu.cursor;
    do
        slot = floorModulo(slot + step, static_cast<int>(menu.items.size()));
    while (!isSelectable(world, menu.items[slot]));
    select(world, menu, slot);
}

// Unlike single steps, a jump stops at the ends.
void jumpCursor(World& world, Menu& menu, int direction, int distance) {
    int target = menu.cursor;
    for (int slot = target + direction; distance > 0 && slot >= 0 && slot < std::ssize(menu.items); slot += direction) {
        if (isSelectable(world, menu.items[slot])) {
            target = slot;
            --distance;
        }
    }
    select(world, menu, target);
}

void followKeys(World& world, Menu& menu) {
    if (const int step = stepBetween(world, key::GoUp, key::GoDown))
        stepCursor(world, menu, step);
    else if (const int page = stepBetween(world, key::PageUp, key::PageDown))
        jumpCursor(world, menu, page, layOutMenu(world, menu).rowsShown);
    else if (const int end = stepBetween(world, key::Home, key::End))
        jumpCursor(world, menu, end, Menu::maxItems);
}

// Returns whether the selected item was clicked.
bool followMouse(World& world, Menu& menu) {
    const Mouse& mouse = world.input.mouse;
    const bool clicked = mouse.clicked(MouseButton::Left);
    if (mouse.wheel != 0)
        jumpCursor(world, menu, mouse.wheel > 0 ? -1 : 1, 1);
    if (!mouse.moved && !clicked)
        return false;
    const int slot = layOutMenu(world, menu).slotAt(mouse.position);
    if (slot < 0 || !isSelectable(world, menu.items[slot]))
        return false;
    select(world, menu, slot);
    return clicked;
}

void adjustVolume(World& world, const MenuItem& item) {
    constexpr int notch = 16;
    if (const int step = stepBetween(world, key::GoLeft, key::GoRight)) {
        int& volume = item.is(MenuSpecial::SoundVolume) ? world.audio.soundVolume : world.audio.musicVolume;
        volume = std::clamp(volume + step * notch, 0, Audio::fullVolume);
        playUiSound(world, UiSound::Cursor);
    }
}

void cancel(World& world, const Menu& menu) {
    const int replacement = menu.cancelMenu;
    world.input.keys.consume(key::Menu);
    playUiSound(world, UiSound::Cancel);
    closeMenu(world, menu.handle, true);
    if (replacement >= 0)
        openMenu(world, replacement);
}

void accept(World& world, Menu& menu) {
    const MenuItem& item = menu.items[menu.cursor];
    // While the menu stays as it is, scripts that watch the key themselves still see it.
    if (item.bits[MenuItemBit::ClosesMenu] || item.type == MenuType::Menu || item.type == MenuType::TextBox)
        world.input.keys.consume(key::Use);
    playUiSound(world, UiSound::Accept);
    useMenuItem(world, {&menu, menu.cursor});
}

} // namespace

void controlMenus(World& world) {
    if (world.menus.open.empty() || world.menus.open.back().bits[MenuBit::NoControls])
        return;
    Menu& menu = world.menus.open.back();
    const bool rightClicked = menu.followsMouse && world.input.mouse.clicked(MouseButton::Right);
    if (!menu.bits[MenuBit::NoClose] && (world.input.keys.triggered(key::Menu) || rightClicked))
        return cancel(world, menu);
    if (selectedSlot(world, menu) < 0)
        return;

    settleCursor(world, menu);
    followKeys(world, menu);
    const bool clicked = menu.followsMouse && followMouse(world, menu);
    const MenuItem& item = menu.items[menu.cursor];
    if (isDisabled(world, item))
        return;
    if (volumeOf(world, item))
        adjustVolume(world, item);
    else if (clicked || world.input.keys.triggered(key::Use))
        accept(world, menu);
}

void controlMainMenuKey(World& world) {
    if (!world.input.keys.triggered(key::Menu) || world.suspended.player || textBoxIsOpen(world) ||
        !menusAllowPlayer(world))
        return;
    const auto prevents = [](const Menu& menu) {
        return menu.id == Menu::mainId || menu.bits[MenuBit::PreventMainMenu];
    };
    if (std::ranges::any_of(world.menus.open, prevents))
        return;
    if (const int script = world.assets->settings.scripts.menuKey; script != 0) {
        world.triggers.push_back({.script = script, .mayRepeat = true});
    } else if (world.assets->ui.menus.find(Menu::mainId)) {
        playUiSound(world, UiSound::Accept);
        openMenu(world, Menu::mainId);
    }
}

} // namespace scurry
