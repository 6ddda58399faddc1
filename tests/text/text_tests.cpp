#include "runtime/content/builtin_files.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/content/ui/ui_loader.hpp"
#include "runtime/render/canvas.hpp"
#include "runtime/render/ui/text.hpp"
#include "tests/support/catch.hpp"

#include <set>

using namespace scurry;

namespace {

using Lines = std::vector<std::string>;

Lines wrapped(std::string_view text, int columns) {
    Lines all;
    LineBreaker lines(text, columns * Font::glyphSize);
    while (const auto line = lines.next())
        all.emplace_back(*line);
    return all;
}

struct Loaded {
    Loaded(const std::string& path, const std::string& contents) {
        const MemoryFiles files(std::map<std::string, std::string>{{path, contents}});
        Loader loader(files, assets);
        loadUi(loader);
        loader.finish();
        for (const Diagnostic& diagnostic : loader.diagnostics)
            faults += formatDiagnostic(diagnostic);
    }

    const Dialogue& onlyBox() const { return assets.ui.boxes.entries().begin()->second.asset; }

    Assets assets;
    std::string faults;
};

Loaded dialogue(const std::string& text) {
    return {"dialogue/a.txt", text};
}

std::vector<Pixel> pictureOf(const Font& font, char code) {
    Canvas canvas({Font::glyphSize, Font::glyphSize});
    drawText(canvas, font, {&code, 1}, {}, {});
    return canvas.pixels();
}

} // namespace

TEST_CASE("lines break at spaces, and inside words that are too long") {
    CHECK(wrapped("", 5) == Lines{""});
    CHECK(wrapped("one two three", 7) == Lines{"one two", "three"});
    CHECK(wrapped("one   two", 4) == Lines{"one", "two"});
    CHECK(wrapped("abcdefg", 3) == Lines{"abc", "def", "g"});
    CHECK(wrapped("  abcd", 4) == Lines{"  ab", "cd"});
    CHECK(wrapped("abc\n\nd\n", 3) == Lines{"abc", "", "d", ""});
    CHECK(wrapped("abc  \nd", 3) == Lines{"abc", "d"});
    CHECK(wrapped("ab", 0) == Lines{"a", "b"});
    CHECK(measureText("one\nthree") == Size{40, 20});
}

TEST_CASE("the built-in font has a different picture for each character of Latin-1") {
    const Font font = builtinFont();
    std::set<std::vector<Pixel>> seen{pictureOf(font, ' ')};
    for (int code = '!'; code <= 0xff; code = code == '~' ? 0xa1 : code + 1) {
        INFO("character " << code);
        CHECK(seen.insert(pictureOf(font, static_cast<char>(code))).second);
    }
}

TEST_CASE("a game's font may be drawn in any two colours") {
    std::vector<Pixel> pixels = decodePng(builtinFile("font.png")).pixels();
    for (Pixel& pixel : pixels)
        pixel = pixel == opaqueWhite ? opaqueBlack : opaqueWhite;
    pixels[('A' / 16 * 8 + 7) * 128 + 'A' % 16 * 8] = opaqueBlack;
    const Loaded game("Font.PNG", encodePng({{128, 128}, pixels}));
    CHECK(game.faults.empty());
    CHECK(pictureOf(game.assets.ui.font, 'B') == pictureOf(builtinFont(), 'B'));
    CHECK(pictureOf(game.assets.ui.font, 'A')[7 * 8] == opaqueWhite);

    CHECK_THAT(Loaded("font.png", encodePng({{1, 1}, {opaqueWhite}})).faults, says("128x128 pixels, not 1x1"));
    CHECK_THAT(Loaded("font.png", "GIF89a").faults, says("font.png: error"));
}

TEST_CASE("dialogue reads the same however it was saved") {
    const std::string text =
        GENERATE(as<std::string>{}, "== a\nCafé\n“shut”…\n", "==a==\r\n\tCafé  \r\n\"shut\"...",
                 "\xef\xbb\xbf== a\nCafe\u0301\n# note\n\"shut\"...\n\n\n", "== a\rCaf\xe9\r\x93shut\x94\x85\r");
    const Loaded game = dialogue(text);
    REQUIRE(game.faults.empty());
    REQUIRE(game.onlyBox().passages.size() == 1);
    CHECK(game.onlyBox().passages[0].text == "Caf\xe9 \"shut\"...");
}

TEST_CASE("a look lasts until it is changed") {
    const Loaded game = dialogue("== a\n@Speaker Ann\n*sigh*\n\n| @ x\n|\n|  y\n@speaker none\n[Gone.]");
    const std::vector<Passage>& passages = game.onlyBox().passages;
    REQUIRE(passages.size() == 3);
    CHECK(passages[0].text == "*sigh*");
    CHECK(passages[1].text == "@ x\n\n y");
    CHECK(passages[1].look.speaker == "Ann");
    CHECK(passages[2].look.speaker.empty());
}

TEST_CASE("faults in dialogue are reported with their lines") {
    const auto [text, fault] = GENERATE(table<std::string, std::string>({
        {"Hello", "a.txt:1: error: this is not in any box"},
        {"==", "a.txt:1: error: this box needs a name"},
        {"== a\n== A", "a.txt:2: error: there is already a box:a"},
        {"== a\n@speeker Ann\nHi", "did you mean 'speaker'?"},
        {"== start\nHi\n* Again -> stort", "a.txt:3: error: there is no box:stort"},
        {"== a\n@goto", "a.txt:2: error: '@goto' needs something after it"},
        {"== a\n@style 15\nHi", "a.txt:2: error: '@style' must be from 0 to 14"},
        {"== a\n@color pink\nHi", "a.txt:2: error: 'pink' is not a colour"},
        {"== a\n@portrait nobody\nHi", "a.txt:2: error: there is no sprite:nobody"},
        {"== a\nHi\n@position top", "a.txt:3: error: this changes how the text after it looks"},
        {"== a\n@if x goto a", "a.txt:2: error: write a tag, a colon"},
        {"== a\n@if x: style 2\nHi", "a.txt:2: error: '@style' cannot depend on a tag"},
        {"== a\n* Yes", "a.txt:2: error: a choice needs some text before it"},
        {"== a\nHi\n* Yes\nBye", "a.txt:4: error: text cannot follow the choices"},
        {"== a\nHi\n* Yes\n@set x\n* No", "a.txt:5: error: a directive comes between"},
        {"== a\n日本", "a.txt:2: warning: the font has only Latin-1"},
    }));
    CHECK_THAT(dialogue(text).faults, says(fault));
}

TEST_CASE("faults in menus and the theme are reported") {
    const auto menu = [](const std::string& line) { return Loaded("menus.toml", "[a]\n" + line).faults; };
    CHECK_THAT(menu("puase = true"), says("did you mean 'pause'?"));
    CHECK_THAT(menu("items = [{ close = true }]"), says("'text' is missing"));
    CHECK_THAT(menu("items = [{ text = 'x', menu = 'b' }]"), says("there is no menu:b"));
    CHECK_THAT(menu("items = [{ text = 'x', menu = 'a', special = 'quit' }]"), says("only one of"));
    CHECK_THAT(menu("items = [{ text = 'x', if = ['a', 'b', 'c'] }]"), says("no more than two tags"));
    CHECK_THAT(Loaded("game.toml", "[theme.colors]\ntxet = 3").faults, says("did you mean 'text'?"));
    CHECK_THAT(Loaded("game.toml", "[theme.colors]\ntext = 'ui:money'").faults, says("must be a palette index"));
}
