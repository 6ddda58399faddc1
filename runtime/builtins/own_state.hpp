// Lets a command take a reference to a struct of its own, of which each play-through has one:
//
//     struct Weather {
//         static constexpr auto stateName = "weather";      // What saves call it.
//         int rain = 0;
//         void fields(auto& visit) { visit("rain", rain); } // What saves hold.
//         void tick(World& world);                          // Optional: after the scripts and walkers of each tick.
//         void draw(Canvas& canvas, const World&) const;    // Optional: over the slices, under text boxes and menus.
//     };
#pragma once

#include "runtime/builtins/engine_host.hpp"
#include "runtime/world/archive.hpp"

namespace scurry {

template <class T>
concept OwnState = requires { T::stateName; };

template <OwnState T>
inline constexpr ExtensionType extensionTypeOf{
    T::stateName, [] { return std::make_any<T>(); },
    [](std::any& state, Archive& visit) { std::any_cast<T&>(state).fields(visit); },
    []([[maybe_unused]] std::any& state, [[maybe_unused]] World& world) {
        if constexpr (requires { &T::tick; })
            std::any_cast<T&>(state).tick(world);
    },
    []([[maybe_unused]] const std::any& state, [[maybe_unused]] Canvas& canvas, [[maybe_unused]] const World& world) {
        if constexpr (requires { &T::draw; })
            std::any_cast<const T&>(state).draw(canvas, world);
    }};

// Throws std::logic_error if no command takes a T.
template <OwnState T>
T& ownState(World& world) {
    for (Extension& extension : world.extensions.all)
        if (extension.type == &extensionTypeOf<T>)
            return *std::any_cast<T>(&extension.state);
    throw std::logic_error(std::string("no command takes the state '") + T::stateName + "'");
}

template <OwnState T>
struct Context<T> {
    static const ExtensionType* need() { return &extensionTypeOf<T>; }
    static T& from(Call& call) { return ownState<T>(Context<World>::from(call)); }
};

// A fresh value of each struct that a command takes. Throws std::invalid_argument if two have one name.
Extensions freshExtensions(const Builtins& builtins);

} // namespace scurry
