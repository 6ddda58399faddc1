#pragma once

#include "runtime/world/catalog.hpp"
#include "runtime/world/ui/dialogue.hpp"
#include "runtime/world/ui/font.hpp"
#include "runtime/world/ui/menus.hpp"
#include "runtime/world/ui/theme.hpp"

namespace scurry {

struct UiData {
    Font font;
    ThemeData theme;
    Catalog<Dialogue> boxes{"text box"};
    Catalog<Menu> menus{"menu"};
};

} // namespace scurry
