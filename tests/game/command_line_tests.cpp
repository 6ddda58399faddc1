// The built program, as a user runs it.
#include "runtime/content/graphics/png.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <sys/wait.h>

namespace {

class Shell : public Scratch {
public:
    // Gives the exit status. The user's data folder is inside the scratch folder.
    int scurry(const std::string& arguments) {
        const int status = std::system(
            fmt::format("cd '{0}' && XDG_DATA_HOME='{0}/data' '{1}' {2} >out 2>err", path.string(), program, arguments)
                .c_str());
        out = read("out");
        err = read("err");
        UNSCOPED_INFO(err);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    // Runs these statements, which start on line 2, as a lone script.
    int run(const std::string& statements, const std::string& options = "") {
        write("a.hss", "plotscript, main, begin\n" + statements + "\nend\n");
        return scurry("run a.hss --headless " + options);
    }

    std::string program = SCURRY_PROGRAM;
    std::string out;
    std::string err;
};

} // namespace

TEST_CASE_METHOD(Shell, "Wrong usage exits with 2") {
    const std::string arguments = GENERATE("run", "frobnicate", "run a.hss --ticks many", "run a.hss --ticks -1",
                                           "run a.hss --scale 0", "check a.hss --headless", "run a.hss b.hss");
    CHECK(scurry(arguments) == 2);
    CHECK(!err.empty());
    CHECK(out.empty());
}

TEST_CASE_METHOD(Shell, "Faults in scripts name their file and line and exit with 1") {
    const auto [statement, message] = GENERATE(table<std::string, std::string>({
        {"wait(1))", "error"},
        {"put heroo(me, 1, 2)", "put heroo"},
        {"put hero(me, 1, 2, 3)", "put hero("},
        {"trace value(1 / hero x(me))", "zero"},
        {"main", "deep"},
    }));
    CHECK(run(statement) == 1);
    CHECK_THAT(err, says("a.hss:2:") && says(message));
}

TEST_CASE_METHOD(Shell, "A missing file is named") {
    CHECK(scurry("run nothing.hss") == 1);
    CHECK_THAT(err, says("nothing.hss"));
    for (const std::string option : {"--input", "--map", "--include"}) {
        CHECK(run("", option + " gone.txt") == 1);
        CHECK_THAT(err, says("gone.txt"));
    }
    write("a.hss", "\ninclude, lost.hss\n");
    CHECK(scurry("check a.hss") == 1);
    CHECK_THAT(err, says("a.hss:2:") && says("lost.hss"));
    write("photos/cat.txt", "");
    CHECK(scurry("check photos") == 1);
    CHECK_THAT(err, says("not a game"));
}

TEST_CASE_METHOD(Shell, "A run-time error is reported once and the script goes on") {
    CHECK(run("variable(i), for (i, 1, 3) do (set tag(0, on), trace(\"on\"))") == 1);
    CHECK(out == "on\non\non\n");
    CHECK(err.find("error:") == err.rfind("error:"));
}

TEST_CASE_METHOD(Shell, "A game can have its errors only logged") {
    write("g/game.toml", "script_errors = \"log\"");
    write("g/scripts/main.hss", "plotscript, main, begin, set tag(0, on), end");
    CHECK(scurry("run g --headless") == 0);
    CHECK_THAT(err, says("g/scripts/main.hss:1:"));
}

TEST_CASE_METHOD(Shell, "An endless loop stops at the time limit") {
    CHECK(run("while (true) do ()", "--time-limit 0.1 --ticks 1000") == 1);
    CHECK_THAT(err, says("a.hss:2:") && says("time limit of 0.1 s"));
}

TEST_CASE_METHOD(Shell, "A headless run ends at its tick count, at game over or when idle") {
    CHECK(run("wait(2)", "--watch 7") == 0);
    CHECK(out == "0\t7\n1\t7\n2\t7\n");
    CHECK(run("", "--ticks 2 --watch '7, 2 * 4'") == 0);
    CHECK(out == "0\t7\t8\n1\t7\t8\n");
    CHECK(run("wait(1), game over", "--ticks 9 --watch 7") == 0);
    CHECK(out == "0\t7\n1\t7\n");
    CHECK(run("trace(\"ran\")", "--ticks 0") == 0);
    CHECK(out.empty());
}

TEST_CASE_METHOD(Shell, "A printed watch leaves the game as it was") {
    const std::string dice = "wait(2), trace value(random(0, 1000000000), read global(1), check tag(5))";
    REQUIRE(run(dice) == 0);
    const std::string unwatched = out;
    CHECK(run(dice, "--watch 'random(1, 6), write global(1, 7), set tag(5, on)'") == 0);
    CHECK_THAT(out, says(unwatched));
}

TEST_CASE_METHOD(Shell, "A lone file starts with new game, else main, else its first plotscript") {
    std::string scripts = "script, helper, begin, trace(\"helper\"), end\n";
    write("a.hss", scripts);
    CHECK(scurry("check a.hss") == 0);
    CHECK(scurry("run a.hss --headless") == 1);
    for (const std::string name : {"first", "main", "new game"}) {
        write("a.hss", scripts += fmt::format("plotscript, {0}, begin, trace(\"{0}\"), end\n", name));
        CHECK(scurry("run a.hss --headless") == 0);
        CHECK(out == name + '\n');
    }
    CHECK(scurry("run a.hss --headless --script Helper") == 0);
    CHECK(out == "helper\n");
    CHECK(scurry("run a.hss --headless --script helpr") == 1);
    CHECK_THAT(err, says("did you mean 'helper'"));
}

TEST_CASE_METHOD(Shell, "An input file holds keys from each tick on") {
    write("keys", "\xef\xbb\xbf# walk\r\n1 Left space # both\r\n\r\n3\tspace\r\n4");
    CHECK(run("", "--ticks 5 --input keys --watch 'key is pressed(key:left) * 10 + key is pressed(key:space)'") == 0);
    CHECK(out == "0\t0\n1\t11\n2\t11\n3\t1\n4\t0\n");

    write("keys", "5 lfet\n2\nleft\n");
    CHECK(run("", "--input keys") == 1);
    CHECK_THAT(err, says("keys:1:3: error: there is no key 'lfet'") && says("keys:2:1") && says("keys:3:1"));
}

TEST_CASE_METHOD(Shell, "Included files come first, and strict checks refuse additions") {
    write("names.hsi", "define constant(41, answer)");
    CHECK(run("wait(1)", "--include names.hsi --ticks 1 --watch answer") == 0);
    CHECK(out == "0\t41\n");
    CHECK(run("trace(\"hi\")") == 0);
    CHECK(scurry("check a.hss") == 0);
    CHECK(scurry("check --strict a.hss") == 1);
}

TEST_CASE_METHOD(Shell, "The seed decides the random numbers") {
    const auto dice = [&](const std::string& statements, const std::string& seed) {
        REQUIRE(run(statements, seed + " --watch 'random(0, 1000000000)'") == 0);
        return out;
    };
    CHECK(dice("", "") == dice("", ""));
    CHECK(dice("", "--seed 2") != dice("", "--seed 3"));
    CHECK(dice("seed random", "--seed 2") == dice("seed random", "--seed 2"));
    CHECK(dice("seed random", "") != dice("seed random", ""));
}

TEST_CASE_METHOD(Shell, "A screenshot is the last frame") {
    CHECK(run("wait(1), fade screen out(63, 0, 0)", "--screenshot shot.png") == 0);
    const scurry::Image image = scurry::decodePng(read("shot.png"));
    CHECK(image.size() == scurry::Size{320, 200});
    CHECK(image.at({100, 100}) == 0xffff0000);
    CHECK(run("", "--screenshot no/such/folder.png") == 1);
    CHECK_THAT(err, says("no/such/folder.png"));
}

TEST_CASE_METHOD(Shell, "Saves go to the user's data folder or where they are sent") {
    write("g/game.toml", "id = \"my-game\"");
    write("g/scripts/main.hss", "plotscript, main, begin, save in slot(2), end");
    CHECK(scurry("run g --headless --saves here") == 0);
    CHECK((has("here/2.save") && !has("data")));
    CHECK(scurry("run g --headless") == 0);
    CHECK(has("data/scurry/saves/my-game/2.save"));

    write("g/game.toml", "id = \"../../../out of bounds\"");
    CHECK(scurry("run g --headless") == 0);
    CHECK(std::distance(std::filesystem::directory_iterator(path / "data/scurry/saves"), {}) == 2);
}

TEST_CASE_METHOD(Shell, "A damaged save is an error and is left as it is") {
    write("saves/1.save", "nonsense");
    CHECK(run("load from slot(1), export globals(1), trace(\"still here\")", "--saves saves") == 1);
    CHECK_THAT(err, says("a.hss:2:") && says("1.save: it is damaged"));
    CHECK(out == "still here\n");
    CHECK(read("saves/1.save") == "nonsense");
}

TEST_CASE_METHOD(Shell, "A bundled launcher starts bundled games and gets control back") {
    std::filesystem::create_directory(path / "bin");
    std::filesystem::copy_file(program, path / "bin/scurry");
    program = (path / "bin/scurry").string();
    write("games/launcher/game.toml", "");
    write("games/launcher/scripts/main.hss",
          "plotscript, main, begin, launch game(\"pong\"), trace(\"back\"), launch game(\"../bin\"), end");
    write("games/pong/game.toml", "");
    write("games/pong/scripts/main.hss",
          "plotscript, main, begin, if (was launched) then (trace(\"pong\")), wait(5), game over, end");
    CHECK(scurry("run launcher --headless") == 1);
    CHECK(out == "pong\nback\n");
    CHECK_THAT(err, says("there is no bundled game '../bin'"));
    CHECK(run("launch game(\"pong\")") == 1);
    CHECK(out.empty());
}

TEST_CASE_METHOD(Shell, "Tests report each failure with its line and values") {
    write("t.hss", "plotscript, test good, begin, save in slot(1), end\n"
                   "plotscript, test bad, begin, assert(hero x(me) + 17 == 23), end\n"
                   "plotscript, test endless, begin, while (true) do (wait(1)), end\n"
                   "plotscript, test unexpected, begin, expect error(\"<boom>\"), end\n");
    CHECK(scurry("test t.hss --ticks 50 --junit report.xml") == 1);
    CHECK(out == "ok   test good\nFAIL test bad\nFAIL test endless\nFAIL test unexpected\n1 passed, 3 failed\n");
    CHECK_THAT(err, says("t.hss:2:") && says("17") && says("not ended after 50 ticks") && says("did not come"));
    CHECK_THAT(read("report.xml"), says("tests=\"4\" failures=\"3\"") && says("&lt;boom&gt;"));
    CHECK(!has("data"));

    CHECK(scurry("test t.hss good") == 0);
    CHECK(out == "ok   test good\n1 passed, 0 failed\n");
    CHECK(scurry("test t.hss nothing") == 1);
    CHECK(run("hold key(key:a)") == 1);
    CHECK_THAT(err, says("only under `scurry test`"));
}

TEST_CASE_METHOD(Shell, "Tests compare screenshots") {
    const auto placeHero = [&](int x) {
        write("g/tests/look.hss",
              fmt::format("plotscript, test look, begin, put hero(me, {}, 0), wait(1), compare screenshot(\"a\"), end",
                          x));
    };
    write("g/game.toml", "");
    placeHero(0);
    CHECK(scurry("test g") == 1);
    CHECK_THAT(err, says("--update"));
    CHECK(scurry("test g --update") == 0);
    CHECK(scurry("test g") == 0);
    placeHero(30);
    CHECK(scurry("test g") == 1);
    CHECK_THAT(err, says("pixels differ"));
    CHECK(has("g/tests/screenshots/a.actual.png"));
}

TEST_CASE_METHOD(Shell, "Commands are listed with their aliases and explained") {
    CHECK(scurry("builtins") == 0);
    CHECK_THAT(out, says("\ndestroy npc(") && says("\ndelete npc("));
    CHECK(scurry("builtins stop timer") == 0);
    CHECK(out == "stop timer(id = 0)\n    Stops a timer and keeps its count.\n");
    CHECK(scurry("builtins Blend:") == 0);
    CHECK(out == "blend:normal = 0\nblend:add = 1\nblend:additive = 1\nblend:multiply = 2\n");
    CHECK(scurry("builtins stop tymer") == 1);
    CHECK_THAT(err, says("did you mean 'stop timer'"));
}

TEST_CASE_METHOD(Shell, "Bytecode is shown beside its source") {
    write("a.hss", "script, one, begin\n  set tag(11, on)\nend\nscript, two, begin\n  set tag(22, on)\nend\n");
    CHECK(scurry("disasm a.hss --script two") == 0);
    CHECK_THAT(out, says("set tag(22, on)") && !says("set tag(11, on)"));
    write("a.hss", "script, one (write global(5, 1))");
    CHECK(scurry("disasm a.hss") == 0);
    CHECK_THAT(out, says("global 5"));
}

TEST_CASE_METHOD(Shell, "A game's script that fails by itself points to the game's folder") {
    write("burrow/game.toml", "version = 1\n");
    write("burrow/scripts/main.hss", "plotscript, main (play sound(sfx:jump))\n");
    CHECK(scurry("check burrow/scripts/main.hss") == 1);
    CHECK_THAT(err, says("name the game's folder, 'burrow/'"));
}
