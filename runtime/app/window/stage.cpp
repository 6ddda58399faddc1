#include "runtime/app/window/stage.hpp"

#include "runtime/app/output.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

Stage::Stage(const World& world, int scale, bool vsync)
    : frame(world.screen.size), window(world.assets->settings.title, frame.size(), scale, vsync),
      mixer([](const std::string& message) { announce("warning: " + message); }) {}

} // namespace scurry
