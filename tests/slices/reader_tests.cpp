#include "runtime/content/graphics/load_graphics.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/content/loader.hpp"
#include "tests/support/catch.hpp"

using namespace scurry;

namespace {

std::string blankPng(Size size) {
    return encodePng(Image(size, std::vector<Pixel>(size.width * size.height, opaqueWhite)));
}

std::string faultsIn(std::map<std::string, std::string> contents) {
    const MemoryFiles files(std::move(contents));
    Assets assets;
    Loader loader(files, assets);
    loadGraphics(loader);
    loadCollections(loader);
    loader.finish();
    std::string text;
    for (const Diagnostic& diagnostic : loader.diagnostics)
        text += formatDiagnostic(diagnostic);
    return text;
}

std::string faultsInSheet(const std::string& toml) {
    return faultsIn({{"sprites/a.png", blankPng({16, 8})}, {"sprites/a.toml", toml}});
}

} // namespace

TEST_CASE("A PNG keeps its pixels, and an indexed one its indices") {
    const std::vector<Pixel> colours{makePixel(1, 2, 3, 4), opaqueWhite, makePixel(9, 8, 7, 0), opaqueWhite};
    CHECK(decodePng(encodePng(Image({2, 2}, colours))).pixels() == colours);
    const Image indexed = decodePng(encodePng(Image({3, 1}, {3, 0, 1}, colours)));
    CHECK(indexed.indices() == std::vector<std::uint8_t>{3, 0, 1});
    CHECK(indexed.palette() == colours);
}

TEST_CASE("Every kind of PNG shows the same picture") {
    const FolderFiles files(SCURRY_SOURCE_DIR "/tests/slices/pngs");
    const std::vector<std::string> names = files.list("");
    REQUIRE(names.size() >= 8);
    for (const std::string& name : names) {
        INFO(name);
        const Image image = decodePng(files.read(name));
        CHECK(image.size() == Size{4, 3});
        CHECK(image.at({0, 1}) == opaqueBlack);
        CHECK(image.at({1, 2}) == makePixel(85, 85, 85));
        CHECK(image.at({2, 0}) == makePixel(170, 170, 170));
        CHECK(alphaOf(image.at({3, 2})) == (name.contains("clear") ? 0 : 255));
    }
}

TEST_CASE("A broken PNG is refused with a reason") {
    const std::string whole = blankPng({30, 30});
    constexpr std::size_t trailer = 16;
    for (std::size_t length = 4; length < whole.size() - trailer; ++length)
        CHECK_THROWS_WITH(decodePng(whole.substr(0, length)), says("damaged"));
    CHECK_THROWS_WITH(decodePng("GIF89a"), says("not a PNG"));
    CHECK(decodePng(blankPng({Image::maxSide, 1})).width() == Image::maxSide);
    CHECK_THROWS_WITH(decodePng(blankPng({Image::maxSide + 1, 1})), says("the limit is 32768"));
    CHECK_THAT(faultsIn({{"sprites/a.png", ""}}), says("sprites/a.png: error: this file is empty"));
}

TEST_CASE("Faults in a sprite's files are reported at their line") {
    CHECK(faultsIn({{"Sprites/A.PNG", blankPng({16, 8})},
                    {"Sprites/a.toml", "\xef\xbb\xbf"
                                       "frame_size = [8, 8]\r\n"}})
              .empty());
    CHECK_THAT(faultsInSheet("\nframe_size = [32, 8]"), says("a.toml:2:") && says("not a whole number of 32x8"));
    CHECK_THAT(faultsInSheet("frame_size = [7, 8]"), says("warning"));
    CHECK_THAT(faultsInSheet("framesize = [8, 8]"), says("frame_size"));
    CHECK_THAT(faultsInSheet("[animations.run]\nframes = [0, 1]"), says("a.toml:2:"));
    CHECK_THAT(faultsInSheet("[animations.run]\nframes = []"), says("at least one frame"));
    CHECK_THAT(faultsInSheet("[animations.run]\nframes = [0]\nticks = [1, 2]"), says("one for each of the 1 frames"));
    CHECK_THAT(faultsInSheet("[animations.walk]\nframes = [0]\nthen = 'wakl'"), says("no animation called 'wakl'"));
    CHECK_THAT(faultsInSheet("transparent = 0"), says("no such index"));
    CHECK_THAT(faultsIn({{"sprites/b.toml", ""}}), says("no PNG file of the same name"));
    CHECK_THAT(faultsIn({{"sprites/walkabouts/a.png", blankPng({20, 20})}}), says("not a row of 8 frames"));
    CHECK_THAT(faultsIn({{"palettes/a.png", blankPng({20, 20})}}), says("a palette must be"));
}

TEST_CASE("Faults in a collection are reported at their line") {
    CHECK_THAT(faultsIn({{"slices/a.toml", "[[children]]\ntype = 'rectt'"}}), says("a.toml:2:"));
    CHECK_THAT(faultsIn({{"slices/a.toml", "type = 'sprite'\nsprite = 'ghost'"}}), says("ghost"));
    CHECK_THAT(faultsIn({{"slices/a.toml", "type = 'grid'\ntext = 'hi'"}}), says("'text'"));
}
