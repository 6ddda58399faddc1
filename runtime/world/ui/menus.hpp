// Menus, and the stack of those that are open.
#pragma once

#include "runtime/world/geometry.hpp"

#include <array>
#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace scurry {

struct World;

// These enums are numbered as scripts number them.
enum class MenuType { Label, Special, Menu, TextBox, Script };
enum class MenuLabel { Selectable, Disabled, Unselectable };
enum class MenuSpecial { Map = 7, Save, Quit = 10, Volume, MusicVolume = 18, SoundVolume };
enum class MenuItemBit { HideIfDisabled, ClosesMenu, SkipsCloseScript, Count };
enum class MenuBit {
    Translucent,
    NoScrollbar,
    AllowGameplay,
    SuspendPlayer,
    NoBox,
    NoClose,
    NoControls,
    PreventMainMenu,
    AdvancesTextBox,
    HighlightSelection,
    RememberSelection,
    ClampToScreen,
    Count
};

template <class Bit>
class Bits {
public:
    bool operator[](Bit bit) const { return bits[static_cast<std::size_t>(bit)]; }
    void set(Bit bit, bool on = true) { bits.set(static_cast<std::size_t>(bit), on); }

private:
    std::bitset<static_cast<std::size_t>(Bit::Count)> bits;
};

struct MenuItem {
    static constexpr std::size_t maxCaptionLength = 1000;

    bool is(MenuLabel label) const { return type == MenuType::Label && subtype == static_cast<int>(label); }
    bool is(MenuSpecial special) const { return type == MenuType::Special && subtype == static_cast<int>(special); }

    int handle = 0;
    std::string caption;
    std::optional<std::string> filledCaption; // With its codes filled in, if it has any.
    MenuType type = MenuType::Label;
    int subtype = 0; // Which label, special item, menu, text box or script.
    std::array<int, 2> conditions{};
    int setsTag = 0;
    int togglesTag = 0;
    int colour = 0; // 0 is the menu's, for both.
    int disabledColour = 0;
    Bits<MenuItemBit> bits;
    std::vector<int> extra{0, 0, 0};

    // Whether it was visible before a script edited it in this tick. Until the tick is over, scripts find it in its old
    // row, so that one can hide several items by their rows.
    std::optional<bool> wasVisible;
};

struct Menu {
    static constexpr int maxItems = 1000;
    static constexpr int maxSpacing = 1000;
    static constexpr int minItemSpacing = -9; // Rows keep at least one pixel each.
    static constexpr int mainId = 0;          // The menu that the menu key opens.

    int handle = 0;
    int id = -1; // -1 if a script made it.
    std::vector<MenuItem> items;
    int cursor = 0; // An index into `items`. See `selectedSlot`.
    int firstRow = 0;

    Bits<MenuBit> bits;
    bool followsMouse = false;
    int closeScript = 0;
    int cancelMenu = -1;

    // Alignments are -1 for left or top, 0 for the centre and 1 for right or bottom.
    Point screenPoint; // The point of the screen that `anchor` is placed on.
    Point anchor;
    Point offset;
    int textAlign = 0;
    int style = 0;
    int colour = 0; // 0 is the theme's, for both.
    int disabledColour = 0;
    int maxRows = 0;
    int minChars = 0;
    int maxChars = 0;
    int border = 0;
    int itemSpacing = 0;
};

// An item and its menu. Good until a menu or an item is added or removed.
struct MenuPlace {
    MenuItem& item() const { return menu->items[slot]; }

    Menu* menu;
    int slot;
};

struct Menus {
    static constexpr int maxOpen = 100;

    Menu* find(int handle);
    Menu* findById(int id); // The topmost.
    std::optional<MenuPlace> findItem(int handle);

    // These throw RuleError where the others give nothing.
    Menu& at(int handle);
    MenuPlace itemAt(int handle);

    // These throw RuleError past the limits.
    Menu& push(Menu menu);
    MenuItem& append(Menu& menu);

    void bringForward(Menu& menu);

    std::vector<Menu> open; // From the bottom up.
    std::map<int, int> rememberedCursors;
    int handlesMade = 0;

    // Open menus end with the scripts that tend them. The count keeps the handles in a save stale.
    void fields(auto& visit) { visit("handlesMade", handlesMade); }

private:
    int newHandle(int kind);
};

bool isMenuItemHandle(int handle);

bool isDisabled(const World& world, const MenuItem& item);
bool isVisible(const World& world, const MenuItem& item);
bool isSelectable(const World& world, const MenuItem& item);

// The indices of a menu's visible items, followed if asked by those of the hidden ones.
std::vector<int> rowsOf(const World& world, const Menu& menu, bool visibleOnly = true);

// The first selectable item from the cursor on, or else the last one before it, or else -1.
int selectedSlot(const World& world, const Menu& menu);
void settleCursor(const World& world, Menu& menu);

// The level that an item controls, from 0 to Audio::fullVolume, if it is a volume control.
std::optional<int> volumeOf(const World& world, const MenuItem& item);

// Returns the menu's handle. One that is open already comes to the top, unless a duplicate is asked for.
int openMenu(World& world, int id, bool duplicate = false);
void closeMenu(World& world, int handle, bool runCloseScript);
void useMenuItem(World& world, MenuPlace place);

} // namespace scurry
