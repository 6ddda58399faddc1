#include "runtime/world/input/keys.hpp"

#include <string_view>

namespace scurry {
namespace {

// By scancode, with a tab where a key gives no character.
constexpr std::string_view plain = "\t\t1234567890-=\t\tqwertyuiop[]\t\tasdfghjkl;'`\t\\zxcvbnm,./\t*\t ";
constexpr std::string_view withShift = "\t\t!@#$%^&*()_+\t\tQWERTYUIOP{}\t\tASDFGHJKL:\"~\t|ZXCVBNM<>?\t*\t ";
constexpr std::string_view keypad = "/\t789\t456\t1230.";

// Keys with consecutive scancodes.
struct Run {
    int first;
    std::string_view names;
};

constexpr Run namedKeys[] = {
    {key::Cancel, "Cancel,Run,Menu,Use,Right,Left,Down,Up,Any Key,,Esc"},
    {key::Backspace, "Backspace,Tab"},
    {key::Enter, "Enter,Ctrl"},
    {key::LeftShift, "Left Shift"},
    {key::RightShift, "Right Shift,Numpad *,Alt,Space,Caps Lock,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,Num Lock,Scroll Lock"},
    {key::Home, "Home,Up,Page Up,Numpad -,Left,,Right,Numpad +,End,Down,Page Down,Insert,Delete,,,,F11,F12"},
    {key::LeftMeta, "Left Meta,Right Meta,Context Menu,F13,F14,F15,Shift,Left Alt,Right Alt,Left Ctrl,Right Ctrl"},
    {key::NumpadSlash,
     "Numpad /,Numpad Enter,Numpad 7,Numpad 8,Numpad 9,,Numpad 4,Numpad 5,Numpad 6,,Numpad 1,Numpad 2,"
     "Numpad 3,Numpad 0,Numpad .,Print Screen,Pause,Alt,Enter,Meta"},
    {key::PadA, "Gamepad A,Gamepad B,Gamepad X,Gamepad Y,Gamepad Left Stick,Gamepad Right Stick,Gamepad Back,"
                "Gamepad Guide,Gamepad Start,Gamepad L1,Gamepad R1,Gamepad L2,Gamepad R2"},
    {key::PadLeft, "Gamepad Left,Gamepad Right,Gamepad Up,Gamepad Down,Right Stick Left,Right Stick Right,"
                   "Right Stick Up,Right Stick Down"},
};

// The signs that have a name, and those names.
constexpr std::string_view signs = "-=[];'`\\,./";
constexpr std::string_view signNames =
    "Minus,Equals,Left Bracket,Right Bracket,Semicolon,Quote,Backquote,Backslash,Comma,Period,Slash";

std::string_view itemOf(std::string_view list, int index) {
    for (; index > 0; --index) {
        const std::size_t comma = list.find(',');
        if (comma == std::string_view::npos)
            return {};
        list.remove_prefix(comma + 1);
    }
    return list.substr(0, list.find(','));
}

char characterAt(std::string_view row, int index) {
    return index >= 0 && index < std::ssize(row) && row[index] != '\t' ? row[index] : '\0';
}

} // namespace

std::string keyName(int scancode, bool inFull) {
    for (const Run& run : namedKeys)
        if (scancode >= run.first)
            if (const std::string_view name = itemOf(run.names, scancode - run.first); !name.empty())
                return std::string(name);

    const char character = keyCharacter(scancode, false);
    if (character == 0)
        return {};
    if (const std::size_t sign = signs.find(character); inFull && sign != std::string_view::npos)
        return std::string(itemOf(signNames, static_cast<int>(sign)));
    return {keyCharacter(scancode, character >= 'a' && character <= 'z')};
}

char keyCharacter(int scancode, bool shifted) {
    if (scancode == key::NumpadMinus || scancode == key::NumpadPlus)
        return scancode == key::NumpadMinus ? '-' : '+';
    if (scancode >= key::NumpadSlash)
        return characterAt(keypad, scancode - key::NumpadSlash);
    return characterAt(shifted ? withShift : plain, scancode);
}

} // namespace scurry
