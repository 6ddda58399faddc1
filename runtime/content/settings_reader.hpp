#pragma once

namespace scurry {

class Loader;

// Reads game.toml, apart from the sections that belong to other readers.
void loadSettings(Loader& loader);

} // namespace scurry
