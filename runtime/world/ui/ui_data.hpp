#pragma once

#include "runtime/world/ui/font.hpp"
#include "runtime/world/ui/theme.hpp"

namespace scurry {

struct UiData {
    Font font;
    ThemeData theme;
};

} // namespace scurry
