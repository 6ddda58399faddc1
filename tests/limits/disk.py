"""Writing files while the process is killed, the disk is full, or the folder is read-only."""

import json
import os
import random
import shutil
import signal
import sys
import time
import unittest
import zlib

from harness import ROOT, SCURRY, Scratch, script_game

sys.path.append(str(ROOT / "tests/importing"))
import rpg

NOBODY = 65534

# Each run goes on from the last one's save, so the engine itself has to find every one of them whole.
COUNTING = script_game(
    "load from slot(1), create array(20000), keep saving",
    "global variable(1, count)\nscript, keep saving (while (true) do (count += 1, save in slot(1), wait))",
) | {"g/game.toml": '[triggers]\nload_game = "keep saving"'}


class Killing(Scratch):
    def saved_count(self):
        header, body = (self.home / "saves/1.save").read_bytes().split(b"\n", 1)
        self.assertEqual(int(header.split()[-1], 16), zlib.crc32(body))
        return dict(json.loads(body.split(b"\n")[0])["globals"])[1]

    def kill_while_saving(self, process, dice, count):
        """Stops it at random moments until one falls in a save after its first, between creating and renaming."""
        while True:
            time.sleep(dice.uniform(0, 0.002))
            os.kill(process.pid, signal.SIGSTOP)
            self.assertTrue(os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1]), "it ended by itself")
            files = os.listdir(self.home / "saves")
            if "1.save" in files and len(files) > 1 and self.saved_count() > count:
                return process.kill()
            os.kill(process.pid, signal.SIGCONT)

    def test_200_kills(self):
        self.write(COUNTING)
        (self.home / "saves").mkdir()
        dice = random.Random(1)
        count = 0
        for _ in range(200):
            with self.start("run", "g", "--headless", "--saves", "saves") as process:
                try:
                    self.kill_while_saving(process, dice, count)
                finally:
                    process.kill()
                self.assertEqual(process.stdout.read(), b"")
            self.assertGreater(self.saved_count(), count)
            count = self.saved_count()
            self.assertEqual(sorted(os.listdir(self.home / "saves")), [".scurry-draft", "1.save"])
        self.assert_works(self.play("--saves", "saves", "--ticks", "3"))
        self.assertEqual(os.listdir(self.home / "saves"), ["1.save"])


class Refusals(Scratch):
    WRITERS = {
        "1.save": ["run", "g", "--headless", "--saves", "out"],
        "a.png": ["run", "g", "--headless", "--ticks", "0", "--screenshot", "out/a.png"],
        "a.zip": ["export", "g", "--output", "out/a.zip"],
        "out/new": ["import", "g.rpg", "out/new"],
    }

    def setUp(self):
        super().setUp()
        self.write(script_game("save in slot(1)") | {"g.rpg": rpg.pack(rpg.new_game({}))})
        self.before = {name: "the old one" for name in ["1.save", "a.zip"]}
        self.write({f"out/{name}": text for name, text in self.before.items()})

    def try_each(self, reason, **options):
        for name, arguments in self.WRITERS.items():
            with self.subTest(name):
                outcome = self.scurry(*arguments, **options)
                self.assert_refused(outcome, reason)
                self.assertIn(name, outcome.output)
                (self.home / "out/a.png").unlink(missing_ok=True)
                self.assertEqual({file.name: file.read_text() for file in (self.home / "out").iterdir()}, self.before)

    def test_no_room(self):
        self.try_each("File too large", file_size=100)

    def test_a_full_device(self):
        self.assert_refused(self.play("--ticks", "0", "--screenshot", "/dev/full"), "No space left on device")

    def test_a_read_only_folder(self):
        # Nothing is read-only to root, and another user may not be able to reach the build folder.
        program = shutil.copy(SCURRY, self.home)
        for path in [self.home, *self.home.rglob("*")]:
            path.chmod(0o555)
        self.try_each("Permission denied", program=program, user=NOBODY if os.geteuid() == 0 else None)


unittest.main()
