#include "runtime/app/window/overlays/slice_browser.hpp"

#include "runtime/app/values.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/slices/search.hpp"
#include "runtime/world/walkers/walker_slices.hpp"
#include "runtime/world/world.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr int mostChildrenUnfolded = 12;
constexpr int indent = 6;
constexpr int deepestIndent = 10;
constexpr int detailLines = 5;
constexpr int rowsPerNotch = 3;
constexpr Pixel hiddenColour = 0xff'74'70'94;

std::vector<std::string> detailsOf(const World& world, const Slice& slice) {
    const Rect area = screenRect(world, slice);
    std::vector<std::string> lines{
        fmt::format("{} {}", typeName(slice.kind), slice.handle),
        fmt::format("at {},{}  {}x{}", slice.position.x, slice.position.y, area.width, area.height),
        fmt::format("on screen {},{}", area.x, area.y)};
    if (const auto* sprite = std::get_if<SpriteSlice>(&slice.kind))
        lines.push_back(fmt::format("frame {}", sprite->shownFrame()));
    if (!slice.extra.empty())
        lines.push_back(fmt::format(
            "extra {}", fmt::join(std::span(slice.extra).first(std::min<std::size_t>(slice.extra.size(), 20)), ",")));
    return lines;
}

// The frontmost slice that draws something at a point, or else the frontmost of any kind.
int sliceAt(const World& world, Point pixel) {
    const Slice& root = world.slices[handleOf(Layer::Root)];
    const auto hit = [&](int index) {
        return findHit(world, root, Rect::at(pixel, {1, 1}), {.index = index, .shownOnly = true});
    };
    constexpr int mostTried = 100;
    const int count = hit(-1);
    for (int index = count - 1; index >= std::max(0, count - mostTried); --index)
        if (const Slice& slice = world.slices[hit(index)]; !slice.is<ContainerSlice>() && !slice.is<MapSlice>())
            return slice.handle;
    return count > 0 ? hit(count - 1) : 0;
}

} // namespace

bool SliceBrowser::usesKey(int scancode) {
    constexpr int keys[] = {key::Up, key::Down, key::Left, key::Right, key::PageUp, key::PageDown, key::Home, key::End};
    return std::ranges::contains(keys, scancode);
}

bool SliceBrowser::isOpen(const Slice& slice) const {
    const auto found = opened.find(slice.handle);
    return found != opened.end() ? found->second : !isWalker(slice) && slice.childCount <= mostChildrenUnfolded;
}

void SliceBrowser::listRows(const World& world) {
    rows.clear();
    listFrom(world, world.slices[handleOf(Layer::Root)], 0);
}

void SliceBrowser::listFrom(const World& world, const Slice& slice, int depth) {
    rows.push_back({slice.handle, depth});
    if (slice.firstChild != 0 && isOpen(slice))
        for (int child = slice.firstChild; child != 0; child = world.slices[child].nextSibling)
            listFrom(world, world.slices[child], depth + 1);
}

int SliceBrowser::rowOfChosen() const {
    const auto found = std::ranges::find(rows, chosen, &Row::handle);
    return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
}

void SliceBrowser::obey(const Gesture& gesture, const World& world, const Cover& cover) {
    listRows(world);
    if (gesture.kind == Gesture::Kind::Wheel)
        firstRow -= gesture.notches * rowsPerNotch;
    else if (gesture.kind == Gesture::Kind::ButtonDown)
        click(cover.fromWindow(gesture.pointer), world, cover);
    else
        pressKey(gesture.key, world);
}

void SliceBrowser::pressKey(int scancode, const World& world) {
    const int page = list.height / Cover::line;
    const int last = static_cast<int>(rows.size()) - 1;
    const int row = rowOfChosen();
    const auto moveTo = [&](int target) { chosen = rows[std::clamp(target, 0, last)].handle; };
    revealsChosen = true;
    if (row < 0)
        return moveTo(scancode == key::End ? last : firstRow);
    const Slice& slice = world.slices[chosen];
    switch (scancode) {
    case key::Up: return moveTo(row - 1);
    case key::Down: return moveTo(row + 1);
    case key::PageUp: return moveTo(row - page);
    case key::PageDown: return moveTo(row + page);
    case key::Home: return moveTo(0);
    case key::End: return moveTo(last);
    case key::Right: opened[chosen] = true; break;
    default:
        if (slice.firstChild != 0 && isOpen(slice))
            opened[chosen] = false;
        else if (slice.parent != 0)
            chosen = slice.parent;
    }
}

void SliceBrowser::click(Point point, const World& world, const Cover& cover) {
    if (!panel.contains(point)) {
        chosen = sliceAt(world, cover.toPicture(point));
        for (const Slice* slice = world.slices.find(chosen); slice; slice = world.slices.find(slice->parent))
            opened[slice->parent] = true;
        revealsChosen = true;
    } else if (const int row = firstRow + (point.y - list.y) / Cover::line;
               list.contains(point) && row >= 0 && row < std::ssize(rows)) {
        const Slice& slice = world.slices[rows[row].handle];
        const bool open = isOpen(slice);
        if (std::exchange(chosen, slice.handle) == slice.handle || !open)
            opened[chosen] = !open;
    }
}

void SliceBrowser::mark(Scene& scene) const {
    const Slice* slice = scene.world.slices.find(chosen);
    if (!slice)
        return;
    const Rect area = screenRect(scene.world, *slice);
    visitChildren(scene.world.slices, *slice, area, false, [&](const Slice&, Rect child, Rect) {
        scene.outline(child, withAlpha(hue::cool, 150));
        return true;
    });
    scene.fill(area, withAlpha(hue::accent, 50));
    scene.outline({area.x - 1, area.y - 1, area.width + 2, area.height + 2}, opaqueBlack);
    scene.outline(area, hue::accent);
}

void SliceBrowser::drawRow(Cover& cover, const World& world, Row row, Rect box, int hiddenDepth) const {
    const Slice& slice = world.slices[row.handle];
    if (row.handle == chosen)
        cover.canvas().fill({box.x, box.y - 1, box.width, box.height}, hue::chosen);
    int x = box.x + (row.depth - hiddenDepth) * indent;
    int right = box.right();
    if (slice.firstChild != 0) {
        cover.write(std::string(1, isOpen(slice) ? icon::moreBelow : icon::pointer), {x, box.y}, hue::muted);
        if (!isOpen(slice)) {
            const std::string count = std::to_string(slice.childCount);
            right -= measureText(count).width;
            cover.write(count, {right, box.y}, hue::accent);
        }
    }
    x += Cover::glyph + 1;
    bool shown = true;
    for (const Slice* above = &slice; above && shown; above = world.slices.find(above->parent))
        shown = isShown(world.slices, *above);
    if (const std::string name = nameOf(world, slice); !name.empty())
        x = cover.writeUpTo(name, {x, box.y}, right, shown ? hue::bright : hiddenColour) + Cover::glyph;
    cover.writeUpTo(contentOf(world, slice), {x, box.y}, right, shown ? hue::cool : hiddenColour);
}

void SliceBrowser::draw(Cover& cover, Rect& room, const World& world, bool hasKeys) {
    panel = cutRight(room, std::clamp(room.width * 2 / 5, 22 * Cover::glyph, 34 * Cover::glyph));
    list = cover.panel(panel);
    const Clip clip(cover.canvas(), panel);
    const auto writeLine = [&](std::string_view text, Rect box, Pixel colour) {
        cover.writeUpTo(text, box.corner(), box.right(), colour);
    };
    writeLine(fmt::format("{} slices", world.slices.count()), cutTop(list, Cover::line + 2), hue::accent);

    Rect details = cutBottom(list, detailLines * Cover::line + Cover::padding);
    cover.canvas().fill({details.x, cutTop(details, Cover::padding).y, details.width, 1}, hue::chosen);
    const Slice* slice = world.slices.find(chosen);
    const std::vector<std::string> hints{"Click a row or the", hasKeys ? "game, or use arrows." : "game. The wheel",
                                         hasKeys ? "" : "scrolls."};
    for (const std::string& line : slice ? detailsOf(world, *slice) : hints)
        writeLine(line, cutTop(details, Cover::line), slice ? hue::bright : hue::muted);

    listRows(world);
    const int total = static_cast<int>(rows.size());
    const int fitting = std::max(1, list.height / Cover::line);
    if (const int row = std::exchange(revealsChosen, false) ? rowOfChosen() : -1; row >= 0)
        firstRow = std::clamp(firstRow, row - fitting + 1, row);
    firstRow = std::clamp(firstRow, 0, std::max(0, total - fitting));
    const Rect track = cutRight(list, Cover::padding);
    if (total > fitting)
        cover.canvas().fill({track.x + 2, track.y + static_cast<int>(std::int64_t{track.height} * firstRow / total), 2,
                             std::max(4, track.height * fitting / total)},
                            hue::muted);

    // A deep part of the tree moves left, to stay readable.
    const auto inSight = std::span(rows).subspan(firstRow, std::min(fitting, total - firstRow));
    const int hiddenDepth = std::max(0, std::ranges::max(inSight, {}, &Row::depth).depth - deepestIndent);
    Rect rest = list;
    for (const Row row : inSight)
        drawRow(cover, world, row, cutTop(rest, Cover::line), std::min(hiddenDepth, row.depth));
}

} // namespace scurry
