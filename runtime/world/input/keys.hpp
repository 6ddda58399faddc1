// The numbers that scripts know keys and buttons by: PC scancodes, then gamepad buttons, with controls below zero.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>

namespace scurry {

namespace key {
// clang-format off
enum : int {
    Cancel = -9, Run, Menu, Use, GoRight, GoLeft, GoDown, GoUp, Any,

    Escape = 1, Backspace = 14, Tab = 15, I = 23, Enter = 28, Ctrl = 29, LeftShift = 42, Slash = 53, RightShift = 54,
    Alt = 56, Space = 57, CapsLock = 58, NumLock = 69, ScrollLock = 70, Home = 71, Up = 72, PageUp = 73,
    NumpadMinus = 74, Left = 75, Right = 77, NumpadPlus = 78, End = 79, Down = 80, PageDown = 81, Insert = 82,
    Delete = 83, LeftMeta = 91, RightMeta = 92, Shift = 97, LeftAlt = 98, RightAlt = 99, LeftCtrl = 100,
    RightCtrl = 101, NumpadSlash = 102, NumpadEnter = 103, Numpad7 = 104, Pause = 118,
    FilteredAlt = 119, AnyEnter = 120, Meta = 121,

    PadA = 128, PadB, PadX, PadY, PadLeftStick, PadRightStick, PadBack, PadGuide, PadStart, PadL1, PadR1, PadL2, PadR2,
    PadLeft = 144, PadRight, PadUp, PadDown, RightStickLeft, RightStickRight, RightStickUp, RightStickDown,

    First = Cancel, Last = 159,
};
// clang-format on
} // namespace key

namespace axis {
enum : int { X, Y, RightX, RightY, L2, R2, Count };
constexpr int limit = 1000;
} // namespace axis

enum class MouseButton { Left, Right, Middle, Back, Forward };
constexpr int mouseButtonCount = 5;

constexpr int playerCount = 4;
constexpr int padButtonCount = 32;

// Every key, and every button of each player's pad, has a slot. The keyboard and the first pad keep their scancodes.
constexpr int slotCount = key::PadA + playerCount * padButtonCount;

constexpr int slotOf(int scancode, int player) {
    return scancode < key::PadA ? scancode : scancode + (player - 1) * padButtonCount;
}

// A set of slots. Unlike std::bitset, it visits its members without testing all the others.
class KeySet {
public:
    bool has(int slot) const { return (words[slot / 64] >> slot % 64 & 1) != 0; }
    bool empty() const { return (words[0] | words[1] | words[2] | words[3]) == 0; }
    void add(int slot) { words[slot / 64] |= std::uint64_t{1} << slot % 64; }
    void remove(int slot) { words[slot / 64] &= ~(std::uint64_t{1} << slot % 64); }

    void forEach(auto visit) const {
        for (int index = 0; index < wordCount; ++index)
            for (std::uint64_t word = words[index]; word != 0; word &= word - 1)
                visit(index * 64 + std::countr_zero(word));
    }

    friend KeySet operator|(KeySet a, const KeySet& b) {
        for (int index = 0; index < wordCount; ++index)
            a.words[index] |= b.words[index];
        return a;
    }

    friend bool operator==(const KeySet&, const KeySet&) = default;

private:
    static constexpr int wordCount = slotCount / 64;

    std::array<std::uint64_t, wordCount> words{};
};

// The label of a key on a US keyboard, or of a control or pad button. Empty if there is no such key.
std::string keyName(int scancode, bool inFull = true);

// The character that a key gives on a US keyboard, or 0.
char keyCharacter(int scancode, bool shifted);

} // namespace scurry
