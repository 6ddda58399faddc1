// Estimates of the memory that a copy of something takes, or that keeping it alive does.
#pragma once

#include "runtime/game/state.hpp"

namespace scurry {

// Copies share the cells of maps, so those that have been edited go to `onShared` instead.
std::size_t bytesOf(const World& world, const std::function<void(const void* cells, std::size_t bytes)>& onShared);

// Without its registers and its program.
std::size_t bytesOf(Machine& machine);

std::size_t bytesOf(const Program& program);
std::size_t bytesOf(const Assets& assets);

} // namespace scurry
