#include "runtime/app/window/overlays/scene.hpp"

#include "runtime/platform/window.hpp"
#include "runtime/render/shapes.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/world.hpp"

namespace scurry {
namespace {

constexpr Pixel dimming = 0xff'a0'a0'a0; // So that fine lines stand out on any picture.
constexpr int fineWidth = 600;
constexpr std::size_t mostLabels = 200;

// It divides the window's scale, so that the game's pixels stay square and where they were.
int zoomFor(Size picture, Size window) {
    const int scale = std::max(1, letterbox(picture, window).width / picture.width);
    int zoom = 1;
    while (zoom < scale && (scale % zoom != 0 || picture.width * zoom < fineWidth))
        ++zoom;
    return zoom;
}

// Scripts can place things anywhere, and enlarging must not overflow.
int withinReach(int coordinate) {
    constexpr int reach = 1 << 20;
    return std::clamp(coordinate, -reach, reach);
}

} // namespace

Scene::Scene(const World& world, const Canvas& frame, Size window, Canvas& enlarged, Cover& cover)
    : world(world), screen(Rect::at({}, frame.size())),
      mapOrigin(screenRect(world, world.slices[handleOf(Layer::MapRoot)]).corner()),
      zoom(zoomFor(frame.size(), window)), canvas(enlarged), cover(cover) {
    const Image picture = frame.image();
    canvas.reset(enlarge(screen).size());
    canvas.drawScaled(picture, {screen, Coverage::Opaque}, enlarge(screen), {.tint = dimming});
}

Rect Scene::enlarge(Rect area) const {
    return {withinReach(area.x) * zoom, withinReach(area.y) * zoom, withinReach(area.width) * zoom,
            withinReach(area.height) * zoom};
}

void Scene::ellipse(Rect area, Pixel colour) {
    drawEllipse(canvas, enlarge(area), colour, 0);
}

void Scene::line(Point from, Point to, Pixel colour) {
    const Rect span = enlarge(Rect::at(from, {to.x - from.x, to.y - from.y}));
    drawLine(canvas, span.corner(), {span.width, span.height}, colour);
}

void Scene::edge(Rect area, Direction side, Pixel colour, int thickness) {
    Rect strip = enlarge(area);
    if (side == Direction::Right)
        strip.x = strip.right() - thickness;
    if (side == Direction::Down)
        strip.y = strip.bottom() - thickness;
    (side == Direction::Up || side == Direction::Down ? strip.height : strip.width) = thickness;
    canvas.fill(strip, colour);
}

void Scene::label(std::string_view text, Point corner, Pixel colour) {
    constexpr int tries = 3;
    Rect box = Rect::at(cover.fromPicture(corner) + Point{2, 2}, measureText(text));
    const Point first = cover.fromPicture({});
    const Point last = cover.fromPicture({screen.width, screen.height});
    box.x = std::max(std::min(box.x, last.x - box.width - 1), first.x + 2);
    box.y = std::max(std::min(box.y, last.y - box.height), first.y + 2);
    for (int attempt = 0; attempt < tries && labels.size() < mostLabels; ++attempt, box.y += Cover::line) {
        if (std::ranges::all_of(labels, [&](Rect other) { return other.intersection(box).empty(); })) {
            labels.push_back(box);
            return cover.label(text, box.corner(), colour);
        }
    }
}

void Scene::mark(char symbol, Rect area, Pixel colour) {
    const Point from = cover.fromPicture(area.corner());
    const Point room = cover.fromPicture({area.right(), area.bottom()}) - from - Point{Cover::glyph, Cover::glyph};
    if (room.x >= 0 && room.y >= 0 && screen.contains(area.corner() + Point{area.width / 2, area.height / 2}))
        cover.label({&symbol, 1}, from + Point{room.x / 2, room.y / 2}, colour);
}

} // namespace scurry
