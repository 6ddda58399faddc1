"""A game's files, saved as different editors and people save them, play the same."""

import unittest

from harness import Scratch, main, png, tmx

GAME = {
    "g/game.toml": 'title = "Café"\nresolution = [160, 100]\n',
    "g/npcs.toml": '[frog]\nsprite = "café"\n',
    "g/sprites/café.toml": "frame_size = [20, 20]\n",
    "g/slices/hud.toml": 'type = "text"\ntext = "It\'s a café"\n',
    "g/dialogue/a.txt": "== hello\n@speaker Zoé\nIt's open.\n* Go in -> bye\n  @set asked\n== bye\nBye\n",
    "g/maps/a.tmx": tmx('\n<properties><property name="name" value="It\'s Zoé"/></properties>\n', 8, 8),
    "g/scripts/main.hss": main(
        "load slice collection(collection:hud), create npc(npc:frog, 1, 1), show text box(box:hello)\n"
        'get map name(1, current map), trace(1), wait(30), trace("café"), trace value(check tag(tag:asked))'
    ),
    "keys.txt": "10 enter\n11\n",
}


class Forms(Scratch):
    def result(self, save, only=""):
        self.write({name: save(text) if only in name else text for name, text in GAME.items()})
        self.write({"g/sprites/café.png": png(40, 20)})
        outcome = self.play("--input", "keys.txt", "--ticks", "9", "--screenshot", "a.png")
        self.assert_works(outcome)
        later = self.play("--input", "keys.txt", "--ticks", "40")
        return later.output, (self.home / "a.png").read_bytes()

    def assert_same(self, save, only=""):
        expected = self.result(str)
        self.assertEqual(expected[0], "It's Zoé\ncafé\ncheck tag(tag:asked) = 1\n")
        self.assertEqual(self.result(save, only), expected)

    def test_encodings(self):
        for encoding in ["utf-8-sig", "utf-16", "cp1252"]:
            with self.subTest(encoding):
                self.assert_same(lambda text: text.encode(encoding))

    def test_line_ends(self):
        for end in ["\r\n", "\r", " \t\n"]:
            with self.subTest(end):
                self.assert_same(lambda text: text.replace("\n", end))

    def test_curly_apostrophes(self):
        self.assert_same(lambda text: text.replace("'", "’"))

    def test_no_break_spaces(self):
        self.assert_same(lambda text: text.replace(" ", "\u00a0").replace("s\u00a0open", "s open"), ".txt")
        self.write({"g/game.toml": "title =\u00a0'a'"})
        self.assert_refused(self.play(), "\\u00A0")

    def test_an_empty_map(self):
        self.write({"g/maps/a.tmx": ""})
        self.assert_refused(self.play(), "a.tmx: error: this file is empty")


unittest.main()
