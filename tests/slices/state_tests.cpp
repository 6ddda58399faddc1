// What scripts cannot see or cause: the middle of a fade, and damaged saves.
#include "runtime/render/render.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/world.hpp"
#include "tests/support/catch.hpp"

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
