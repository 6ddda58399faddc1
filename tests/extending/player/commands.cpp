#include <scurry/runtime.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace scurry;

namespace {

struct Water {
    static constexpr auto stateName = "water";

    int level = 0;
    int target = 0;

    void fields(auto& visit) {
        visit("level", level);
        visit("target", target);
    }

    void tick(World&) { level += (level < target) - (level > target); }

    void draw(Canvas& canvas, const World&) const {
        canvas.fill({0, canvas.size().height - level, canvas.size().width, level}, makePixel(0, 80, 255));
    }
};

void addHelpers(Builtins& builtins) {
    builtins.add("snap", {"x", {"step", 20}}, "Rounds a position to the nearest multiple of a step.",
                 [](int x, InRange<1, 1000> step) { return std::lround(1.0 * x / step) * step; });

    builtins.add("backwards", {"into", "text"}, "Sets a string to some text in reverse.",
                 [](StringSlot into, std::string_view text) { into.assign(std::string(text.rbegin(), text.rend())); });

    builtins.add("rank scores", {"scores"}, "Sorts an array, highest first.",
                 [](Array& scores) { std::ranges::sort(scores, std::greater()); });

    builtins.add("stand on", {"who", "slice"}, "Puts a hero at a slice's position.",
                 [](HeroWalker& hero, Slice& slice) { hero.position = slice.position; });

    builtins.add("common factor", {"numbers"}, "Returns the greatest common divisor.", [](Rest numbers) {
        std::int64_t factor = 0;
        for (const Value number : numbers.values())
            factor = std::gcd(factor, std::int64_t{number});
        return factor;
    });

    builtins.add("read hex", {"text"}, "Returns the number that hexadecimal digits stand for.",
                 [](std::string_view text) { return std::stoi(std::string(text), nullptr, 16); });
}

void addWater(Builtins& builtins) {
    builtins.add("water level", {}, "Returns the water's depth in pixels.", [](Water& water) { return water.level; });

    builtins.add("flood", {"depth"}, "Raises or lowers the water, and waits until it gets there.",
                 [](Water& water, Poll poll, InRange<0, 1000> depth) {
                     if (poll.first())
                         water.target = depth;
                     return Wait::until(water.level == water.target);
                 });
}

} // namespace

void addFloodCommands(Builtins& builtins) {
    builtins.topic("Flood");
    addHelpers(builtins);
    addWater(builtins);
}
