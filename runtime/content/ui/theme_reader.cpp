#include "runtime/content/ui/theme_reader.hpp"

#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"
#include "runtime/content/formats.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/world/graphics/colour.hpp"

#include <fmt/core.h>

namespace scurry {
namespace {

constexpr Pixel black = 0x000000, white = 0xffffff, silver = 0xd0d8e8, grey = 0x707c94, gold = 0xffe060,
                amber = 0xf0a030, blue = 0x2038b0, sky = 0xa8d0f8, green = 0x48c860, red = 0xe83838, violet = 0xb070e8;

struct UiColour {
    std::string_view key; // The name of its constant, as a TOML key.
    Pixel fallback;
};

// From -1 down.
constexpr UiColour uiColours[ui::colorCount] = {
    {"background", black},
    {"menu_item", silver},
    {"disabled_item", grey},
    {"selected_item", gold},
    {"selected_item_2", white},
    {"selected_disabled", 0x98a0b8},
    {"selected_disabled_2", grey},
    {"highlight_a", blue},
    {"highlight_b", 0x902020},
    {"time_bar", blue},
    {"time_bar_full", sky},
    {"health_bar", green},
    {"health_bar_full", white},
    {"text", white},
    {"text_outline", black},
    {"description", sky},
    {"money", gold},
    {"shadow", black},
    {"special_item", amber},
    {"selected_special", amber},
    {"selected_special_2", white},
    {"items_swap", silver},
    {"items_swap_disabled", grey},
    {"items_swap_special", amber},
    {"items_item", silver},
    {"items_disabled", grey},
    {"items_special", amber},
    {"items_selected", gold},
    {"items_selected_2", white},
    {"items_selected_disabled", silver},
    {"items_selected_disabled_2", grey},
    {"items_selected_special", amber},
    {"items_selected_special_2", white},
    {"items_highlight", blue},
    {"items_highlight_2", blue},
    {"items_swap_highlight", red},
    {"items_swap_highlight_2", red},
    {"mouse_hover_item", sky},
    {"damage", white},
    {"heal", green},
    {"absorb", 0xff5757},
    {"poison", violet},
    {"regen", green},
    {"fade_out_new_game", black},
    {"fade_out_load_game", black},
    {"fade_out_death", 0xff0000},
    {"fade_out_quit", black},
    {"fade_out_door", black},
    {"fade_out_inn", 0x000050},
    {"fade_out_enter_battle", 0xf0f0f0},
    {"fade_out_won_battle", black},
    {"fade_out_exit_battle", black},
    {"mp_bar", 0x00e0e0},
    {"mp_bar_flash", 0x80ffff},
};

// Fills and edges.
constexpr std::pair<Pixel, Pixel> boxColours[ui::boxStyleCount] = {
    {0x0c1452, 0xe0e6f0}, {0x0e4018, 0xa0e0b0}, {0x084646, 0xa0e8e8}, {0x520e0e, 0xf0a0a0}, {0x4c1146, 0xe8a0e0},
    {0x452c16, 0xe0b890}, {0x574f0f, 0xf8e880}, {0x57310c, 0xf8b870}, {0x344c11, 0xc0e488}, {0x143457, 0x90c0f8},
    {0x2e1a4f, 0xb898e8}, {0x57293a, 0xf8b0c8}, {0x232c37, 0xa8b4c8}, {0x111111, 0xffffff}, {0x333333, 0xaaaaaa},
};

std::string lettersOf(std::string_view name) {
    std::string key = nameKey(name);
    std::erase_if(key, [](char c) { return c == '_' || c == ':'; });
    return key;
}

// The theme cannot define its colours by each other.
int readPlainColour(const Field& field, int fallback) {
    const int colour = readColour(field, fallback);
    if (!isUiColour(colour))
        return colour;
    field.error(fmt::format("'{}' must be a palette index or \"#rrggbb\"", field.key()));
    return fallback;
}

// Scripts know a sprite in sprites/borders by its number there, if it has one.
int borderNumber(const Graphics& graphics, int sprite) {
    for (const auto& [key, id] : graphics.sheetsByType)
        if (id == sprite && key.first == SpriteType::Border && key.second < AssetNames::firstHashed)
            return key.second;
    return sprite;
}

void readBoxStyles(const Field& list, const Graphics& graphics, ThemeData& theme) {
    std::size_t count = 0;
    for (const Field& table : list.items()) {
        if (count == theme.boxStyles.size())
            return table.error(fmt::format("there can be no more than {} box styles", count));
        BoxStyle& style = theme.boxStyles[count++];
        style = {readPlainColour(table["fill"], style.fill), readPlainColour(table["edge"], style.edge),
                 borderNumber(graphics, table["border"].reference("sprite"))};
    }
}

} // namespace

int readColour(const Field& field, int fallback) {
    if (!field.isText())
        return field.integer(fallback, -ui::colorCount, paletteSize - 1);
    const std::string text = field.text();
    if (text.size() == 7 && text[0] == '#')
        if (const auto rgb = wholeNumber<Pixel>(text.substr(1), 16))
            return directColour(*rgb);
    const std::string letters = lettersOf(text);
    for (int index = 0; letters.starts_with("ui") && index < ui::colorCount; ++index)
        if (letters.substr(2) == lettersOf(uiColours[index].key))
            return -1 - index;
    field.error(
        fmt::format("'{}' is not a colour: write a palette index, \"#rrggbb\" or a name like \"ui:text\"", text));
    return fallback;
}

std::string_view keyOfUiColour(int index) {
    return uiColours[index].key;
}

void readBoxPosition(const Field& field, BoxLook& look) {
    look.place = field.isInteger() ? BoxPlace::Exact : field.choice(look.place, {"top", "middle", "bottom"});
    if (field.isInteger())
        look.top = field.integer(0, -formats::farthestBoxOffset, formats::farthestBoxOffset);
}

BoxLook loadTheme(Loader& loader) {
    const Field table = loader.gameToml()["theme"];
    ThemeData& theme = loader.assets.ui.theme;

    // The defaults are indices, because scripts pass them to the palette commands. To those, 0 often means none.
    const auto nearest = [&](Pixel colour) {
        return nearestIndex(loader.assets.graphics.master, colour, colour == black ? 0 : 1);
    };
    for (int index = 0; index < ui::colorCount; ++index)
        theme.colours[index] =
            readPlainColour(table["colors"][uiColours[index].key], nearest(uiColours[index].fallback));
    for (int style = 0; style < ui::boxStyleCount; ++style)
        theme.boxStyles[style] = {nearest(boxColours[style].first), nearest(boxColours[style].second)};
    readBoxStyles(table["styles"], loader.assets.graphics, theme);

    theme.sounds = {table["cursor_sound"].reference("sfx"), table["accept_sound"].reference("sfx"),
                    table["cancel_sound"].reference("sfx"), table["letter_sound"].reference("sfx")};
    theme.boxWidth = table["box_width"].integer(theme.boxWidth, 16, 4096);
    theme.boxPadding = table["box_padding"].integer(theme.boxPadding, 0, 100);
    theme.lettersPerSecond = table["letters_per_second"].integer(theme.lettersPerSecond, 0, 10'000);
    theme.pointers = table["pointers"].boolean(theme.pointers);

    BoxLook look;
    look.lines = table["box_lines"].integer(look.lines, 1, BoxLook::maxLines);
    readBoxPosition(table["box_position"], look);
    return look;
}

} // namespace scurry
