"""Diagnostics, and which program a file is checked in. Usage: programs.py SCURRY"""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

from session import LEAPS, MAIN, MOVES, SCURRY, Session

ROOT = Path(__file__).resolve().parents[2]


class Diagnostics(Session):
    def test_each_file_of_a_game_is_clean(self):
        for name in (MOVES, LEAPS, MAIN):
            self.assertEqual(self.edit(name), [])

    def test_an_edit_breaks_and_mends_other_files(self):
        self.edit(LEAPS)
        original = self.text(MAIN)
        self.edit(MAIN, original.replace("1, coins held", "1, gold"))
        self.await_problems(MOVES, ["unknown name `Coins Held`"])
        self.await_problems(LEAPS, ["unknown name `coins held`"])
        self.edit(MAIN, original)
        self.await_problems(MOVES, [])
        self.await_problems(LEAPS, [])

    def test_closing_goes_back_to_the_disk(self):
        self.edit(MAIN)
        self.edit(MOVES, "")
        self.await_problems(MAIN, ["unknown name `take a leap`", "unknown name `@take a leap`"])
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": self.uri(MOVES)}})
        self.await_problems(MAIN, [])

    def test_closing_the_last_file_clears_everything(self):
        self.save(MOVES, "")
        self.assertEqual(len(self.edit(MAIN)), 2)
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": self.uri(MAIN)}})
        self.await_problems(MAIN, [])

    def test_notes_and_help(self):
        self.edit(MOVES, self.text(MOVES) + "script, more (land, take a leep, take a leap)")
        _, misspelt, short = self.client.diagnostics[self.uri(MOVES)]
        self.assertIn("did you mean `take a leap`?", misspelt["message"])
        note = short["relatedInformation"][0]["location"]
        self.assertEqual(self.shown(note["uri"], note["range"]), "moves.hss:2:8-19")

    def test_a_script_that_the_game_needs(self):
        self.edit(MAIN, self.text(MAIN).replace("show pause", "pause"))
        self.await_problems("game.toml", ["there is no script 'show pause'"])

    def test_new_changed_and_removed_files_are_noticed_unasked(self):
        text = self.text(MAIN) + "script, more (trace value(sprite:fox, box:bye, extra))"
        self.assertEqual(len(self.edit(MAIN, text)), 3)
        self.save("sprites/fox.png", (ROOT / "assets/hero.png").read_bytes())
        self.save("dialogue/talk.txt", self.text("dialogue/talk.txt") + "== bye\nBye.\n")
        self.save(MOVES, self.text(MOVES) + "define constant(1, extra)")
        self.assertEqual(self.edit(MAIN), [])
        shutil.rmtree(self.game / "sprites")
        self.client.notify("workspace/didChangeWatchedFiles", {"changes": []})
        self.await_problems(MAIN, ["unknown name `sprite:fox`"])

    def test_an_include_stays_inside_the_game(self):
        self.save("../private.hss", "script, secret ()")
        self.assertEqual(self.edit("../private.hss"), [])
        self.assertRegex(self.edit(MAIN, "include, ../../private.hss")[0], "^cannot read")

    def test_they_are_the_compilers(self):
        compared = 0
        for script in sorted((ROOT / "tests/lang/scripts").rglob("*.hss")):
            text = script.read_bytes().decode(errors="replace")
            if not re.search("# (error|warning):", text) or "\ufffd" in text:
                continue
            said = subprocess.run([SCURRY, "check", script], capture_output=True, encoding="utf-8").stderr
            pattern = rf"^{re.escape(str(script))}:(\d+):\d+: (?:error|warning): (.*)"
            expected = [(int(line), message) for line, message in re.findall(pattern, said, re.M)]
            self.client.open(script.as_uri(), text)
            found = self.client.await_diagnostics(script.as_uri())
            self.client.notify("textDocument/didClose", {"textDocument": {"uri": script.as_uri()}})
            self.client.request("workspace/symbol", {"query": ""})
            with self.subTest(script.name):
                shown = [(one["range"]["start"]["line"] + 1, one["message"].partition("\n")[0]) for one in found]
                self.assertEqual([one for one in shown if not one[1].startswith("stopped after")], expected)
            compared += 1
        self.assertGreater(compared, 20)


class Homes(Session):
    def test_a_file_that_only_a_test_includes(self):
        self.save("tests/tools.hsi", "script, tool (take a leap(limit))")
        self.save("tests/more.hss", "include, ../tests/tools.hsi\ndefine constant(2, limit)")
        self.assertEqual(self.edit("tests/tools.hsi"), [])

    def test_a_new_file_sees_the_game_before_it_is_included(self):
        self.assertEqual(self.edit("scripts/new.hss", "script, fresh (take a leap(tag:door open))"), [])
        self.assertEqual(self.edit(MAIN, "include, new.hss\n" + self.text(MAIN) + "script, more (fresh)"), [])

    def test_part_of_a_lone_script(self):
        self.save("../../loose/Story.txt", "include, middle.hss\nglobal variable(1, shared)")
        self.save("../../loose/middle.hss", "include, Parts\\leaf.hss")
        self.save("../../loose/parts/leaf.hss", "script, leaf (shared := 1)")
        self.assertEqual(self.edit("../../loose/parts/leaf.hss"), [])

    def test_a_lone_script_may_include_what_it_may_in_play(self):
        self.save("../../loose/game.toml", "")
        self.save("../../loose/library/tools.hss", "script, tool ()")
        self.save("../../loose/demos/one.hss", "include, ../library/tools.hss\nscript, main (tool)")
        subprocess.run([SCURRY, "check", self.game.parents[1] / "loose/demos/one.hss"], check=True)
        self.assertEqual(self.edit("../../loose/demos/one.hss"), [])

    def test_a_lone_script_has_none_of_its_neighbours_names(self):
        self.save("../../loose/other.hss", "global variable(1, shared)")
        problems = self.edit("../../loose/one.hss", "script, main (shared := map:blank)")
        self.assertEqual(problems, ["unknown name `shared`"])

    def test_a_file_that_two_games_share(self):
        self.save("../common/tools.hss", "script, tool (coins held := 0)")
        self.save(MAIN, "include, ../../common/tools.hss\n" + self.text(MAIN))
        second = "include, ../../common/tools.hss\nglobal variable(coins held)\nscript, a (tool)"
        self.save("../second/scripts/main.hss", second)
        self.point("../common/tools.hss", "to|ol")
        self.assertEqual(self.problems("../common/tools.hss"), [])
        self.assertEqual(self.references(), ["main.hss:2:11-15", "tools.hss:0:8-12"])


class Positions(Session):
    LINE = 'script, é😀 ($1="é😀", coins held := 1)'

    def test_files_as_they_are_saved(self):
        self.point(MAIN, "coins h|eld")
        for encoding, line_end in (("utf-8", "\r\n"), ("utf-8-sig", "\n"), ("utf-16", "\r"), ("latin-1", "\r\n")):
            line = self.LINE.replace("😀", "ßü") if encoding == "latin-1" else self.LINE
            self.save(MOVES, (line + line_end + line.replace("script, ", "script,x")).encode(encoding))
            with self.subTest(encoding):
                self.assertEqual(self.references()[-2:], ["moves.hss:0:23-33", "moves.hss:1:23-33"])

    def test_buffers_and_their_changes(self):
        lone = "../../loose/one.hss"
        self.edit(lone, "\ufeff" + self.LINE + "\r\n" + self.LINE.replace("script, ", "script,x"))
        ranges = lambda: [self.shown(lone, one["range"]) for one in self.client.diagnostics[self.uri(lone)]]
        self.assertEqual(ranges(), ["one.hss:0:24-34", "one.hss:1:23-33"])
        emoji = {"start": {"line": 1, "character": 18}, "end": {"line": 1, "character": 20}}
        self.client.change(self.uri(lone), {"range": emoji, "text": "😀😀a"})
        self.client.await_diagnostics(self.uri(lone))
        self.assertEqual(ranges(), ["one.hss:0:24-34", "one.hss:1:26-36"])

    def test_the_editors_spelling_of_a_uri_is_kept(self):
        uri = self.uri(MOVES).replace("%C3%A9", "%c3%a9").replace("%20", " ")
        self.client.open(uri, self.text(MOVES))
        self.assertEqual(self.client.await_diagnostics(uri), [])
        self.point(MAIN, "take a l|eap")
        self.assertEqual(self.ask("definition")["uri"], uri)


unittest.main()
