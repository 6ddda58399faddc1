// What scripts cannot see or cause: the middle of a fade, damaged saves, and the short way to a collision.
#include "runtime/builtins/slices/near_collision.hpp"
#include "runtime/render/render.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/layout.hpp"
#include "runtime/world/slices/search.hpp"
#include "runtime/world/world.hpp"
#include "tests/support/catch.hpp"

#include <random>

using namespace scurry;

namespace {

World newWorld() {
    World world{.assets = std::make_shared<Assets>()};
    resetScreen(world);
    resetSlices(world);
    return world;
}

// The blue of one pixel in each tick of a fade.
std::vector<int> bluesOfFade(World& world) {
    std::vector<int> blues;
    Canvas canvas;
    while (world.screen.fade.running()) {
        advanceFade(world);
        render(world, canvas);
        blues.push_back(blueOf(canvas.at({50, 50})));
    }
    return blues;
}

} // namespace

TEST_CASE("A fade takes half a second of ticks") {
    World world = newWorld();
    world.session.tickMicroseconds = 125'000;
    world.slices.create(handleOf(Layer::Script), RectSlice{}).fills = true;
    fadeOut(world, opaqueWhite);
    CHECK(bluesOfFade(world) == std::vector{51, 127, 203, 255});
    fadeIn(world);
    CHECK(bluesOfFade(world) == std::vector{204, 128, 52, 0});
    world.screen.edits.set(builtinPalette(), 0, opaqueWhite);
    fadeIn(world);
    CHECK(bluesOfFade(world) == std::vector{51, 127, 203, 255});
}

TEST_CASE("A damaged slice tree is refused") {
    World world = newWorld();
    Slices& slices = world.slices;
    const int outer = slices.create(handleOf(Layer::Script), ContainerSlice{}).handle;
    const int inner = slices.create(outer, ContainerSlice{}).handle;
    const int freed = slices.create(outer, ContainerSlice{}).handle;
    slices.free(freed);
    const int count = slices.count();
    restoreSlices(world);
    REQUIRE(slices.count() == count);
    REQUIRE(slices[outer].lastChild == inner);

    SECTION("a cycle") {
        slices[inner].firstChild = outer;
    }
    SECTION("a link to nothing") {
        slices[inner].nextSibling = freed;
    }
    SECTION("an orphan") {
        slices[outer].firstChild = 0;
    }
    SECTION("an engine slice that a script could free") {
        slices[inner].locked = true;
    }
    SECTION("no slices") {
        slices = {};
    }
    CHECK_THROWS_AS(restoreSlices(world), RuleError);
}

TEST_CASE("Slices that are near relatives collide just when their screen rectangles do") {
    std::mt19937 random(4);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const auto anyEdges = [&] {
        return below(4) != 0 ? Edges{} : Edges{static_cast<Edge>(below(3)), static_cast<Edge>(below(3))};
    };
    const SliceKind kinds[] = {RectSlice{}, RectSlice{},  RectSlice{},
                               GridSlice{}, PanelSlice{}, TextSlice{.text = "words"}};
    int answered = 0;
    for (int trial = 0; trial < 200; ++trial) {
        World world = newWorld();
        std::vector<int> handles{handleOf(Layer::Root), handleOf(Layer::Script)};
        for (int i = 0; i < 20; ++i) {
            Slice& slice = world.slices.create(handles[below(std::min(i + 2, 6))], kinds[below(std::size(kinds))]);
            slice.position = {below(40) - 20, below(40) - 20};
            slice.size = {below(30), below(30)};
            slice.padding = {below(9), below(9), below(9), below(9)};
            slice.align = anyEdges();
            slice.anchor = anyEdges();
            setFilling(world, slice, below(10) == 0);
            handles.push_back(slice.handle);
        }
        for (const int one : handles) {
            for (const int other : handles) {
                const Slice &a = world.slices[one], &b = world.slices[other];
                using Record = DirectFormula::Record<Slice>;
                DirectFormula direct;
                const int hit = collideNearby(direct, Record{&a}, Record{&b},
                                              [&](int link) { return Record{&world.slices[link]}; });
                if (direct.holds)
                    REQUIRE((hit != 0) == collide(screenRect(world, a), screenRect(world, b)));
                answered += direct.holds && a.parent != b.parent ? 1 : 0;
            }
        }
    }
    CHECK(answered > 1000);
}
