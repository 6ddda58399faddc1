// Scenery is often several pictures deep behind solid ground, so most of it need never be drawn.
#pragma once

#include "runtime/world/geometry.hpp"

#include <unordered_map>
#include <vector>

namespace scurry {

class Canvas;
struct Slice;
struct World;

// The parts of the canvas that show through the map's layers, as rectangles that do not overlap.
class Occlusion {
public:
    Occlusion(const Canvas& canvas, const World& world);

    // Where the slice of an image layer may show. Null if that is anywhere.
    const std::vector<Rect>* partsOf(const Slice& slice) const;

    // Where all the layers may be seen through.
    const std::vector<Rect>& gaps() const { return open; }

private:
    void cover(Rect area);

    std::vector<Rect> open;
    std::unordered_map<const Slice*, std::vector<Rect>> parts;
};

} // namespace scurry
