#include "runtime/content/builtin_files.hpp"

#include <stdexcept>
#include <string>

namespace scurry {

std::string_view builtinFile(std::string_view name) {
    for (const BuiltinFile& file : builtinFiles())
        if (file.name == name)
            return file.bytes;
    throw std::logic_error("the program was built without assets/" + std::string(name));
}

} // namespace scurry
