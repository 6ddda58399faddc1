// The look and sound of the user interface. Colours are as in graphics/colour.hpp.
#pragma once

#include <array>
#include <map>

namespace scurry {

struct World;

// The ui: colours that the engine itself draws with.
namespace ui {
constexpr int background = -1;
constexpr int menuItem = -2;
constexpr int disabledItem = -3;
constexpr int selectedItem = -4;
constexpr int selectedItemFlash = -5;
constexpr int selectedDisabled = -6;
constexpr int selectedDisabledFlash = -7;
constexpr int highlight = -8;
constexpr int text = -14;
constexpr int textOutline = -15;
constexpr int description = -16;
constexpr int shadow = -18;

constexpr int colorCount = 54;
constexpr int boxStyleCount = 15;
} // namespace ui

struct BoxStyle {
    int fill = 0;
    int edge = 0;
    int border = -1; // A border sprite, or -1 for a line.
};

enum class UiSound { Cursor, Accept, Cancel, Letter };

// What the game's files say.
struct ThemeData {
    std::array<int, ui::colorCount> colours{};
    std::array<BoxStyle, ui::boxStyleCount> boxStyles{};
    std::array<int, 4> sounds{-1, -1, -1, -1}; // By UiSound. -1 is silence.

    int boxWidth = 312;
    int boxPadding = 8;
    int lettersPerSecond = 0; // 0 reveals a line each tick.
    bool pointers = true;     // Marks the selection and a finished page with arrows.
};

// What scripts have changed. The rest follows the game's files, even in an old save.
struct Theme {
    std::map<int, int> colours;

    void fields(auto& visit) { visit("colours", colours); }
};

constexpr bool isUiColour(int colour) {
    return colour < 0 && colour >= -ui::colorCount;
}

// What a ui: colour stands for; any other colour stays as it is. Some take turns with the one before them.
int resolvedColour(const World& world, int colour, bool flashing = true);

// Throws RuleError unless the style is from 0 to 14.
const BoxStyle& boxStyleOf(const World& world, int style);

void playUiSound(World& world, UiSound sound);

} // namespace scurry
