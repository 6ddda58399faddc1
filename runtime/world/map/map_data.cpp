#include "runtime/world/map/map_data.hpp"

namespace scurry {

const MapData::UsedTileset* MapData::tilesetOf(int tile) const {
    const auto after = std::ranges::upper_bound(tilesets, tile, {}, &UsedTileset::firstTile);
    return after == tilesets.begin() ? nullptr : &after[-1];
}

const Tile* MapData::findTile(int tile) const {
    const UsedTileset* used = tilesetOf(tile);
    return used ? used->tileset->find(tile - used->firstTile) : nullptr;
}

const MapObject* MapData::findObject(int handle) const {
    const auto found = std::ranges::lower_bound(objectHandles, std::pair(handle, 0));
    return found != objectHandles.end() && found->first == handle ? &objects[found->second] : nullptr;
}

Point MapData::tileOf(const MapObject& object) const {
    const Rect box = object.bounds;
    return {floorDivide(box.x + box.width / 2, tileSize.width), floorDivide(box.y + box.height / 2, tileSize.height)};
}

} // namespace scurry
