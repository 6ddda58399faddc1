// The savings made on image layers must not change the picture.
#include "runtime/content/graphics/png.hpp"
#include "runtime/render/occlusion.hpp"
#include "runtime/render/slice_tree.hpp"
#include "tests/maps/loaded_map.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>

#include <random>

using namespace scurry;

namespace {

// Each band of eight rows is solid, or has holes or translucent pixels.
std::string bandedPng(Size size, std::mt19937& random) {
    std::vector<Pixel> pixels;
    for (Pixel flaw = 0; std::ssize(pixels) < size.width * size.height;) {
        if (std::ssize(pixels) % (8L * size.width) == 0)
            flaw = std::array{255, 255, 255, 0, 128}[random() % 5];
        const Pixel colour = random();
        pixels.push_back(withAlpha(colour, random() % 50 == 0 ? static_cast<int>(flaw) : 255));
    }
    return encodePng(Image(size, pixels));
}

std::string layeredMap(std::mt19937& random) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    std::string text = fmt::format("<map width='30' height='8' tilewidth='8' tileheight='8' {}>"
                                   "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'>"
                                   "<tileoffset x='{}' y='0'/><image source='t.png'/></tileset>",
                                   below(3) == 0 ? "backgroundcolor='#123456'" : "", below(6) == 0 ? 3 : 0);
    for (int layer = 0; layer < 5; ++layer) {
        const std::string attributes =
            fmt::format("offsetx='{}' offsety='{}' parallaxx='0.{}' opacity='{}' visible='{:d}'", below(40) - 20,
                        below(40) - 20, below(10), below(6) == 0 ? 0.5 : 1, below(8) != 0);
        if (layer == 0 || below(2) == 0) {
            text += fmt::format("<imagelayer {} repeatx='{}' repeaty='{}'><image source='p.png'/></imagelayer>",
                                attributes, below(2), below(2));
            continue;
        }
        text += fmt::format("<layer {}><data encoding='csv'>0", attributes);
        for (int cell = 1, tile = 0; cell < 30 * 8; ++cell)
            text += fmt::format(",{}", tile = below(20) == 0 ? below(5) : tile);
        text += "</data></layer>";
    }
    return text + "</map>";
}

} // namespace

TEST_CASE("Hidden scenery is left out, and the picture is the same") {
    constexpr Size screen{160, 50};
    std::mt19937 random(3);
    int trialsWithHiddenParts = 0;
    for (int trial = 0; trial < 300; ++trial) {
        INFO("trial " << trial);
        const MemoryFiles files({{"m.tmx", layeredMap(random)},
                                 {"t.png", bandedPng({8, 32}, random)},
                                 {"p.png", bandedPng({100, 40}, random)}});
        LoadedMap map(files, "m.tmx");
        REQUIRE(map.messages.empty());
        World& world = map.world;
        world.screen.size = screen;
        Slice& mapRoot = world.slices[handleOf(Layer::MapRoot)];
        mapRoot.position = {-static_cast<int>(random() % 90), -static_cast<int>(random() % 20)};
        Slice& last = world.slices[mapRoot.lastChild];
        world.slices[last.previousSibling].blends = random() % 3 == 0;
        world.slices[last.previousSibling].opacity = 60;

        Canvas culled;
        culled.reset(screen, makePixel(255, 0, 255));
        trialsWithHiddenParts += Occlusion(culled, world).gaps() == std::vector{culled.clip()} ? 0 : 1;
        drawSlices(culled, world);

        // Nothing counts as hidden inside a slice that clips.
        Slice& root = world.slices[handleOf(Layer::Root)];
        root.clips = true;
        root.size = screen;
        Canvas whole(screen);
        REQUIRE(Occlusion(whole, world).gaps() == std::vector{whole.clip()});
        drawSlices(whole, world);
        REQUIRE((culled.pixels() == whole.pixels()));
    }
    CHECK(trialsWithHiddenParts > 200);
}

TEST_CASE("A PNG read into strips is the same picture as one read whole") {
    for (const char* name : {"tilesets/spaced.png", "interlaced.png", "four-bits.png"}) {
        INFO(name);
        const std::string png = FolderFiles(mapFiles).read(name);
        Image image = decodePng(png);
        const Pixel transparent = image.at({3, 3});
        image.makeTransparent(transparent);
        Canvas whole;
        whole.reset(image.size(), makePixel(255, 0, 255));
        Canvas cut = whole;
        whole.draw(image, image.whole(), {});
        cut.draw(decodePngToStrips(png, transparent), {});
        CHECK((cut.pixels() == whole.pixels()));
        CHECK(cut.at({3, 3}) == makePixel(255, 0, 255));
    }
}
