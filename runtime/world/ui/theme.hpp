// The colours and box styles of the user interface.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace scurry {

struct World;

// A colour code is an index into the master palette or, if negative, one of the ui: constants. These are the ones
// that the engine itself draws with.
namespace ui {
constexpr int background = -1;
constexpr int menuItem = -2;
constexpr int disabledItem = -3;
constexpr int selectedItem = -4;
constexpr int selectedDisabled = -6;
constexpr int highlight = -8;
constexpr int text = -14;
constexpr int textOutline = -15;
constexpr int shadow = -18;
constexpr int specialItem = -19;

constexpr int colorCount = 54;
constexpr int boxStyleCount = 15;
} // namespace ui

// As indices into the master palette.
struct BoxStyle {
    int fill = 0;
    int edge = 0;
};

// What the game's files say.
struct ThemeData {
    std::array<std::uint8_t, ui::colorCount> colors{};
    std::array<BoxStyle, ui::boxStyleCount> boxStyles{};
};

// What scripts have changed.
struct Theme {
    std::array<std::optional<std::uint8_t>, ui::colorCount> colors{};

    void fields(auto& visit) { visit("colors", colors); }
};

// The palette index of a colour code. A code that is out of range gives 0, so drawing can use any.
int paletteIndexOf(const World& world, int colorCode);

// Throws RuleError unless the style is from 0 to 14.
const BoxStyle& boxStyleOf(const World& world, int style);

} // namespace scurry
