#include "runtime/builtins/slices/slice_arguments.hpp"
#include "runtime/builtins/ui/topics.hpp"

namespace scurry {

void addThemeCommands(Builtins& builtins) {
    builtins.topic("Theme");
    builtins.add("get ui color", {"color", "flashing"},
                 "Returns the colour that a ui: constant stands for: if asked, the one that it has flashed to.",
                 [](World& world, Colour colour, bool flashing) { return resolvedColour(world, colour, flashing); });
    builtins.add("set ui color", {"color", "value"}, "Changes the colour that a ui: constant stands for.",
                 [](World& world, InRange<-ui::colorCount, -1> which, Colour colour) {
                     const int resolved = resolvedColour(world, colour, false);
                     world.theme.colours[which] = resolved;
                 });
    builtins.add("get box style color", {"style"}, "Returns the colour that fills boxes of a style.",
                 [](World& world, int style) { return boxStyleOf(world, style).fill; });
    builtins.add("get box style edge color", {"style"}, "Returns the colour of the edge of boxes of a style.",
                 [](World& world, int style) { return boxStyleOf(world, style).edge; });
    builtins.add("get box style border", {"style"}, "Returns the border sprite of a box style, or border:line.",
                 [](World& world, int style) { return boxStyleOf(world, style).border; });
}

} // namespace scurry
