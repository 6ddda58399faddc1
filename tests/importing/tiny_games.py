"""Imports games that are built for the purpose. Usage: tiny_games.py SCURRY"""

import os
import random
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from rpg import Lumps, new_game, old_game, pack, record

SCURRY = Path(sys.argv.pop(1)).resolve()
OPENING = b'plotscript, opening, begin\n  trace($0="opened")\nend\n'


def embedded(files: Lumps) -> Lumps:
    return {"source.lumped": pack(files)}


class Importing(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def write(self, files: Lumps, folder: str = ".") -> None:
        for name, data in files.items():
            path = self.home / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def scurry(self, *arguments: str, status: int | None = 0) -> subprocess.CompletedProcess[str]:
        environment = os.environ | {"XDG_DATA_HOME": str(self.home / "data")}
        result = subprocess.run(
            [SCURRY, *arguments], cwd=self.home, env=environment, capture_output=True, errors="replace", check=False
        )
        self.assertIn(result.returncode, (0, 1) if status is None else (status,), result.stderr)
        return result

    def convert(self, lumps: Lumps, *options: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        self.write({"game.rpg": pack(lumps)})
        return self.scurry("import", "game.rpg", "out", *options, status=status)

    def play(self, statements: str) -> None:
        """Runs them as a test of the imported game."""
        settings = self.home / "out/game.toml"
        settings.write_bytes(settings.read_bytes().replace(b'script_errors = "log"', b""))
        self.write({"out/tests/a.hss": f"plotscript, test it, begin\n{statements}\nend\n".encode()})
        self.scurry("test", "out")

    def entries(self) -> list[str]:
        return sorted(path.name for path in self.home.iterdir())

    def test_old_maps_and_pictures(self) -> None:
        self.convert(old_game())
        self.play("""
            assert(hero x(me) == 2 && hero y(me) == 2 && last layer id == 0 && current text box == -1)
            assert(read map block(1, 0) == 7 && read map block(2, 0) == 161 && animation start tile(161) == 21)
            assert(read pass block(1, 2) == 15 && read pass block(5, 5) == 66)
            assert(read npc(1, npcstat:move speed) == 10 && npc x(1) == 3 && npc direction(1) == left)
            assert(read preference bit(1) == 0 && read preference bit(39))
            wait(2)
            assert(current display tile(161) == 22)
            assert(screen pixel(0, 0) == 0xff0000 && screen pixel(1, 0) == 0x00ff00)
            put slice(load walkabout sprite(0), 100, 100)
            wait
            assert(screen pixel(100, 100) == 0x0000ff && screen pixel(100, 101) == 0xff0000)""")

    def test_doors_take_their_first_open_link(self) -> None:
        self.convert(old_game())
        self.play("""
            walk hero(me, down, 1)
            wait(40)
            assert(current map == 1 && hero x(me) == 7 && hero y(me) == 5)
            teleport to map(0, 2, 2)
            wait
            set tag(9, on)
            use door(0)
            wait(40)
            assert(current map == 1 && hero x(me) == 9)""")

    def test_text_boxes_chain_and_change_the_party(self) -> None:
        self.convert(old_game())
        self.play("""
            use npc(1)
            wait(2)
            assert(current text box == 1 && check tag(4) && check tag(8) == off)
            advance text box
            wait(2)
            assert(current text box == 2 && find hero(1) == 1 && check tag(8))""")

    def test_missing_source_and_features_are_reported(self) -> None:
        result = self.convert(old_game())
        self.assertIn("--scripts FILE", result.stderr)
        self.assertIn("songs in BAM format (1)", result.stdout)
        self.assertIn("items (1)", result.stdout)

    def test_scripts_from_a_file_get_their_constants(self) -> None:
        main = b"include, plotscr.hsd\r\ninclude, OLD.HSI\r\ninclude, lib\\More.hss # shared\r\n"
        more = b"plotscript, opening, begin\n show value(item:sword), trace value(tag:met her, map:home 2), get item(0)\nend"
        self.write({"my game.hss": main, "lib/more.hss": more}, "source")
        self.assertRegex(self.convert(old_game(), "--scripts", "source/my game.hss").stdout, r"give 0:\s+get item\n")
        (self.home / "source/lib/more.hss").unlink()
        result = self.scurry("run", "out", "--headless")
        self.assertEqual(result.stdout, "tag:met her = 4, map:home 2 = 1\n")

    def test_literals_that_embedding_spoilt_are_mended(self) -> None:
        # The ellipsis, U+2026, is embedded as an ampersand.
        source = b'plotscript, opening, begin\n trace($0="wait&"), trace($0="a&b"), trace($0="a?b")\nend\n'
        table = b"".join(struct.pack("<I", len(s)) + s + bytes(-len(s) % 4) for s in (b"wait?", b"a&b", b"a?b"))
        script = struct.pack("<4HI", 12, 0, 0, 3, 12) + table
        self.convert(new_game(embedded({"main.hss": source}) | {"1.hsz": script}))
        self.assertEqual(self.scurry("run", "out", "--headless").stdout, "wait?\na&b\na?b\n")

    def test_an_old_game_gets_the_newer_ui_colours(self) -> None:
        self.convert(old_game())
        self.play("assert(get ui color(ui:special item) == 6 && get ui color(ui:items:special) == 6)")

    def test_a_tile_animation_that_never_shows_its_start(self) -> None:
        self.convert(old_game() | {"OLD.TAP": record(80, {0: 20, 2: 3, 3: 5, 11: 2, 12: 9})})
        self.play("""
            assert(animation start tile(161) == 21 && current display tile(161) == 23)
            assert(get tile animation offset(0) == 2)
        """)

    def test_newer_lumps(self) -> None:
        self.convert(new_game(embedded({"main.hss": OPENING})))
        self.play("""
            assert(get screen width == 400 && read preference bit(10) && read preference bit(39) == 0)
            assert(last layer id == 1 && read map block(3, 3, 1) == 208 && animation start tile(208) == 50)
            assert(read zone(3, 5, 2) && read zone(3, 6, 2) == 0 && zone number of tiles(3) == 4)
            assert(get zone extra(3, 1) == 7 && extra length(get zone(3)) == 4)
            assert(read npc(-1, npcstat:script argument) == 11 && read npc(-2, npcstat:script argument) == 22)
            assert(slice height(get hero sprite(me)) == 30)
            variable(label)
            label := lookup slice(sli:label, load slice collection(4))
            assert(extra length(label) == 1 && get slice extra(label, 0) == 9)
            assert(get sprite set number(next sibling(label)) == 5 && slice width(next sibling(label)) == 5)
            assert(get sprite type(next sibling(label)) == spritetype:medium enemy)
            play sound(2)
            assert(sound is playing(2))
            show text box(2)
            wait
            assert(screen pixel(44 + 100, 4 + 120) == 0x445566 && screen pixel(44 + 99, 4 + 120) <> 0x445566)
            assert(get menu item subtype(first menu item(open menu(1))) == 7)
            get menu item caption(first menu item(open menu(0)), 1)
            assert(string equal(1, $2="Quit"))""")

    def test_a_game_is_played_without_a_trace(self) -> None:
        self.write({"game.rpg": pack(new_game({"source.txt": OPENING}))})
        self.write(new_game(embedded({"a.hss": OPENING})), "game.rpgdir")
        for game in ("game.rpg", "game.rpgdir/"):
            self.assertEqual(self.scurry("run", game, "--headless").stdout, "opened\n")
        self.assertEqual(self.entries(), ["game.rpg", "game.rpgdir"])

    def test_errors_are_logged_once(self) -> None:
        faulty = b'plotscript, opening, begin\n variable(i)\n for(i, 1, 3) do(free slice(9), wait)\n trace($0="on")\nend'
        self.convert(new_game({"source.txt": faulty}))
        result = self.scurry("run", "out", "--headless")
        self.assertEqual((result.stdout, result.stderr.count("error:")), ("on\n", 1))

    def test_a_capital_that_the_embedding_lost_is_mended(self) -> None:
        self.convert(new_game(embedded({"a.hss": OPENING + b"script, b, begin\nvariable(xve)\n\xffve := 1\nend"})))

    def test_text_and_names_stay_in_their_place(self) -> None:
        texts = (b"../../up", b'"]\n[x]\n<a&b>\'', b"a -> b\n== c\n@stop", b"\x01\x7f\x85\xa0\xff\\", b"7", b"walls")
        texts += (b"it's", b"\xe9t\xe9")
        for text in texts:
            with self.subTest(text):
                self.setUp()
                source = {"../../a.hss": b"include, /b/../..\n" + OPENING, "/b/../..": b""}
                self.write({"game.rpg": pack(new_game(embedded(source), text) | {"../song1.ogg": b"?"})})
                self.assertEqual(self.scurry("import", "game.rpg", "out").stderr, "")
                for path in self.home.glob("out/maps/*"):
                    ElementTree.parse(path)
                codes = "".join(f"\\x{byte:02x}" for byte in text)
                self.play(f"""
                    get slice text(1, first child(load slice collection(4)))
                    assert(string equal(1, $2="{codes}"))
                    show text box(1)
                    wait
                    advance text box
                    assert(check tag(5) && current text box == -1)""")
                self.assertEqual(self.entries(), ["game.rpg", "out"])

    def test_nothing_is_overwritten(self) -> None:
        (self.home / "out").mkdir()
        self.assertIn("already exists", self.convert(old_game(), status=1).stderr)
        self.assertEqual(list((self.home / "out").iterdir()), [])
        self.write(old_game(), "game.rpgdir")
        self.assertIn("inside the game", self.scurry("import", "game.rpgdir", "game.rpgdir/out", status=1).stderr)

    def test_damage_is_named_and_leaves_nothing(self) -> None:
        lumps = new_game(embedded({"a.hss": OPENING}))
        cases = [(pack(lumps)[:-5], "'sfx2.wav'"), (b"\x89PNG\r\n\x1a\n\0", "not in the OHRRPGCE's format")]
        cases.append((pack({name: data for name, data in lumps.items() if name != "ohrrpgce.t01"}), "'ohrrpgce.t01'"))
        for name in ("ohrrpgce.gen", "ohrrpgce.til", "ohrrpgce.p00", "ohrrpgce.z00", "ohrrpgce.hsp", "heroes.reld"):
            cases.append((pack(lumps | {name: lumps[name][: len(lumps[name]) // 3]}), f"'{name}'"))
        for data, message in cases:
            with self.subTest(message):
                self.write({"game.rpg": data})
                self.assertIn(message, self.scurry("import", "game.rpg", "out", status=1).stderr)
                self.assertEqual(self.entries(), ["game.rpg"])

    def test_scrambled_lumps_never_crash(self) -> None:
        dice = random.Random(1)
        lumps = new_game(embedded({"a.hss": OPENING}))
        for name, data in lumps.items():
            with self.subTest(name):
                scrambled = bytes(dice.randrange(256) if dice.random() < 0.1 else byte for byte in data)
                self.write({"game.rpg": pack(lumps | {name: scrambled})})
                self.scurry("run", "game.rpg", "--headless", "--ticks", "3", status=None)


if __name__ == "__main__":
    unittest.main()
