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

    void fields(auto& visit) { visit("on", on); }
};

} // namespace scurry
