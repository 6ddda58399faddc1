"""A copy of the test game, open in a server. In a text given to `edit`, "|" is the cursor."""

import shutil
import signal
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote

from client import Client, position_after

SCURRY = sys.argv.pop(1)
MAIN, MOVES, LEAPS = "scripts/main.hss", "scripts/moves.hss", "tests/leaps.hss"


class Session(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        signal.signal(signal.SIGALRM, lambda *_: self.fail(f"the server fell silent after {self.client.diagnostics}"))
        signal.alarm(120)
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.game = Path(scratch.name, "games/mon café #1")
        shutil.copytree(Path(__file__).with_name("game"), self.game)
        self.client = Client(SCURRY)
        self.addCleanup(self.client.close)
        self.buffers = {}

    def tearDown(self):
        self.assertEqual(self.client.log, [])

    def uri(self, name):
        return (self.game / name).resolve().as_uri()

    def text(self, name):
        return self.buffers[name] if name in self.buffers else (self.game / name).read_text("utf-8")

    def save(self, name, text):
        (self.game / name).parent.mkdir(parents=True, exist_ok=True)
        (self.game / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def edit(self, name, text=None):
        """Opens the file if need be, and gives its diagnostics."""
        before, _, after = (self.text(name) if text is None else text).partition("|")
        self.cursor = self.uri(name), position_after(before)
        if name in self.buffers:
            self.client.change(self.uri(name), {"text": before + after})
        else:
            self.client.open(self.uri(name), before + after)
        self.buffers[name] = before + after
        self.client.await_diagnostics(self.uri(name))
        return self.problems(name)

    def point(self, name, marked):
        """Puts the cursor in the first place that has this text."""
        self.assertIn(marked.replace("|", ""), self.text(name))
        self.edit(name, self.text(name).replace(marked.replace("|", ""), marked, 1))

    def ask(self, feature, **more):
        return self.client.ask(feature, *self.cursor, **more)

    def problems(self, name):
        return [one["message"].partition("\n")[0] for one in self.client.diagnostics.get(self.uri(name), [])]

    def await_problems(self, name, expected):
        while self.problems(name) != expected:
            self.client.receive()

    def shown(self, uri, where):
        """As "main.hss:3:4-9", with lines and characters from 0."""
        start, end = where["start"], where["end"]
        return f"{unquote(uri).rpartition('/')[2]}:{start['line']}:{start['character']}-{end['character']}"

    def definition(self):
        found = self.ask("definition")
        return found and self.shown(found["uri"], found["range"])

    def references(self, declaration=True):
        found = self.ask("references", context={"includeDeclaration": declaration})
        return sorted(self.shown(one["uri"], one["range"]) for one in found)
