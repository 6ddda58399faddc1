#pragma once

#include <filesystem>
#include <string_view>

namespace scurry {

// Gives a file new contents, making its folder if need be. If the program is killed or the power fails meanwhile, the
// file has either all of its old contents or all of the new. Throws std::runtime_error, saying why, if it fails.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace scurry
