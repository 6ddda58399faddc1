#include "runtime/world/session.hpp"

#include "runtime/world/world.hpp"

namespace scurry {

void applySettings(World& world) {
    const Settings& settings = world.assets->settings;
    Session& session = world.session;
    const int length = session.changedTickMicroseconds.value_or(settings.tickMicroseconds);
    if (length < Session::shortestTick * 1000 || length > Session::longestTick * 1000)
        throw RuleError("the length of a tick is out of range");
    session.tickMicroseconds = length;

    session.preferences = settings.preferences;
    for (const auto& [bit, on] : session.changedPreferences) {
        if (bit < 0 || bit >= Preferences::count)
            throw RuleError("there is no preference bit " + std::to_string(bit));
        session.preferences.bits[bit] = on;
    }
}

void changePreference(World& world, int bit, bool on) {
    world.session.changedPreferences[bit] = on;
    applySettings(world);
}

int loadGameScript(const World& world) {
    return world.session.changedLoadScript.value_or(world.assets->settings.scripts.loadGame);
}

} // namespace scurry
