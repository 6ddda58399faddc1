#include "runtime/world/map/tileset.hpp"

namespace scurry {

Rect Tileset::fittedPlaceOf(const Tile& tile, TileCell flags, Size cell) const {
    const Size own = tile.region.area.size();
    double scaleX = static_cast<double>(cell.width) / own.width;
    double scaleY = static_cast<double>(cell.height) / own.height;
    if (keepsAspect)
        scaleX = scaleY = std::min(scaleX, scaleY);
    const auto scaled = [](int length, double scale) { return static_cast<int>(std::lround(length * scale)); };
    const Size size = cells::turnedSize(flags, {scaled(own.width, scaleX), scaled(own.height, scaleY)});
    const Size room = cells::turnedSize(flags, cell);
    return {scaled(offset.x, scaleX) + (room.width - size.width) / 2,
            scaled(offset.y, scaleY) + cell.height - (room.height + size.height) / 2, size.width, size.height};
}

} // namespace scurry
