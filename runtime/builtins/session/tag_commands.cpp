#include "runtime/builtins/engine_host.hpp"
#include "runtime/builtins/session/session_commands.hpp"

namespace scurry {

void addTagCommands(Builtins& builtins) {
    builtins.topic("Tags");
    builtins.add("set tag", {"tag", "value"}, "Turns a tag on or off. NPCs that depend on it come or go at once.",
                 [](Call& call, World& world, int tag, bool on) {
                     call.movedStorage |= world.tags.on.contains(tag) != on;
                     setTag(world, tag, on);
                 });
    builtins.add("check tag", {"tag"}, "Returns whether a tag is on or, given its negative, whether it is off.",
                 [](World& world, int tag) { return tag != 0 && world.tags.holds(tag); });
    builtins.add("set onetime", {"flag", "value"}, "Marks a one-time NPC as used or unused.", setOneTime);
    builtins.add("check onetime", {"flag"}, "Returns whether a one-time NPC has been used.",
                 [](World& world, int flag) { return world.tags.oneTime.contains(flag); });
}

} // namespace scurry
