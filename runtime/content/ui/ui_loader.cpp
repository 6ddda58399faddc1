#include "runtime/content/ui/ui_loader.hpp"

#include "runtime/content/ui/dialogue_reader.hpp"
#include "runtime/content/ui/font_reader.hpp"
#include "runtime/content/ui/menu_reader.hpp"
#include "runtime/content/ui/theme_reader.hpp"

namespace scurry {

void loadUi(Loader& loader) {
    loadFont(loader);
    loadDialogue(loader, loadTheme(loader));
    loadMenus(loader);
}

} // namespace scurry
