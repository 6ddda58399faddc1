#pragma once

namespace scurry {

class Loader;

void loadSprites(Loader& loader);

} // namespace scurry
