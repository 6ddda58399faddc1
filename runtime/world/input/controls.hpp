// The keys and pad buttons behind each control.
#pragma once

#include "runtime/world/input/keys.hpp"

namespace scurry {

// For a control other than key::Any. The unused places hold 0.
constexpr std::array<int, 6> bindingsOf(int control) {
    switch (control) {
    case key::GoUp: return {key::Up, key::PadUp};
    case key::GoDown: return {key::Down, key::PadDown};
    case key::GoLeft: return {key::Left, key::PadLeft};
    case key::GoRight: return {key::Right, key::PadRight};
    case key::Use: return {key::Enter, key::NumpadEnter, key::AnyEnter, key::Space, key::Ctrl, key::PadA};
    case key::Menu: return {key::Escape, key::FilteredAlt, key::PadB, key::PadStart};
    case key::Run: return {key::Tab, key::Escape, key::PadB};
    case key::Cancel: return {key::Escape, key::FilteredAlt, key::PadB};
    default: return {};
    }
}

// The control whose pad buttons scripts also see as this key, or 0.
constexpr int controlPosingAs(int scancode) {
    switch (scancode) {
    case key::Up: return key::GoUp;
    case key::Down: return key::GoDown;
    case key::Left: return key::GoLeft;
    case key::Right: return key::GoRight;
    case key::Enter: return key::Use;
    case key::Escape: return key::Menu;
    default: return 0;
    }
}

} // namespace scurry
