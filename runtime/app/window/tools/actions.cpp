#include "runtime/app/window/tools/actions.hpp"

#include "runtime/app/window/tools/tools.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

using Id = ToolAction::Id;
using enum ToolAction::Reach;

template <bool Tools::Shown::* Part>
void toggle(Tools& tools) {
    tools.shown.*Part = !(tools.shown.*Part);
}

// Only function keys, which games seldom use. Desktops take many of them with Ctrl or Alt, so Shift is the one
// modifier.
constexpr ToolAction actions[] = {
    {Id::Help, "F1", false, Looks, "These keys", toggle<&Tools::Shown::help>},
    {Id::Walls, "F2", false, Looks, "Walls and terrain", toggle<&Tools::Shown::walls>},
    {Id::Zones, "F3", false, Looks, "Zones and objects", toggle<&Tools::Shown::zones>},
    {Id::HitBoxes, "F4", false, Looks, "Hit boxes", toggle<&Tools::Shown::hitBoxes>},
    {Id::Pause, "F5", false, Steers, "Pause, or play on live", [](Tools& tools) { tools.transport.pauseOrResume(); }},
    {Id::Back, "F6", false, Steers, "A tick back; hold to rewind", [](Tools& tools) { tools.transport.wind(-1); }},
    {Id::Forward, "F7", false, Steers, "A tick on; hold to wind on", [](Tools& tools) { tools.transport.wind(1); }},
    {Id::Recorded, "F7", true, Steers, "Play the recorded input", [](Tools& tools) { tools.transport.playRecorded(); }},
    {Id::Replay, "F8", false, Steers, "Replay from the start", [](Tools& tools) { tools.replay(); }},
    {Id::Slices, "F9", false, Looks, "Slice tree", toggle<&Tools::Shown::slices>},
    {Id::Console, "F10", false, Steers, "Console", toggle<&Tools::Shown::console>},
    {Id::Watches, "F10", true, Looks, "Watched values", toggle<&Tools::Shown::watches>},
    {Id::Screenshot, "F12", false, Looks, "Save a screenshot", [](Tools& tools) { tools.takeScreenshot(); }},
    {Id::Clip, "F12", true, Steers, "Save the last 10 s as a GIF", [](Tools& tools) { tools.takeClip(); }},
};

} // namespace

std::string ToolAction::keyLabel() const {
    return fmt::format("{}{}", shift ? "Shift+" : "", key);
}

const ToolAction& actionFor(ToolAction::Id id) {
    return *std::ranges::find(actions, id, &ToolAction::id);
}

const ToolAction* actionFor(const Gesture& gesture) {
    if ((gesture.kind != Gesture::Kind::KeyDown && gesture.kind != Gesture::Kind::KeyUp) ||
        (gesture.alt && gesture.kind == Gesture::Kind::KeyDown))
        return nullptr;
    // Someone may be holding Shift to run, so a key that has no use for it works all the same.
    const std::string name = keyName(gesture.key);
    const ToolAction* found = nullptr;
    for (const ToolAction& action : actions)
        if (action.key == name && (!found || action.shift == gesture.shift))
            found = &action;
    return found;
}

std::string hintFor(ToolAction::Id id, std::string_view verb) {
    return fmt::format("{}: {}", actionFor(id).keyLabel(), verb);
}

void drawHelp(Cover& cover, Rect room, bool maySteer) {
    std::vector<ToolAction> offered;
    std::ranges::copy_if(actions, std::back_inserter(offered),
                         [&](const ToolAction& action) { return maySteer || action.reach == Looks; });
    int keyWidth = 0;
    int labelWidth = 0;
    for (const ToolAction& action : offered) {
        keyWidth = std::max(keyWidth, measureText(action.keyLabel()).width + Cover::glyph);
        labelWidth = std::max(labelWidth, measureText(action.label).width);
    }
    const int rows = static_cast<int>(offered.size());
    const int pitch = std::clamp((room.height - 4 * Cover::padding) / rows, Cover::line, Cover::line + 3);
    const Size size{keyWidth + labelWidth + 4 * Cover::padding, rows * pitch + 3 * Cover::padding};
    const Point corner{std::max(0, (room.width - size.width) / 2), std::max(0, (room.height - size.height) / 2)};
    const Rect box = Rect::at(room.corner() + corner, size);
    cover.canvas().fill(box, hue::raised);
    cover.canvas().outline(box, hue::chosen);
    Point at = box.corner() + Point{2, 2} * Cover::padding;
    for (const ToolAction& action : offered) {
        cover.write(action.keyLabel(), at, hue::accent);
        cover.writeUpTo(action.label, at + Point{keyWidth, 0}, room.right(), hue::bright);
        at.y += pitch;
    }
}

} // namespace scurry
