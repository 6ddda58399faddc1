// The slices whose job is to arrange their children.
#include "runtime/builtins/slices/topics.hpp"
#include "runtime/world/slices/editing.hpp"
#include "runtime/world/slices/layout.hpp"

namespace scurry {
namespace {

template <class Kind>
constexpr auto creatorOf =
    [](World& world, int width, int height) { return createScriptSlice(world, Kind{}, {width, height}); };

void addGridCommands(Builtins& builtins) {
    builtins.add("create grid", {"width", "height", "rows", "columns"},
                 "Returns a new slice that puts its children in equal cells, row by row.",
                 [](World& world, int width, int height, AtLeast<1> rows, AtLeast<1> columns) {
                     return createScriptSlice(world, GridSlice{rows, columns}, {width, height});
                 });
    builtins.property(
        "get grid rows", "set grid rows", {"grid"}, "how many rows a grid has.",
        [](GridSlice& grid) { return grid.rows; }, [](GridSlice& grid, AtLeast<1> rows) { grid.rows = rows; });
    builtins.property(
        "get grid columns", "set grid columns", {"grid"}, "how many columns a grid has.",
        [](GridSlice& grid) { return grid.columns; },
        [](GridSlice& grid, AtLeast<1> columns) { grid.columns = columns; });
    builtins.property("grid is shown", "show grid", {"grid"}, "whether a grid's lines are drawn.",
                      [](GridSlice& grid) -> bool& { return grid.shown; });
}

void addPanelCommands(Builtins& builtins) {
    builtins.add("create panel", {"width", "height"}, "Returns a new slice that shares its area between two children.",
                 creatorOf<PanelSlice>);
    builtins.property("get panel is vertical", "set panel is vertical", {"panel"},
                      "whether a panel's children are one above the other.",
                      [](PanelSlice& panel) -> bool& { return panel.vertical; });
    builtins.property(
        "get panel primary index", "set panel primary index", {"panel"},
        "which child, 0 or 1, a panel's percent and pixels are for.", [](PanelSlice& panel) { return panel.primary; },
        [](PanelSlice& panel, InRange<0, 1> index) { panel.primary = index; });
    builtins.property(
        "get panel percent as int", "set panel percent", {"panel"},
        "the percentage of a panel that its primary child gets.", [](PanelSlice& panel) { return panel.percent; },
        [](PanelSlice& panel, Clamped<0, 100> percent) { panel.percent = percent; });
    builtins.property("get panel pixels", "set panel pixels", {"panel"},
                      "the pixels that a panel's primary child gets beyond its percentage.",
                      [](PanelSlice& panel) -> int& { return panel.pixels; });
    builtins.property("get panel padding", "set panel padding", {"panel"}, "the gap between a panel's children.",
                      [](PanelSlice& panel) -> int& { return panel.padding; });
}

void addScrollCommands(Builtins& builtins) {
    builtins.add("create scroll", {"width", "height"},
                 "Returns a new slice that shows scroll bars when its contents overflow it.", creatorOf<ScrollSlice>);
    builtins.property(
        "get scroll bar style", "set scroll bar style", {"scroll"}, "the box style of a slice's scroll bars.",
        [](ScrollSlice& scroll) { return scroll.style; },
        [](ScrollSlice& scroll, InRange<0, ui::boxStyleCount - 1> style) { scroll.style = style; });
    builtins.property(
        "get scroll check depth", "set scroll check depth", {"scroll"},
        "how many generations count as a scroll slice's contents, or 0 for all.",
        [](ScrollSlice& scroll) { return scroll.checkDepth; },
        [](ScrollSlice& scroll, AtLeast<0> depth) { scroll.checkDepth = depth; });
    builtins.add("scroll to slice", {"parent", "descendant", "inside padding"},
                 "Moves all of a slice's children the least that brings a descendant inside it.",
                 [](World& world, Slice& parent, Slice& descendant, bool insidePadding) {
                     scrollTo(world, parent, descendant, insidePadding);
                 });
}

void addSelectCommands(Builtins& builtins) {
    builtins.add("create select", {"width", "height"}, "Returns a new slice that shows one of its children.",
                 creatorOf<SelectSlice>);
    builtins.property("get select slice index", "set select slice index", {"select"},
                      "which child a select slice shows, counting from 0.",
                      [](SelectSlice& select) -> int& { return select.index; });
    builtins.property(
        "get selected child", "set selected child", {"select"}, "the child that a select slice shows.",
        [](World& world, Slice& select) { return world.slices.child(select, select.as<SelectSlice>().index); },
        [](World& world, Slice& select, Slice& child) {
            if (child.parent != select.handle)
                throw RuleError("the slice to show is not a child of the select slice");
            select.as<SelectSlice>().index = world.slices.indexOf(child);
        });
}

} // namespace

void addArrangerCommands(Builtins& builtins) {
    builtins.topic("Container, grid, panel, scroll and select slices");
    builtins.add("create container", {"width", "height"}, "Returns a new slice that only holds others.",
                 creatorOf<ContainerSlice>);
    addGridCommands(builtins);
    addPanelCommands(builtins);
    addScrollCommands(builtins);
    addSelectCommands(builtins);
}

} // namespace scurry
