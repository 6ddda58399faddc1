#pragma once

namespace scurry {

class Loader;

// Reads menus.toml.
void loadMenus(Loader& loader);

} // namespace scurry
