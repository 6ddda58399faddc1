#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <vector>

namespace scurry {

// A set of numbers from 1 up. Those that the OHRRPGCE's tags can have take a byte each, which shortcuts read.
class Flags {
public:
    static constexpr int byteCount = 16'384;

    bool contains(int flag) const {
        return static_cast<unsigned>(flag) < low.size() ? low[flag] != 0 : !high.empty() && high.contains(flag);
    }

    // Throws RuleError if too many are on.
    void set(int flag, bool on);

    std::span<const std::uint8_t> bytes() const { return low; }

    // They are stored as a list of those that are on.
    void field(auto& visit, const char* name) {
        const std::vector<int> before = list();
        std::vector<int> after = before;
        visit(name, after);
        if (after != before)
            assign(after);
    }

private:
    std::vector<int> list() const;
    void assign(std::span<const int> flags);

    std::vector<std::uint8_t> low = std::vector<std::uint8_t>(1024); // It grows as needed.
    std::set<int> high;
};

// Numbered flags that scripts, text boxes, doors and NPCs set and test.
struct Tags {
    static constexpr int first = 2;

    // 0 always holds, a tag's number holds while it is on, and its negative while it is off.
    bool holds(int condition) const {
        return condition == 0 || on.contains(condition < 0 ? -condition : condition) == (condition > 0);
    }

    Flags on;
    Flags oneTime; // The one-time NPCs that have been used.

    void fields(auto& visit) {
        on.field(visit, "on");
        oneTime.field(visit, "oneTime");
    }
};

struct World;

// These enable and disable NPCs at once. They throw RuleError for a number that is no tag.
void setTag(World& world, int tag, bool on);
void setOneTime(World& world, int flag, bool on);

// Makes a condition hold: turns a tag on, or off if the number is negative. 0 and 1 do nothing.
void applyTag(World& world, int condition);

} // namespace scurry
