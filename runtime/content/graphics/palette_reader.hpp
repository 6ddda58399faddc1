#pragma once

namespace scurry {

class Loader;

void loadPalettes(Loader& loader);

} // namespace scurry
