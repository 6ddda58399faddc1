#include "runtime/builtins/engine_host.hpp"
#include "runtime/builtins/session/session_commands.hpp"

namespace scurry {
namespace {

constexpr int cameraWord = 45;
constexpr int debugModeWord = 205;
constexpr int preferenceWords[] = {101, 177, 178, 222, 223, 224, 225};
constexpr int bitsInAWord = 16;

int firstPreferenceIn(int index) {
    const int* word = std::ranges::find(preferenceWords, index);
    if (word == std::end(preferenceWords))
        throw ScriptError("Scurry has no word " + std::to_string(index) + " of general data");
    return static_cast<int>(word - preferenceWords) * bitsInAWord;
}

// The camera's mode and its four arguments. Scripts for parallax read these to foresee the camera's next move.
std::array<int, 5> cameraWords(const Camera& camera) {
    const Point step = camera.step;
    switch (camera.mode) {
    case CameraMode::FollowsHero: return {0, camera.target};
    case CameraMode::FollowsNpc: return {1, ~camera.target};
    case CameraMode::Pans:
        return {2, step.y < 0 ? 0 : step.x > 0 ? 1 : step.y > 0 ? 2 : 3, camera.ticksLeft, std::abs(step.x + step.y)};
    case CameraMode::Focuses: return {3, camera.destination.x, camera.destination.y, step.x, step.y};
    case CameraMode::FollowsSlice: return {4, camera.target};
    default: return {-1};
    }
}

int readGeneral(World& world, int index) {
    if (const auto words = cameraWords(world.camera); index >= cameraWord && index < cameraWord + std::ssize(words))
        return words[index - cameraWord];
    if (index == debugModeWord)
        return world.session.hidesErrors ? 0 : 1;
    const int first = firstPreferenceIn(index);
    int word = 0;
    for (int bit = 0; bit < bitsInAWord; ++bit)
        word |= static_cast<int>(world.session.preferences.bits[first + bit]) << bit;
    return static_cast<std::int16_t>(word);
}

void writeGeneral(World& world, int index, int word) {
    if (index == debugModeWord) {
        world.session.hidesErrors = word == 0;
        return;
    }
    const int first = firstPreferenceIn(index);
    for (int bit = 0; bit < bitsInAWord; ++bit)
        changePreference(world, first + bit, (word >> bit & 1) != 0);
}

} // namespace

void addSettingCommands(Builtins& builtins) {
    using Bit = InRange<0, Preferences::count - 1>;
    builtins.topic("Game settings");
    builtins.property(
        "read preference bit", "write preference bit", {"bit"}, "a preference, numbered as in the OHRRPGCE.",
        [](World& world, Bit bit) { return world.session.preferences.bits[bit]; },
        [](World& world, Bit bit, bool on) { changePreference(world, bit, on); });
    builtins.add("extended scancodes enabled", {}, "Returns whether the keypad's keys differ from their twins.",
                 [](World& world) { return world.session.preferences[Preference::ExtendedScancodes]; });
    builtins.add("get screen width", {}, "Returns the width of the screen in pixels.",
                 [](World& world) { return world.screen.size.width; });
    builtins.add("get screen height", {}, "Returns the height of the screen in pixels.",
                 [](World& world) { return world.screen.size.height; });
    builtins.property("read general", "write general", {"index"},
                      "a word of the OHRRPGCE's general data. Only 205, which is 0 to hide script errors, and the "
                      "words of preference bits exist here, and the camera's 45 to 49 for reading.",
                      readGeneral, writeGeneral);
}

} // namespace scurry
