// The parts of addMapCommands.
#pragma once

#include "runtime/builtins/engine_host.hpp"

namespace scurry {

void addMapWordCommands(Builtins& builtins);
void addTileCommands(Builtins& builtins);
void addWallCommands(Builtins& builtins);
void addZoneCommands(Builtins& builtins);
void addObjectCommands(Builtins& builtins);
void addTerrainCommands(Builtins& builtins);
void addCameraCommands(Builtins& builtins);

// A script's name for a layer, a class or a property, in the form that maps hold it in.
std::string keyInMap(std::string_view latin1);

// How many of a script's units make a pixel, or what a property is multiplied by.
using Scale = InRange<1, 1'000'000>;

template <>
struct Context<Map> {
    static Map& from(Call& call) { return Context<World>::from(call).map; }
};

// By its handle, on the current map.
template <>
struct Argument<MapObject> {
    static const MapObject& from(Call& call, Value handle);
};

// Runs a write to one of the map's grids. The first after a snapshot moves the cells, which shortcuts must hear of.
template <class Cell>
void writeGrid(Call& call, const Grid<Cell>& grid, auto write) {
    const Cell* before = grid.data();
    write();
    call.movedStorage |= grid.data() != before;
}

} // namespace scurry
