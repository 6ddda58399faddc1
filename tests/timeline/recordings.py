"""--record, --replay and recordings as tests, through the built program."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCURRY = str(Path(sys.argv.pop(1)).resolve())

# It prints all that it learns of the outside.
CURIOUS = """
plotscript, main, begin
  variable(n)
  trace value(random(0, 99999), seed random, random(0, 99999), system second, import globals(1, 7))
  enable input text
  for (n, 1, 80) do (
    get input text(0)
    trace value(microseconds, key is pressed(key:left), keypress(key:space), mouse pixel x, mouse button(0))
    trace value(joystick axis(0, 1000, 2), string length(0))
    if (n == 50) then (write global(7, import globals(1, 7) + 1), export globals(1, 7, 7))
    wait(1)
  )
end
"""
INPUT = '3 left\n5 tap space\n8 mouse 30 40\n9 mouse:left\n12 type "é#\\""\n20 pad 2 -700\n40\n'
COUNTER = "plotscript, main, begin\nvariable(n)\nwhile (true) do (n += 1, {}, wait(1))\nend\n"


class Recordings(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="scurry's test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {**os.environ, "XDG_DATA_HOME": str(self.folder / "data")}

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def scurry(self, arguments, status=0):
        result = subprocess.run([SCURRY, *shlex.split(arguments)], cwd=self.folder, env=self.environment,
                                capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def play(self, options, status=0):
        return self.scurry("run a.hss --headless " + options, status)

    def test_a_replay_repeats_the_devices_the_clock_and_the_saves(self):
        self.write("a.hss", CURIOUS)
        self.write("keys", INPUT)
        self.play("--saves saves")
        recorded = self.play("--saves saves --input keys --record a.rec --seed 5").stdout
        for part in ("7) = 1", "space) = 1", "x = 30", "(0) = 1", "= -700", "length(0) = 3"):
            self.assertIn(part, recorded)
        text = self.read("a.rec")
        self.assertTrue(text.startswith("scurry-recording 1\nseed 5\n"))
        self.assertLessEqual(set(INPUT.splitlines()), set(text.splitlines()))

        save = self.read("saves/1.save")
        for options in ("--interpret --saves saves", "--compile-all"):
            self.assertEqual(self.play("--replay a.rec " + options).stdout, recorded)
        self.assertEqual(self.read("saves/1.save"), save)
        self.assertFalse((self.folder / "data").exists())

        self.play("--replay a.rec --record again.rec")
        self.assertEqual(self.read("again.rec"), text)

        windows = text.replace("\n", "\r\n")
        for variant in (windows.encode("utf-8-sig"), windows.encode("utf-16"), text.encode("latin-1"),
                        text.rstrip().replace("tap space", "TAP\t\u00a0Space\u00a0# by hand").encode()):
            self.write("my recording.REC", variant)
            self.assertEqual(self.play("--replay 'my recording.REC'").stdout, recorded)

    def test_a_save_that_failed_fails_in_the_replay(self):
        self.write("a.hss", "plotscript, main, begin\nsave in slot(1)\ntrace value(save slot used(1))\nend\n")
        self.write("saves", "a file where the folder should be")
        recorded = self.play("--saves saves --record a.rec", 1)
        replayed = self.play("--replay a.rec", 1)
        self.assertEqual(replayed.stdout, recorded.stdout)
        self.assertIn("cannot write slot 1", replayed.stderr)
        self.assertNotIn("diverges", replayed.stderr)

    def test_divergence_names_the_exact_tick(self):
        self.write("a.hss", COUNTER.format("write global(1, n)"))
        self.play("--ticks 100 --record a.rec")
        self.write("a.hss", "# A comment.\n\n" + COUNTER.format("\nwrite global(1, n)"))
        self.play("--replay a.rec")
        for tick in (0, 31, 32, 99):
            self.write("a.hss", COUNTER.format(f"write global(1, n + (n == {tick + 1}))"))
            self.assertRegex(self.play("--replay a.rec", 1).stderr, rf"^a.rec:\d+: error: .* diverges at tick {tick}:")
        self.play("--input a.rec --ticks 100")

    def test_bad_files_are_refused_with_their_place(self):
        self.write("a.hss", COUNTER.format("trace value(n)"))
        header = "scurry-recording 1\n"
        for text, message in {
            "": "is not a recording",
            "5 left\n": "played with --input",
            "scurry-recording 2\nwhatever\n": "1:18: error: this was recorded by a newer Scurry",
            header + "seed -1\n": "2:6: error",
            header + "1\nseed 1\n": "3:1: error: the seed",
            header + "5 mouse 1\n": "expected a y",
            header + "5 mouse 1 2 3\n": "2:13: error: expected the end of the line",
            header + "5 pad 5\n": "a player from 1 to 4",
            header + "5 pad 1 1001\n": "axis",
            header + '5 type "abc\n': "no closing quote",
            header + '5 type "\\q"\n': "backslash",
            header + '5 type "→"\n': "Latin-1",
            header + "5 clock week=1\n": "one of year",
            header + "5 clock seed=1*0\n": "a reading such as",
            header + "5 slot 1001 empty\n": "a slot",
            header + "5 check 5 AAAA\n": "checksum",
            header + "5 check 4 AAAA\n6 check 5 AA\n": "has a checksum already",
            header + "5 stop\n6 left\n": "3:1: error: nothing can come after",
            header + "99999999999999999999 left\n": "number of a tick",
        }.items():
            with self.subTest(text):
                self.write("a.rec", text)
                result = self.play("--replay a.rec", 1)
                self.assertIn(message, result.stderr)
                self.assertEqual(result.stdout, "")
        self.assertIn("cannot read", self.play("--replay missing.rec", 1).stderr)
        self.assertIn("cannot write", self.play("--record missing/a.rec", 1).stderr)
        self.assertIn("would overwrite", self.play("--record a.hss", 1).stderr)
        self.play("--replay a.rec --input a.rec", 2)
        self.play("--replay a.rec --seed 1", 2)

    def test_a_recording_survives_being_killed(self):
        self.write("a.hss", COUNTER.format('if (key is pressed(key:k)) then (while (true) do (trace("stuck")))'))
        self.write("keys", "70 k\n")
        command = [SCURRY, "run", "a.hss", "--headless", "--input", "keys", "--record", "a.rec"]
        with subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            process.kill()
        text = self.read("a.rec")
        self.assertRegex(text, r"\n63 check 32 \S{64}\n70 k\n$")
        self.assertIn("time limit", self.play("--replay a.rec --time-limit 0.05", 1).stderr)

        self.write("a.rec", text[:-len("0\n70 k\n")])
        result = self.play("--replay a.rec --watch 0")
        self.assertIn("cut short", result.stderr)
        self.assertEqual(len(result.stdout.splitlines()), 32)

    def test_an_error_gives_the_command_that_replays_it(self):
        self.write("a.hss", "plotscript, main, begin\nend\nplotscript, other one, begin\nwait for key\n"
                            "put hero(1000 + microseconds, 0, 0)\nend\n")
        self.write("keys", "30 space\n")
        first = self.play("--input keys --script 'other one'", 1).stderr
        again = self.scurry(re.search(r"led here: .*?scurry'? (run .*)", first)[1], 1).stderr
        self.assertIn("a.hss:5:1: error", again)
        self.assertEqual(again, re.sub(r".*led here.*\n", "", first))
        self.assertNotIn("replay", self.play("--input keys --script 'other one' --release", 1).stderr)

    def test_a_replay_follows_the_launcher_into_its_games(self):
        self.write("keys", "10 enter\n12\n60 esc\n62\n160 enter\n162\n")
        run = "run launcher --headless --watch 'games played' --screenshot "
        recorded = self.scurry(run + "a.png --input keys --ticks 220 --record a.rec --seed 9").stdout
        self.assertEqual(self.scurry(run + "b.png --replay a.rec").stdout, recorded)
        self.assertTrue(recorded.endswith("219\t1\n"))
        self.assertEqual((self.folder / "a.png").read_bytes(), (self.folder / "b.png").read_bytes())

    def test_recordings_are_tests(self):
        self.write("game/scripts/main.hss", COUNTER.format("write global(1, key is pressed(key:left))"))
        self.write("game/tests/walk.rec", "scurry-recording 1\n# Walks.\n40 left # a little\n70 stop\n")
        self.assertIn("renewed the checksums", self.scurry("test game --update").stdout)
        self.assertRegex(self.read("game/tests/walk.rec"),
                         r"# Walks.\n31 check 0 \S+\n40 left # a little\n63 check 32 \S+\n69 check 64 \S+\n70 stop\n$")
        self.assertEqual(self.scurry("test game walk").stdout, "ok   walk.rec\n1 passed, 0 failed\n")

        self.write("game/scripts/main.hss", COUNTER.format("write global(1, 2 * key is pressed(key:left))"))
        self.assertIn("diverges at tick 40", self.scurry("test game", 1).stderr)
        self.assertIn("renewed the checksums", self.scurry("test game --update").stdout)
        self.scurry("test game --compile-all")

        renewed = self.read("game/tests/walk.rec")
        for fault, message in {"if (n == 9) then (game over)": "ended after 9", "put hero(99, 0, 0)": "put hero"}.items():
            self.write("game/scripts/main.hss", COUNTER.format(fault))
            self.assertIn(message, self.scurry("test game --update", 1).stderr)
            self.assertEqual(self.read("game/tests/walk.rec"), renewed)

    def test_the_example_in_the_manual_plays(self):
        manual = (Path(__file__).parents[2] / "docs/recordings.md").read_text(encoding="utf-8")
        self.write("a.rec", re.search(r"```\n(scurry-recording.*?)```", manual, re.DOTALL)[1])
        self.write("a.hss", COUNTER.format("n += 1"))
        self.assertEqual(self.play("--input a.rec --ticks 40 --watch 'mouse pixel x'").stdout.split()[-1], "160")


unittest.main()
