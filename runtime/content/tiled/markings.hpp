// Turns the layers and objects that an author has marked into a map's walls, zones and terrain.
#pragma once

#include "runtime/content/tiled/layer_list.hpp"

namespace scurry::tiled {

class Markings {
public:
    // The map has its size and its tilesets.
    Markings(Sources& sources, MapData& map) : sources(sources), map(map) {}

    void addTileLayer(const ListedLayer& listed);
    void addImageLayer(const ListedLayer& listed);
    void addObject(const MapObject& object, const ListedLayer& listed, const Element& element);

private:
    void addWalls(Point tile, int bits, const Element& element);
    void addToZone(int zone, Point tile, const Element& element);
    int declareZone(const std::string& name, const Properties& properties, const Element& element);
    std::vector<Point> tilesUnder(const MapObject& object, const Element& element);
    Terrain& terrain(const Element& element);
    void addTerrain(const Tile& tile, Point corner, TileCell flags, const Element& element);

    Sources& sources;
    MapData& map;
    bool hasTerrain = false;
};

} // namespace scurry::tiled
