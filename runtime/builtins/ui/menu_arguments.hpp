// Lets a command take a `Menu&`, a `MenuItem&` or a `MenuPlace`.
#pragma once

#include "runtime/builtins/slices/slice_arguments.hpp"

namespace scurry {

template <>
struct Argument<Menu> {
    static Menu& from(Call& call, Value handle) { return Context<World>::from(call).menus.at(handle); }
};

template <>
struct Argument<MenuPlace> {
    static MenuPlace from(Call& call, Value handle) { return Context<World>::from(call).menus.itemAt(handle); }
};

template <>
struct Argument<MenuItem> {
    static MenuItem& from(Call& call, Value handle) { return Argument<MenuPlace>::from(call, handle).item(); }
};

template <class Bit>
    requires std::is_same_v<Bit, MenuBit> || std::is_same_v<Bit, MenuItemBit>
struct Argument<Bit> {
    static Bit from(Call& call, Value value) {
        return static_cast<Bit>(Argument<InRange<0, static_cast<Value>(Bit::Count) - 1>>::from(call, value).value);
    }
};

// Adds the getter and setter of a member of a menu or an item. The setter takes its value as a `Checked`.
template <class Checked = int, class Owner>
void addMember(Builtins& builtins, const std::string& name, std::string_view what, int Owner::* member) {
    builtins.property(
        "get " + name, "set " + name, {std::is_same_v<Owner, Menu> ? "menu" : "item"}, what,
        [member](Owner& owner) { return owner.*member; },
        [member](Owner& owner, Checked value) { owner.*member = value; });
}

} // namespace scurry
