// The bytes of a save: a line such as "scurry-save 1 game 5f3a09c2", a line of JSON with the numbered globals, and
// one with the game. The first gives the format's version, whether there is a game, and the CRC-32 of the rest.
#pragma once

#include "lang/vm/memory.hpp"

#include <optional>
#include <string_view>

namespace scurry {

struct World;

constexpr std::size_t largestSave = 64 << 20;

// These throw std::runtime_error, saying why, if a save is damaged, too new or too large.

std::string encodeSave(const World& world, const SavedMemory& memory);

// What the save does not mention stays as it is.
void decodeSave(std::string_view bytes, World& world, SavedMemory& memory);

bool holdsOnlyGlobals(std::string_view bytes);
std::map<int, Value> decodeGlobals(std::string_view bytes);

// The same save, if there is one, with other numbered globals.
std::string withGlobals(const std::optional<std::string>& bytes, const std::map<int, Value>& globals);

} // namespace scurry
