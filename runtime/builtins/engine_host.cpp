#include "runtime/builtins/engine_host.hpp"

#include "runtime/world/stored_data.hpp"

#include "lang/vm/program.hpp"

namespace scurry {

void EngineHost::reserveExtraData(std::size_t bytes) {
    reserveStoredData(*world, bytes);
}

Value scriptIdOf(const World& world, const Machine& machine, int script) {
    const auto name = world.assets->scriptNames.find(script);
    if (name == world.assets->scriptNames.end())
        return script;
    const Script* found = machine.program().findScript(name->second);
    return found ? found->id : 0;
}

void startTriggers(World& world, Machine& machine, std::size_t first) {
    if (first >= world.triggers.size())
        return;
    // Taken out first, so that one that cannot start is not tried again on every tick.
    const auto from = world.triggers.begin() + static_cast<std::ptrdiff_t>(first);
    const std::vector<Trigger> due(std::make_move_iterator(from), std::make_move_iterator(world.triggers.end()));
    world.triggers.resize(first);

    const Value running = world.session.preferences[Preference::DoubleTriggers] ? 0 : machine.topScript();
    for (const Trigger& trigger : due) {
        const Value script = scriptIdOf(world, machine, trigger.script);
        if (script > 0 && (trigger.mayRepeat || script != running))
            machine.trigger(script, trigger.arguments);
    }
}

} // namespace scurry
