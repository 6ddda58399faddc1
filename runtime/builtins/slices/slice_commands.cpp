#include "runtime/builtins/slices/slice_commands.hpp"

#include "runtime/builtins/slices/topics.hpp"

namespace scurry {

void addSliceCommands(Builtins& builtins) {
    addSliceTreeCommands(builtins);
    addSliceSearchCommands(builtins);
    addSliceCollisionCommands(builtins);
    addSliceLayoutCommands(builtins);
    addSliceMotionCommands(builtins);
    addSpriteCommands(builtins);
    addShapeCommands(builtins);
    addArrangerCommands(builtins);
}

} // namespace scurry
