// A script does not say who includes it, so for one outside any game its neighbours must be asked.
#pragma once

#include "lang/text/files.hpp"

namespace scurry::editor {

// The scripts in the folders near a file that include one of its name, directly or not. The most direct come last.
std::vector<std::string> likelyIncluders(const Files& files, const std::string& path);

std::string fileNameOf(std::string_view path);
bool hasScriptExtension(std::string_view name);

} // namespace scurry::editor
