// The files under assets/, which are compiled into the program.
#pragma once

#include <span>
#include <string_view>

namespace scurry {

struct BuiltinFile {
    std::string_view name; // Its path within assets/.
    std::string_view bytes;
};

std::span<const BuiltinFile> builtinFiles();

// The bytes of one of them, such as "font.png". Throws std::logic_error if there is none.
std::string_view builtinFile(std::string_view name);

} // namespace scurry
