// All of a running game apart from its scripts, as one copyable value. Its parts refer to each other and to assets
// by number. A part that belongs in a saved game names its members in `fields`.
#pragma once

#include "runtime/world/assets.hpp"
#include "runtime/world/audio/audio.hpp"
#include "runtime/world/extensions.hpp"
#include "runtime/world/graphics/screen.hpp"
#include "runtime/world/input/input.hpp"
#include "runtime/world/map/camera.hpp"
#include "runtime/world/map/map.hpp"
#include "runtime/world/random.hpp"
#include "runtime/world/session.hpp"
#include "runtime/world/slices/slices.hpp"
#include "runtime/world/suspensions.hpp"
#include "runtime/world/tags.hpp"
#include "runtime/world/timers.hpp"
#include "runtime/world/trigger.hpp"
#include "runtime/world/ui/menus.hpp"
#include "runtime/world/ui/plot_strings.hpp"
#include "runtime/world/ui/text_box.hpp"
#include "runtime/world/ui/theme.hpp"
#include "runtime/world/walkers/npcs.hpp"
#include "runtime/world/walkers/party.hpp"
#include "runtime/world/walkers/travel.hpp"

#include <memory>

namespace scurry {

struct World {
    std::shared_ptr<const Assets> assets;

    Session session;
    Random random;
    Input input;
    Suspensions suspended;
    Tags tags;
    Timers timers;

    Map map;
    MapStates mapStates;
    Camera camera;
    Party party;
    Npcs npcs;
    Travel travel;

    Screen screen;
    Slices slices;
    Theme theme;
    TextBox textBox;
    Menus menus;
    PlotStrings plotStrings;
    Audio audio;
    Extensions extensions;

    // In order of arrival. They start in the next script phase.
    std::vector<Trigger> triggers;

    // What `reserveStoredData` can grant before it has to count again.
    std::size_t roomToStore = 0;

    // Like running scripts, journeys, text boxes and open menus do not outlast a load.
    void fields(auto& visit) {
        visit("session", session);
        visit("input", input);
        visit("suspended", suspended);
        visit("tags", tags);
        visit("timers", timers);
        visit("map", map);
        visit("mapStates", mapStates);
        visit("camera", camera);
        visit("party", party);
        visit("npcs", npcs);
        visit("screen", screen);
        visit("slices", slices);
        visit("theme", theme);
        visit("menus", menus);
        visit("plotStrings", plotStrings);
        visit("audio", audio);
        visit("extensions", extensions);
    }
};

} // namespace scurry
