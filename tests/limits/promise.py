"""A game stays in its folder, and cannot hang the player or exhaust the machine."""

import os
import resource
import sys
import unittest
from pathlib import Path

from harness import MIB, ROOT, SANITIZED, Scratch, main, png, script_game, tmx

sys.path.append(str(ROOT / "tests/importing"))
import rpg

SECRET = "script, secret (trace(\"the secret\"))"
OUTSIDE = "outside the game's folder"


class Reading(Scratch):
    def link(self, name, target):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).symlink_to(self.home / target)

    def test_includes(self):
        self.write({"g-private/a.hss": SECRET})
        self.link("g/scripts/file.hss", "g-private/a.hss")
        self.link("g/scripts/folder", "g-private")
        self.link("common", "g-private")
        paths = ["../../g-private/a.hss", "..\\..\\G-Private\\A.hss", self.home / "g-private/a.hss"]
        for path in [*paths, "file.hss", "folder/a.hss", "../../common/a.hss"]:
            self.write(script_game("secret", f"include, {path}"))
            for game in ["g", "g/scripts/main.hss"]:
                with self.subTest(path=path, game=game):
                    self.assert_refused(self.play(game=game), OUTSIDE)

    def test_a_lone_script_does_not_open_the_folder_above(self):
        self.write({"a.hss": SECRET, "maps/trip.txt": "", "tests/results.txt": ""})
        self.write({"Downloads/b.hss": "include, ../a.hss\n" + main("secret")})
        self.assert_refused(self.play(game="Downloads/b.hss"), OUTSIDE)

    def test_what_may_be_read(self):
        self.write({"common/a.hss": "", "g/lib/b.hss": "", "mine/c.hss": "include, d.hss", "mine/d.hss": SECRET})
        self.write(script_game("secret", "include, ../../common/a.hss\ninclude, b.hss"))
        self.link("g/scripts/b.hss", "g/lib/b.hss")
        self.link("deep/shortcut", "g")
        self.assert_works(self.play("--include", "mine/c.hss"), "the secret")
        self.write(script_game("", "include, b.hss"))
        self.assert_works(self.play(game="deep/shortcut"))

    def test_assets(self):
        tileset = '<tileset firstgid="1" name="t" tilewidth="20" tileheight="20"><image source="{}"/></tileset>'
        games = [
            {"g/game.toml": 'main_script = "../a.hss"'},
            {"g/maps/a.tmx": tmx(tileset.format("../../a.png"))},
            {"g/maps/a.tmx": tmx('<tileset firstgid="1" source="../../a.tsx"/>')},
            {"g/maps/a.tmx": tmx('<objectgroup><object template="../../a.tsx"/></objectgroup>')},
        ]
        for game in games:
            self.setUp()
            self.write(game | {"a.hss": main(""), "a.png": png(20, 20), "a.tsx": tileset.format("a.png")})
            self.assert_refused(self.play(), OUTSIDE)

    def test_links_are_not_exported_or_imported(self):
        self.write(script_game("") | {"private/a.png": png(20, 20)})
        self.link("g/sprites", "private")
        self.assert_refused(self.scurry("export", "g"), OUTSIDE)
        self.write({f"g.rpgdir/{name}": data for name, data in rpg.new_game({}).items()})
        self.link("g.rpgdir/song9.ogg", "private/a.png")
        self.assert_refused(self.scurry("import", "g.rpgdir", "out"), OUTSIDE)
        self.assertEqual(sorted(os.listdir(self.home)), ["g", "g.rpgdir", "private"])

    def test_screenshots_of_tests(self):
        self.write({"g/tests/a.hss": 'plotscript, test a (compare screenshot("a"))', "private/a.png": "x"})
        self.link("g/tests/screenshots", "private")
        self.assert_refused(self.scurry("test", "g", "--update"), "outside")
        self.assertEqual((self.home / "private/a.png").read_text(), "x")

    def test_pipes_and_devices(self):
        self.write(script_game(""))
        for name in ["g/sprites/a.png", "g/dialogue/a.txt", "g/maps/a.tmx", "g.rpgdir/a.gen", "data/1.save"]:
            (self.home / name).parent.mkdir(exist_ok=True)
            os.mkfifo(self.home / name)
        self.assertEqual(self.play().output.count("not a plain file"), 3)
        self.assert_refused(self.play(game="g.rpgdir"), "not a plain file")
        self.write({"a.hss": main("load from slot(1)"), "b.hss": "include, /dev/zero"})
        self.assert_refused(self.play("--saves", "data", game="a.hss"), "not a plain file")
        self.assert_refused(self.play(game="b.hss"), "/dev/zero")


class SaveFolders(Scratch):
    def test_an_id_or_title_stays_inside(self):
        for key in ["id", "title"]:
            for name in ["..", "../../../out", self.home / "out", "a\\u0000b"]:
                self.write(script_game("save in slot(1)") | {"g/game.toml": f'{key} = "{name}"'})
                self.assert_works(self.play())
        folders = {save.parents[1] for save in self.home.rglob("*.save")}
        self.assertEqual(folders, {self.home / "data/scurry/saves"})

    def test_another_game_cannot_take_them(self):
        counting = main("import globals(1, 1, 1), runs += 1, export globals(1, 1, 1), trace value(runs)")
        for game in ["g", "thief"]:
            self.write({f"{game}/game.toml": 'id = "mine"'})
            self.write({f"{game}/scripts/main.hss": counting + "global variable(1, runs)"})
        self.assert_works(self.play(), "runs = 1")
        self.assert_works(self.play(), "runs = 2")
        first = self.play(game="thief")
        self.assert_works(first, "has the same id")
        self.assert_works(first, "runs = 1")
        self.assert_works(self.play(), "runs = 3")
        (self.home / "g").rename(self.home / "moved")
        self.assertEqual(self.play(game="thief").output, "runs = 2\n")
        self.assert_works(self.play(game="moved"), "runs = 4")


class Terminal(Scratch):
    def assert_harmless(self, outcome, words):
        self.assertIn(words, outcome.output)
        self.assertNotRegex(outcome.output, "[\0-\x08\x0b-\x1f\x7f-\x9f\udc80-\udcff]")

    def test_traces_and_errors(self):
        self.write(script_game(r'$1 = "a\x1b[2J\x9b\x07\x0d\xe9", trace(1), script error(1) # ' + "\x1b\x9b"))
        self.assert_harmless(self.play(), "a?[2J???é\n")
        self.assert_harmless(self.scurry("disasm", "g"), "# ??")

    def test_names(self):
        self.write({"g/game.toml": '"\\u001b" = 1', "g/sprites/\x1b[2J\udc9b.png": ""})
        self.assert_harmless(self.play(), "?[2J?.png")
        self.write({"a.hss": "plotscript, test \x9b2J ()"})
        self.assert_harmless(self.scurry("test", "a.hss"), "test ?2J")


class Exhaustion(Scratch):
    def test_scripts_that_wait_for_each_other(self):
        rest = "global variable(1, one, 2, two)\nscript, first (wait for script(two))\nscript, second ({})"
        start = "one := spawn script(@first), two := spawn script(@second), wait for script(one)"
        self.write(script_game(start, rest.format("wait for script(one)")))
        self.assert_refused(self.play(), "all wait for each other")
        self.write(script_game(start, rest.format("wait(1000)")))
        self.assert_works(self.play())

    def test_a_frame_that_would_take_minutes(self):
        veils = "for (i, 1, 20000) do (set rect opacity(create rect(4096, 4096), 50), wait)"
        self.write(script_game(f"set screen resolution(4096, 4096), {veils}"))
        self.assert_refused(self.play("--time-limit", "1", "--screenshot", "a.png"), "has taken more than 3 s")

    def test_an_endless_loop_still_gets_its_line(self):
        self.write(script_game("while (true) do (noop)"))
        self.assert_refused(self.play("--time-limit", "0.1"), "main.hss:3:")

    def test_nested_dotted_keys(self):
        for dots, words in [(900, "dots"), (99, "may nest at most")]:
            self.write({"g/game.toml": "a = " + ("[{" + "a." * dots + "a = [\n") * 80 + "]}]" * 80})
            self.assert_refused(self.play(), words)

    def test_floods_of_errors(self):
        self.write({"g/game.toml": "".join(f"key{i} = 1\n" for i in range(5000))})
        outcome = self.play()
        self.assertIn("there are 4900 more errors", outcome.output)
        self.assertEqual(outcome.output.count("unknown key"), 100)
        self.write(script_game('for (i, 1, 5000) do (raise error("number %d", i))') | {"g/game.toml": ""})
        self.assertEqual(self.play().output.count("error: number"), 1)

    def test_copies_of_a_large_map(self):
        body = "for (i, 0, 99) do (write map block(0, 0, i), save map state(255, i))"
        self.write(script_game(body) | {"g/maps/a.tmx": tmx("<layer/>", 2048, 2048)})
        self.assert_refused(self.play(), "can take at most 256 MiB")

    @unittest.skipIf(SANITIZED, "a sanitizer cannot run under a cap")
    def test_running_out_of_memory(self):
        deep = "global variable(1, n)\nscript, deep (n += 1, if (n, mod, 3000000) then (deep) else (wait), noop)"
        for step in ["create array(3000000)", "resize extra(create container, 4000000)", "spawn script(@deep)"]:
            self.write(script_game(f'trace("started"), for (i, 1, 15) do ({step})', deep))
            outcome = self.play(memory=200 * MIB)
            self.assert_refused(outcome, "started\nscurry: error: there is not enough memory")

    @unittest.skipIf(resource.getrlimit(resource.RLIMIT_DATA)[0] != resource.RLIM_INFINITY, "a cap is set already")
    def test_the_process_caps_itself(self):
        self.write(script_game('raise error("started"), while (true) do (wait)'))
        with self.start("run", "g", "--headless", memory=None) as process:
            process.stdout.readline()
            cap = resource.prlimit(process.pid, resource.RLIMIT_DATA)[0]
            used = int(Path(f"/proc/{process.pid}/statm").read_text().split()[5]) * resource.getpagesize()
            process.kill()
        self.assertAlmostEqual((cap - used) / MIB, 2048, delta=256)


unittest.main()
