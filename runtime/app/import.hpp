#pragma once

#include "runtime/app/subcommands.hpp"
#include "runtime/content/rpg/import.hpp"

namespace scurry {

// Whether a path names a game in the OHRRPGCE's own format.
bool isRpg(const std::filesystem::path& path);

// Imports a game into memory, and warns if its scripts are left out. Throws std::runtime_error if it is damaged.
ImportedGame readRpg(const ImportArguments& arguments, const std::shared_ptr<const Builtins>& builtins);

} // namespace scurry
