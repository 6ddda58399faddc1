// A collection's file is its top slice, with [[children]] nested as deeply as they go.
#include "lang/text/text.hpp"
#include "runtime/content/formats.hpp"
#include "runtime/content/graphics/load_graphics.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/content/ui/font_reader.hpp"
#include "runtime/content/ui/theme_reader.hpp"
#include "runtime/world/slices/editing.hpp"

namespace scurry {
namespace {

// Reads the keys that belong to one type of slice.
struct KindReader {
    void operator()(auto&) const {}

    void operator()(RectSlice& rect) const {
        const Field style = table["style"];
        const int number = style.integer(0, 0, ui::boxStyleCount - 1);
        const BoxStyle& box = loader.assets.ui.theme.boxStyles[number];
        rect.foreground = readColour(table["border_color"], box.edge);
        rect.background = readColour(table["color"], box.fill);
        if (const Field border = table["border"]; border.isInteger())
            rect.border = border.integer(0, RectSlice::noBorder, ui::boxStyleCount - 1);
        else
            rect.border = border.boolean(true) ? number : RectSlice::noBorder;
        rect.rawBorder = table["border_sprite"].reference("sprite");
        rect.style = style ? number : -1;
        const bool fuzzy = table["fuzzy"].boolean(false);
        setCover(rect, fuzzy ? Translucency::Fuzzy : Translucency::Blended,
                 table["opacity"].integer(fuzzy ? 50 : 100, 0, 100));
    }

    void operator()(SpriteSlice& sprite) const {
        const SpriteSheet* sheet = readPicture(sprite);
        sprite.transparent = table["transparent"].boolean(true);
        sprite.frame = table["frame"].integer(0, 0, sheet ? static_cast<int>(sheet->frames.size()) - 1 : Field::maxInt);
        sprite.palette = table["palette"].reference("pal");
        sprite.flipX = table["flip_x"].boolean(false);
        sprite.flipY = table["flip_y"].boolean(false);
        const Field animation = table["animation"];
        sprite.playback.name = sprite.playback.started = animation.reference("anim", 0);
        if (animation && sheet && sheet->findAnimation(sprite.playback.name) < 0)
            animation.error("the sprite has no such animation");
        slice.opacity = table["opacity"].integer(100, 0, 100);
        slice.blend = table["blend"].choice(Blend::Normal, formats::blends);
        slice.blends = slice.opacity < 100 || slice.blend != Blend::Normal;
    }

    void operator()(TextSlice& text) const {
        text.text = toFontCodes(loader, table["text"].text(), table["text"].place());
        text.colour = readColour(table["color"], 0);
        text.background = readColour(table["background"], 0);
        text.outline = table["outline"].boolean(false);
        text.wrap = table["wrap"].boolean(false);
    }

    void operator()(GridSlice& grid) const {
        grid.rows = table["rows"].integer(1, 1);
        grid.columns = table["columns"].integer(1, 1);
        grid.shown = table["show_lines"].boolean(false);
    }

    void operator()(EllipseSlice& ellipse) const {
        ellipse.border = readColour(table["border_color"], 0);
        ellipse.fill = readColour(table["color"], 0);
    }

    void operator()(ScrollSlice& scroll) const {
        scroll.style = table["style"].integer(0, 0, ui::boxStyleCount - 1);
        scroll.checkDepth = table["check_depth"].integer(0, 0);
    }

    void operator()(SelectSlice& select) const { select.index = table["index"].integer(0); }

    void operator()(PanelSlice& panel) const {
        panel.vertical = table["vertical"].boolean(false);
        panel.primary = table["primary"].integer(0, 0, 1);
        panel.percent = table["percent"].integer(panel.percent, 0, 100);
        panel.pixels = table["pixels"].integer(0);
        panel.padding = table["gap"].integer(0);
    }

    void operator()(LineSlice& line) const { line.colour = readColour(table["color"], ui::text); }

    const SpriteSheet* readPicture(SpriteSlice& sprite) const {
        const Field picture = table["sprite"].required();
        const Field type = table["sprite_type"];
        if (!type) {
            sprite.number = picture.reference("sprite");
            return loader.assets.graphics.sheets.find(sprite.number);
        }
        std::vector<std::string_view> names;
        for (const SpriteTypeInfo& info : spriteTypes)
            names.push_back(info.name);
        sprite.type = type.choice(SpriteType::Hero, names);
        sprite.number = picture.integer(0, 0);
        const SpriteSheet* sheet = loader.assets.graphics.findSheet(sprite.type, sprite.number);
        if (!sheet)
            picture.error("there is no sprite of that type with this number");
        return sheet;
    }

    Loader& loader;
    const Field& table;
    SliceProperties& slice;
};

Edges readEdges(const Field& field, Edges fallback) {
    if (!field)
        return fallback;
    const int point = field.choice(0, formats::points);
    return {static_cast<Edge>(point % 3), static_cast<Edge>(point / 3)};
}

Padding readPadding(const Field& field) {
    if (field.isTable())
        return {field["left"].integer(0), field["top"].integer(0), field["right"].integer(0),
                field["bottom"].integer(0)};
    const int all = field.integer(0);
    return {all, all, all, all};
}

SliceProperties readSlice(Loader& loader, const Field& table) {
    std::vector<std::string_view> typeNames;
    for (const SliceKind& kind : scriptKinds())
        typeNames.push_back(typeName(kind));

    SliceProperties slice;
    slice.kind = scriptKinds()[table["type"].choice(0, typeNames)];
    std::visit(KindReader{loader, table, slice}, slice.kind);
    if (!slice.is<SpriteSlice>()) {
        slice.size = table["size"].size({}, Field::minInt, Field::maxInt);
        slice.fills = table["fill"].boolean(false);
    }
    slice.position = table["position"].point();
    slice.align = readEdges(table["align"], {});
    slice.anchor = readEdges(table["anchor"], slice.align);
    slice.padding = readPadding(table["padding"]);
    slice.visible = table["visible"].boolean(true);
    slice.clips = table["clip"].boolean(false);
    slice.sortOrder = table["sort_order"].integer(0);
    slice.autosort = table["autosort"].choice(Autosort::Off, formats::autosorts);

    if (const Field lookup = table["lookup"]; lookup.isText()) {
        slice.lookup = loader.mention("sli", lookup.text(), lookup.place());
        loader.assets.graphics.lookupNames.emplace(slice.lookup, toLatin1(lookup.text()));
    } else {
        slice.lookup = lookup.integer(0);
    }
    if (const Field extra = table["extra"]) {
        std::vector<int>& values = slice.extraData();
        values.clear();
        for (const Field& value : extra.items())
            values.push_back(value.integer(0));
        values.resize(
            std::max<std::size_t>(values.size(), table["extra_length"].integer(3, 0, formats::longestExtraData)));
    }
    return slice;
}

// The TOML reader limits nesting to far less than the tree does.
void readTree(Loader& loader, const Field& table, int parent, SliceCollection& collection) {
    const auto index = static_cast<int>(collection.parts.size());
    collection.parts.push_back({parent, readSlice(loader, table)});
    for (const Field& child : table["children"].items())
        readTree(loader, child, index, collection);
}

} // namespace

void loadCollections(Loader& loader) {
    for (const Field& code : loader.gameToml()["lookup_codes"].entries()) {
        const int lookup = loader.declare("sli", code.key(), code.place(), code.integer(1, 1));
        loader.assets.graphics.lookupNames.emplace(lookup, toLatin1(code.key()));
    }
    for (const AssetFile& file : loader.assetFiles("collection", "slices", {".toml"}))
        readTree(loader, loader.toml(file.path), -1, loader.assets.collections.add(file.id, file.name, {}));
}

} // namespace scurry
