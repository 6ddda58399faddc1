// What an overlay draws on: an enlarged copy of the game's frame, so that its lines are fine and exactly in place.
#pragma once

#include "runtime/app/window/cover.hpp"

namespace scurry {

struct Slice;
struct World;

// Positions are in the game's pixels, on its screen.
class Scene {
public:
    Scene(const World& world, const Canvas& frame, Size window, Canvas& enlarged, Cover& cover);

    void fill(Rect area, Pixel colour) { canvas.fill(enlarge(area), colour); }
    void outline(Rect area, Pixel colour) { canvas.outline(enlarge(area), colour); }
    void ellipse(Rect area, Pixel colour);
    void line(Point from, Point to, Pixel colour);

    // A line just inside one side of an area. Its thickness is in the enlarged pixels.
    void edge(Rect area, Direction side, Pixel colour, int thickness = 1);

    // Latin-1, near a point but on the screen. It moves down out of the way of other labels, or else is left out.
    void label(std::string_view text, Point corner, Pixel colour);

    // One character in the middle of an area, if it fits.
    void mark(char symbol, Rect area, Pixel colour);

    bool shows(Rect area) const { return canvas.shows(enlarge(area)); }

    const World& world;
    const Rect screen;
    const Point mapOrigin;
    const int zoom;

private:
    Rect enlarge(Rect area) const;

    Canvas& canvas;
    Cover& cover;
    std::vector<Rect> labels;
};

} // namespace scurry
