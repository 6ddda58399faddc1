#pragma once

#include <set>

namespace scurry {

// Numbered flags that scripts, text boxes, doors and NPCs set and test.
struct Tags {
    // 0 always holds, a tag's number holds while it is on, and its negative while it is off.
    bool holds(int condition) const {
        return condition == 0 || on.contains(condition < 0 ? -condition : condition) == (condition > 0);
    }

    std::set<int> on;
    std::set<int> oneTime; // The one-time NPCs that have been used.

    void fields(auto& visit) {
        visit("on", on);
        visit("oneTime", oneTime);
    }
};

struct World;

// These enable and disable NPCs at once. They throw RuleError for a number that is no tag.
void setTag(World& world, int tag, bool on);
void setOneTime(World& world, int flag, bool on);

// Makes a condition hold: turns a tag on, or off if the number is negative. 0 and 1 do nothing.
void applyTag(World& world, int condition);

} // namespace scurry
