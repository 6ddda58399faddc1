#include "runtime/world/ui/ui.hpp"

#include "runtime/world/ui/menu_layout.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

void updateUi(World& world) {
    revealText(world);
    for (Menu& menu : world.menus.open) {
        for (MenuItem& item : menu.items)
            item.wasVisible.reset();
        settleCursor(world, menu);
        menu.firstRow = layOutMenu(world, menu).firstRow;
    }
}

} // namespace scurry
