// The colours, box styles and sounds of the user interface.
#include "runtime/world/ui/theme.hpp"
#include "runtime/content/rpg/conversion.hpp"
#include "runtime/content/ui/theme_reader.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace scurry::rpg {
namespace {

struct UiLook {
    std::map<int, int> colours;
    std::array<BoxStyle, ui::boxStyleCount> styles;
};

// Most of the colours that a game may be too old to have repeat an earlier one. The others take the theme's defaults.
void fillNewerColours(std::map<int, int>& colours) {
    constexpr std::pair<int, int> repeats[] = {{18, 5}, {19, 3},  {20, 4},  {21, 13}, {22, 1}, {23, 16},
                                               {24, 1}, {25, 2},  {26, 18}, {27, 4},  {28, 4}, {29, 6},
                                               {30, 6}, {31, 19}, {32, 19}, {33, 8},  {34, 8}, {35, 7},
                                               {36, 8}, {38, 13}, {39, 13}, {41, 13}, {42, 13}};
    for (const auto& [newer, earlier] : repeats)
        colours.try_emplace(newer, colours.at(earlier));
}

UiLook uiLookOf(const Conversion& game) {
    // What every game had before they could be edited.
    constexpr int oldColours[] = {0, 7, 8, 14, 15, 6, 7, 1, 2, 18, 21, 35, 37, 15, 240, 10, 14, 240};
    constexpr int oldCount = std::size(oldColours);
    const int palette = std::max(game.general.word(gen::masterPalette), 0);
    const Lump record = game.lumps["uicolors.bin"].record(palette, game.recordSize(Sized::UiColours));
    UiLook look;
    for (int i = 0; i < oldCount; ++i)
        look.colours[i] = record ? record.word(i) : oldColours[i];
    for (int i = 0; i < ui::boxStyleCount; ++i)
        look.styles[i] = record ? BoxStyle{record.word(oldCount + 2 * i), record.word(oldCount + 2 * i + 1),
                                           record.word(oldCount + 2 * ui::boxStyleCount + i) - 1}
                                : BoxStyle{18 + 16 * i, 28 + 16 * i};

    const ReloadNode newer = parseReload(game.lumps["general.reld"]);
    for (const ReloadNode& set : newer["uicolors"].all("forpalette")) {
        if (set.integer() != palette)
            continue;
        for (const ReloadNode& colour : set.all("uilook"))
            look.colours[colour.integer()] = colour["col"].integer();
        for (const ReloadNode& box : set.all("boxlook"))
            if (box.integer() >= 0 && box.integer() < ui::boxStyleCount)
                look.styles[box.integer()] = {box["bgcol"].integer(), box["edgecol"].integer(),
                                              std::max(box["border"].integer(), 0) - 1};
    }
    fillNewerColours(look.colours);
    return look;
}

} // namespace

void writeTheme(Conversion& game, TomlTable& theme) {
    const UiLook look = uiLookOf(game);
    for (const auto& [index, colour] : look.colours)
        if (index >= 0 && index < ui::colorCount)
            theme.table("colors").set(std::string(keyOfUiColour(index)), colour & 255);
    for (const BoxStyle& style : look.styles) {
        TomlTable& table = theme.append("styles");
        table.set("fill", style.fill & 255);
        table.set("edge", style.edge & 255);
        if (game.has("border", style.border))
            table.set("border", fmt::format("border {}", style.border));
    }
    theme.set("box_padding", 4);
    theme.set("pointers", false);
    game.refer(theme, "accept_sound", "sfx", game.general.word(173) - 1);
    game.refer(theme, "cancel_sound", "sfx", game.general.word(174) - 1);
    game.refer(theme, "cursor_sound", "sfx", game.general.word(175) - 1);
    game.refer(theme, "letter_sound", "sfx", game.general.word(176) - 1);
}

} // namespace scurry::rpg
