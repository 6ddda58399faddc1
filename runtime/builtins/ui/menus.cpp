#include "runtime/builtins/ui/menu_arguments.hpp"
#include "runtime/builtins/ui/script_text.hpp"
#include "runtime/builtins/ui/topics.hpp"

namespace scurry {
namespace {

using Alignment = InRange<-1, 1>;
using CharacterCount = InRange<0, MenuItem::maxCaptionLength>;

int handleAt(const World& world, std::ptrdiff_t depth) {
    return depth >= 0 && depth < std::ssize(world.menus.open) ? world.menus.open[depth].handle : 0;
}

int createMenu(World& world) {
    Menu menu;
    menu.bits.set(MenuBit::AllowGameplay);
    return world.menus.push(menu).handle;
}

void addStackCommands(Builtins& builtins) {
    builtins.add("open menu", {"id", "allow duplicate"},
                 "Opens a menu from menus.toml, or brings it to the top, and returns its handle.", openMenu);
    builtins.add("create menu", {}, "Opens an empty menu that does not pause the game, and returns its handle.",
                 createMenu);
    builtins.add("close menu", {"menu", "run close script"},
                 "Closes a menu, and if asked runs its close script at once.",
                 [](World& world, Machine& machine, int handle, bool runCloseScript) {
                     return withConsequences(world, machine, [&] { closeMenu(world, handle, runCloseScript); });
                 });
    builtins.add("menu is open", {"menu"}, "Returns whether a handle is that of an open menu.",
                 [](World& world, int handle) { return world.menus.find(handle) != nullptr; });
    builtins.add("wait for menu", {"menu"}, "Waits until a menu has closed.",
                 [](World& world, int handle) { return world.menus.find(handle) ? Wait::until(false) : Wait::none(); });
    builtins.add("top menu", {}, "Returns the menu that is above all others, or 0.",
                 [](World& world) { return handleAt(world, std::ssize(world.menus.open) - 1); });
    builtins.add("bottom menu", {}, "Returns the menu that is beneath all others, or 0.",
                 [](World& world) { return handleAt(world, 0); });
    builtins.add("next menu", {"menu"}, "Returns the menu just above another, or 0.",
                 [](World& world, Menu& menu) { return handleAt(world, &menu - world.menus.open.data() + 1); });
    builtins.add("previous menu", {"menu"}, "Returns the menu just beneath another, or 0.",
                 [](World& world, Menu& menu) { return handleAt(world, &menu - world.menus.open.data() - 1); });
    builtins.add("bring menu forward", {"menu"}, "Puts a menu above all others.",
                 [](World& world, Menu& menu) { world.menus.bringForward(menu); });
    builtins.add("find menu id", {"id"}, "Returns the handle of an open menu, given its menu: constant, or 0.",
                 [](World& world, int id) {
                     const Menu* menu = world.menus.findById(id);
                     return menu ? menu->handle : 0;
                 });
    builtins.add("get menu id", {"menu"}, "Returns a menu's menu: constant, or -1 if a script created it.",
                 [](Menu& menu) { return menu.id; });
}

template <class Checked>
void addAxes(Builtins& builtins, const std::string& name, const std::string& what, Point Menu::* point) {
    for (const auto& [letter, coordinate] : {std::pair{" x", &Point::x}, std::pair{" y", &Point::y}}) {
        builtins.property(
            "get " + name + letter, "set " + name + letter, {"menu"}, "the" + (letter + what),
            [point, axis = coordinate](Menu& menu) { return menu.*point.*axis; },
            [point, axis = coordinate](Menu& menu, Checked value) { menu.*point.*axis = value; });
    }
}

void addPropertyCommands(Builtins& builtins) {
    builtins.property(
        "get menu bit", "set menu bit", {"menu", "bit"}, "one of a menu's menubit: options.",
        [](Menu& menu, MenuBit bit) { return menu.bits[bit]; },
        [](Menu& menu, MenuBit bit, bool on) { menu.bits.set(bit, on); });
    builtins.property(
        "get menu on close script", "set menu on close script", {"menu"}, "the script that runs when a menu closes.",
        [](World& world, Machine& machine, Menu& menu) { return scriptIdOf(world, machine, menu.closeScript); },
        [](Menu& menu, int script) { menu.closeScript = script; });
    addMember(builtins, "menu cancel button menu", "the menu that replaces a cancelled one, or -1.", &Menu::cancelMenu);
    addMember<InRange<0, ui::boxStyleCount - 1>>(builtins, "menu boxstyle", "a menu's box style.", &Menu::style);
    addMember<Colour>(builtins, "menu textcolor", "the colour of a menu's items. 0 is the theme's.", &Menu::colour);
    addMember<Colour>(builtins, "menu disabled textcolor", "the colour of a menu's disabled items. 0 is the theme's.",
                      &Menu::disabledColour);
    addMember<InRange<0, Menu::maxItems>>(builtins, "menu max rows",
                                          "how many rows a menu shows before it scrolls. 0 is as many as fit.",
                                          &Menu::maxRows);
    addMember<Alignment>(builtins, "menu text align", "the align: constant of a menu's captions.", &Menu::textAlign);
    addMember<CharacterCount>(builtins, "menu min chars", "a menu's least width, in characters.", &Menu::minChars);
    addMember<CharacterCount>(builtins, "menu max chars", "the length that a menu's captions are cut to, or 0.",
                              &Menu::maxChars);
    addMember<InRange<-Menu::maxSpacing, Menu::maxSpacing>>(
        builtins, "menu border", "the pixels added to a menu's padding of 8.", &Menu::border);
    addMember<InRange<Menu::minItemSpacing, Menu::maxSpacing>>(
        builtins, "menu item spacing", "the pixels added between a menu's rows.", &Menu::itemSpacing);
    addAxes<int>(builtins, "menu offset", " of a menu's anchor from its place on the screen, by default the centre.",
                 &Menu::offset);
    addAxes<Alignment>(builtins, "menu anchor", " of the point that a menu is placed by, as an align: constant.",
                       &Menu::anchor);
}

} // namespace

void addMenuCommands(Builtins& builtins) {
    builtins.topic("Menus");
    addStackCommands(builtins);
    addPropertyCommands(builtins);
}

} // namespace scurry
