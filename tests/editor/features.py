"""Completion, help, navigation and renaming, mostly on half-written code. Usage: features.py SCURRY"""

import unittest

from client import Client, Refused, position_after
from session import LEAPS, MAIN, MOVES, SCURRY, Session


class Typing(Session):
    def type(self, line):
        """Puts a line in the body of `take a leap`, above its subscript."""
        self.edit(MOVES, (self.game / MOVES).read_text().replace("  subscript", f"  {line}\n  subscript"))

    def offers(self):
        return [item["label"] for item in self.ask("completion")["items"]]

    def call(self):
        found = self.ask("signatureHelp")
        return found and (found["signatures"][0]["label"], found["activeParameter"])


class Completion(Typing):
    def test_each_kind_of_name(self):
        for typed, best in (
            ("run sp|", "run speed"),
            ("RUNSP|", "run speed"),
            ("dist|", "distance"),
            ("coins |", "coins held"),
            ("wait(jump h|)", "jump height"),
            ("wave b|", "wave back"),
            ("put he|", "put hero"),
            ("exit ret|", "exit returning"),
            ("wait(tag: d|", "tag:door open"),
            ("wait(key:spa|", "key:space"),
            ("steps := 1 + a leap|", "take a leap"),
            ("cnshld|", "coins held"),
            ('$1="#", run sp|', "run speed"),
        ):
            with self.subTest(typed):
                self.type(typed)
                self.assertEqual(self.offers()[0], best)

    def test_the_edit_replaces_the_whole_name(self):
        for typed, expected in (
            ('$1="😀", coins h|', "11-18"),
            ("coins h|eld := 1", "2-12"),
            ("wait(@take a|)", "8-14"),
        ):
            self.type(typed)
            self.assertEqual(self.shown("", self.ask("completion")["items"][0]["textEdit"]["range"]), f":4:{expected}")

    def test_items_get_past_the_editors_own_filter(self):
        self.type("coin s h|")
        self.assertEqual(self.ask("completion")["items"][0]["filterText"], "coin s h")

    def test_only_what_can_be_written_there(self):
        self.point(MAIN, "run speed := |2")
        self.assertEqual(self.offers()[0], "run speed")
        self.assertFalse({"distance", "land", "plotscript"} & set(self.offers()))
        self.type("wait(@|")
        self.assertEqual(set(self.offers()), {"coins held", "new game", "show pause", "wave back", "take a leap"})
        self.edit(MOVES, "p|")
        self.assertEqual(self.offers()[0], "plotscript")
        self.assertNotIn("put hero", self.offers())
        self.edit(MOVES, "include, m|")
        self.assertEqual(self.offers(), ["main.hss"])
        for typed in ("# run|", '$1="run|', '$1="run|"', "variable(run|)", "wait(1|", "fight formatio|"):
            self.type(typed)
            self.assertEqual(self.offers(), [], typed)

    def test_locals_survive_broken_text(self):
        for typed in ("if (abs(dist|", "dist|))", "while (1) do (\n dist|", "variable(a,\n dist|", "if dist ==, dist|"):
            self.type(typed)
            self.assertEqual(self.offers()[0], "distance", typed)

    def test_names_survive_errors_that_stop_a_compilation(self):
        for mistake in (
            "include, missing.hss",
            "script, unfinished",
            "script, f(a) (b)",
            "scirpt, f ()",
            "script, f begin\nend",
            "define constant(\n 5,\n 6, six\n)",
            "".join(f"script, s{n} (unknown)\n" for n in range(150)),
        ):
            self.assertNotEqual(self.edit(MOVES, mistake + "\nscript, last, extra (wait(extr|"), [])
            self.assertEqual(self.offers()[0], "extra", mistake)

    def test_every_start_of_a_file_gets_answers(self):
        text = self.text(MOVES)
        for length in range(0, len(text), 2):
            self.edit(MOVES, text[:length] + "|")
            for feature in ("completion", "hover", "signatureHelp", "definition", "documentHighlight"):
                self.ask(feature)
            names = [entry["name"] for entry in self.ask("documentSymbol")]
            self.assertEqual(names, ["take a leap"] if length >= text.index("begin") + 5 else [], text[:length])


class Help(Typing):
    def test_hovers(self):
        for marked, expected in (
            ("take a l|eap", "take a leap(distance, height = 1)\n```\n\nLeaps forward.  \nIt costs a \\*coin\\*."),
            (", jump h|eight)", "constant jump height = 3\n```\n\nIn tiles."),
            ("(coins h|eld", "global 1, coins held"),
            ("tag:door open|", "constant tag:door open = 5\n```\n\nFrom game.toml."),
            ("|set tag", "command set tag("),
        ):
            self.point(MAIN, marked)
            self.assertIn(expected, self.ask("hover")["contents"]["value"])

    def test_the_argument_at_the_cursor(self):
        leap = "take a leap(distance, height = 1)"
        for typed, expected in (
            ("take a leap(|", (leap, 0)),
            ("take a leap(1|, 2)", (leap, 0)),
            ("take a leap(1, |", (leap, 1)),
            ("take a leap(5, mod, 2|)", (leap, 0)),
            ("take a leap(abs(1), (2 + |", (leap, 1)),
            ('take a leap("a, b"|)', (leap, 0)),
            ("take a leap(\n1\n2|)", (leap, 1)),
            ("take a leap(1, land(|", ("land(steps)", 0)),
            ("trace value(1, 2, |", ("trace value(values...)", 0)),
            ("for (steps, 1, |", ("for(counter, first, last, step = 1)", 2)),
            ("take a leap(1)|", None),
            ("if (1) then (|)", None),
        ):
            self.type(typed)
            self.assertEqual(self.call(), expected, typed)

    def test_an_editor_that_offers_nothing_gets_plain_forms(self):
        plain = Client(SCURRY, {})
        self.addCleanup(plain.close)
        at = position_after(self.text(MOVES).partition("leap,")[0])
        self.assertEqual(plain.ask("hover", self.uri(MOVES), at)["contents"]["kind"], "plaintext")
        self.assertEqual(plain.ask("documentSymbol", self.uri(MOVES), at)[0]["location"]["uri"], self.uri(MOVES))


class Navigation(Typing):
    def test_definitions(self):
        for name, marked, expected in (
            (LEAPS, "Take|ALeap", "moves.hss:2:8-19"),
            (MAIN, "@take| a leap", "moves.hss:2:8-19"),
            (MAIN, "mov|es.hss", "moves.hss:0:0-0"),
            (MAIN, "box:gr|eeting", "talk.txt:0:0-11"),
            (MAIN, "wa|it", None),
            (MOVES, ":= st|eps", "moves.hss:4:19-24"),
            (MOVES, "st|eps :=", "moves.hss:3:22-27"),
            (MOVES, "run sp|eed :=", "moves.hss:3:11-20"),
        ):
            self.point(name, marked)
            self.assertEqual(self.definition(), expected, marked)

    def test_references_reach_tests_and_other_files(self):
        self.point(MOVES, "take a |leap")
        self.assertEqual(self.references(False), ["leaps.hss:1:2-11", "main.hss:10:12-23", "main.hss:13:20-31"])
        self.point(MAIN, "wave |back")
        self.assertEqual(self.references(), ["main.hss:17:12-21", "talk.txt:2:0-14"])

    def test_an_open_bracket_leaves_scopes_as_they_were(self):
        self.edit(MOVES, self.text(MOVES).replace(":= steps", ":= abs(steps,").replace("steps :=", "st|eps :="))
        self.assertEqual(self.references(), ["moves.hss:3:22-27", "moves.hss:7:2-7"])

    def test_outline(self):
        self.type("wait(")
        (leap,) = self.ask("documentSymbol")
        self.assertEqual((leap["range"]["start"]["line"], leap["range"]["end"]["line"]), (2, 11))
        names = [child["name"] for child in leap["children"]]
        self.assertEqual(names, ["distance", "height", "run speed", "steps", "land"])


class Renaming(Typing):
    def renamed(self, name):
        changes = self.ask("rename", newName=name)["changes"]
        return sorted(self.shown(uri, edit["range"]) for uri in changes for edit in changes[uri])

    def test_a_local_is_its_own_scripts(self):
        self.type("wait(Run|Speed + ")
        self.assertEqual(self.renamed("pace"), ["moves.hss:3:11-20", "moves.hss:4:7-15", "moves.hss:6:4-13"])
        self.point(MAIN, "run sp|eed")
        self.assertEqual(len(self.renamed("steps")), 3)

    def test_only_the_spelling(self):
        self.point(MAIN, "show pa|use")
        self.assertEqual(self.renamed("ShowPause"), ["main.hss:16:12-22"])

    def test_refusals(self):
        for name, marked, new, reason in (
            (MAIN, "wa|it", "x", "built in"),
            (MAIN, "be|gin", "x", "no name here"),
            (MAIN, "box:gr|eeting", "x", "talk.txt:1"),
            (MAIN, "coins h|eld", "Jump  Height", "already declared at main.hss:4"),
            (MAIN, "coins h|eld", "steps", "already declared at moves.hss:4"),
            (MAIN, "coins h|eld", "test leaping", "already declared at leaps.hss:1"),
            (MAIN, "coins h|eld", "put hero", "built-in"),
            (MAIN, "coins h|eld", "end", "built-in"),
            (MAIN, "coins h|eld", "tag:door open", "built-in"),
            (MAIN, "coins h|eld", "gold:", "join the operator"),
            *((MAIN, "coins h|eld", bad, "not a name") for bad in ("", "1up", "a, b", "a # b", "a\nb", "@a", "a + b")),
            (MOVES, "dist|ance", "land", "already declared"),
            (MOVES, "land, st|eps", "run speed", "already declared"),
            (MAIN, "show pa|use", "pause", "game.toml:5"),
            (MAIN, "wave b|ack", "wave", "talk.txt:3"),
            (MAIN, "new ga|me", "intro", "starts with `new game`"),
        ):
            self.point(name, marked)
            with self.subTest((marked, new)), self.assertRaisesRegex(Refused, reason):
                self.renamed(new)

    def test_a_script_that_a_map_names(self):
        properties = '<properties><property name="autorun" value="Take a Leap"/></properties>'
        size = 'width="1" height="1" tilewidth="20" tileheight="20"'
        self.save("maps/cave.tmx", f'<map orientation="orthogonal" {size}>{properties}</map>')
        self.point(MOVES, "take a |leap")
        with self.assertRaisesRegex(Refused, "cave.tmx:1"):
            self.renamed("hop")
        self.save("maps/cave.tmx", self.text("maps/cave.tmx").replace("Take a Leap", "hop"))
        self.assertEqual(len(self.renamed("hop")), 4)

    def test_a_use_that_an_error_hides(self):
        self.type('dist|ance := 1, trace("oops, distance)')
        with self.assertRaisesRegex(Refused, "moves.hss:5"):
            self.renamed("far")
        self.edit(MAIN, self.text(MAIN).replace("moves.hss", "mov").replace("1, coins held", "1, coins |held"))
        with self.assertRaisesRegex(Refused, "missing include"):
            self.renamed("gold")


unittest.main()
