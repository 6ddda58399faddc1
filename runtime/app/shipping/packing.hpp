// The parts of an exported game. These throw std::runtime_error, saying why, if a part cannot be had.
#pragma once

#include "runtime/content/zip/zip_files.hpp"

namespace scurry {

class Builtins;
class GameSource;

using ZipEntries = std::map<std::string, ZipEntry>;

// A zip of every file that loading the game reads, and of nothing else.
std::string packGame(const GameSource& source, const std::shared_ptr<const Builtins>& builtins);

// Adds the running program and its libraries to game-data/, and their notices to licenses/.
void packPlayer(ZipEntries& entries);

// Scurry's licence and those of the libraries that are compiled into it. The build writes this.
extern const std::string_view compiledInNotices;

} // namespace scurry
