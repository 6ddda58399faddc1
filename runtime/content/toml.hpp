#pragma once

#include "runtime/content/field.hpp"

#include <optional>

namespace scurry {

// The top table of a TOML text. A syntax error is reported and gives nothing.
std::optional<FieldNode> parseToml(Loader& loader, const std::string& path, const std::string& text);

} // namespace scurry
