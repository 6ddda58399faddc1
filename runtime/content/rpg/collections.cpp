// Slice collections.
#include "lang/text/text.hpp"
#include "runtime/content/rpg/conversion.hpp"
#include "runtime/world/slices/slice_kinds.hpp"
#include "runtime/world/ui/theme.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/core.h>

namespace scurry::rpg {
namespace {

class SliceWriter {
public:
    SliceWriter(Conversion& game, TomlTable& table, const ReloadNode& slice) : game(game), table(table), slice(slice) {}

    void write() {
        writeLayout();
        writeType(foldCase(plainText(slice["type"].text)));
        // Nothing draws a template, but scripts clone it.
        table.set("visible", slice["vis"].flag() && !slice["template"].flag(), true);
        table.set("clip", slice["clip"].flag(), false);
        copy("lookup", "lookup");
        copy("sort_order", "sort");
        table.set("autosort", chosen(number("autosort"), formats::autosorts), "off");
        const std::vector old{number("extra0"), number("extra1"), number("extra2")};
        const std::vector<int> extra = slice["extra"] ? extraDataOf(game, slice["extra"]) : old;
        table.set("extra", extra, std::vector{0, 0, 0});
        if (extra.size() < old.size())
            table.set("extra_length", static_cast<int>(extra.size()));
        if (slice["template"].flag() || number("cover") != 0 || slice["clamph"] || slice["clampv"])
            game.leaveOut("template, cover and clamp settings of slices");
        for (const ReloadNode& child : slice["children"].children)
            SliceWriter(game, table.append("children"), child).write();
    }

private:
    int number(std::string_view name, int fallback = 0) const { return slice[name].integer(fallback); }
    int percent(std::string_view name) const {
        return static_cast<int>(std::lround(std::clamp(slice[name].number, 0., 1.) * 100));
    }

    void copy(const char* key, std::string_view name) { table.set(key, number(name), 0); }
    void copyFlag(const char* key, std::string_view name) { table.set(key, slice[name].flag(), false); }
    void copyColour(const char* key, std::string_view name) { table.set(key, usableColour(number(name))); }

    // A slice that fills along only one axis keeps the size that it was saved with.
    void writeLayout() {
        enum FillMode { Both, Across, Down };
        const int fills = slice["fill"].flag() ? number("fillmode") : -1;
        const auto across = [&](std::string_view name) { return fills == Across ? 0 : number(name); };
        const auto down = [&](std::string_view name) { return fills == Down ? 0 : number(name); };
        const std::string align = pointName(across("alignh"), down("alignv"));
        table.set("position", std::vector{across("x"), down("y")}, std::vector{0, 0});
        table.set("align", align, "top left");
        table.set("anchor", pointName(across("anchorh"), down("anchorv")), align);
        table.set("size", std::vector{number("w"), number("h")});
        table.set("fill", fills == Both, false);
        for (const auto& [key, name] :
             {std::pair{"left", "padl"}, {"top", "padt"}, {"right", "padr"}, {"bottom", "padb"}})
            if (number(name) != 0)
                table.table("padding").set(key, number(name));
    }

    void writeType(const std::string& type) {
        table.set("type", type);
        if (type == "rectangle") {
            writeRect();
        } else if (type == "sprite") {
            writeSprite();
        } else if (type == "text") {
            table.set("text", fromLatin1(slice["s"].text));
            copyColour("color", "col");
            copyColour("background", "bgcol");
            copyFlag("outline", "outline");
            copyFlag("wrap", "wrap");
        } else if (type == "line") {
            copyColour("color", "col");
        } else if (type == "ellipse") {
            copyColour("color", "fillcol");
            copyColour("border_color", "bordercol");
        } else if (type == "grid") {
            table.set("rows", std::max(number("rows"), 1));
            table.set("columns", std::max(number("cols"), 1));
            copyFlag("show_lines", "show");
        } else if (type == "scroll") {
            table.set("style", usableStyle(number("style")));
            table.set("check_depth", std::max(number("check_depth"), 0), 0);
        } else if (type == "select") {
            copy("index", "index");
        } else if (type == "panel") {
            copyFlag("vertical", "vertical");
            table.set("primary", std::clamp(number("primary"), 0, 1), 0);
            table.set("percent", percent("percent"));
            copy("pixels", "pixels");
            copy("gap", "padding");
        } else {
            table.set("type", "container");
            if (type == "layout")
                game.leaveOut("arrangements of layout slices");
        }
    }

    void writeRect() {
        enum Cover { Solid, Fuzzy, Hollow, Blended };
        table.set("type", "rect");
        const int cover = number("trans");
        table.set("fuzzy", cover == Fuzzy, false);
        if (cover != Solid)
            table.set("opacity", cover == Hollow ? 0 : std::clamp(number("fuzzfactor", 50), 0, 100));
        if (const int style = number("style", -1); style >= 0)
            return table.set("style", usableStyle(style));
        copyColour("border_color", "fg");
        copyColour("color", "bg");
        table.set("border",
                  std::clamp(number("border", RectSlice::lineBorder), RectSlice::noBorder, ui::boxStyleCount - 1));
        if (const int border = number("raw_box_border", -1); game.has("border", border))
            table.set("border_sprite", fmt::format("border {}", border));
    }

    void writeSprite() {
        const int type = number("sprtype");
        const std::string kind =
            type >= 0 && type < std::ssize(spriteTypes) ? kindOf(static_cast<SpriteType>(type)) : "";
        if (!game.has(kind, number("rec"))) {
            game.leaveOut("sprite slices whose pictures are missing");
            return table.set("type", "container");
        }
        table.values.erase("size");
        table.values.erase("fill");
        table.set("sprite_type", kind);
        table.set("sprite", number("rec"));
        if (kind != kindOf(SpriteType::Backdrop))
            game.refer(table, "palette", "pal", number("pal", -1));
        table.set("frame", std::clamp(number("frame"), 0, game.frameCounts[{kind, number("rec")}] - 1), 0);
        copyFlag("flip_x", "fliph");
        copyFlag("flip_y", "flipv");
        table.set("transparent", slice["trans"].flag(true), true);
        if (slice["blend"].flag()) {
            table.set("opacity", slice["opacity"] ? percent("opacity") : 100);
            table.set("blend", chosen(number("blend_mode"), formats::blends));
        }
    }

    Conversion& game;
    TomlTable& table;
    const ReloadNode& slice;
};

} // namespace

void convertCollections(Conversion& game) {
    // The other groups lay out the OHRRPGCE's own screens.
    constexpr std::string_view prefix = "slicetree_0_";
    for (const Lump& lump : game.lumps.all()) {
        std::int16_t number = -1;
        if (lump.name.starts_with(prefix))
            std::from_chars(lump.name.data() + prefix.size(), lump.name.data() + lump.name.size(), number);
        if (number < 0)
            continue;
        TomlTable root;
        SliceWriter(game, root, parseReload(lump)).write();
        game.write(fmt::format("slices/{}.toml", number), root.text());
    }
}

} // namespace scurry::rpg
