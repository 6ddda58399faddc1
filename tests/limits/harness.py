"""Runs the real command, which is the first argument, on generated games in a scratch folder."""

import os
import resource
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCURRY = Path(sys.argv.pop(1)).resolve()
SANITIZED = b"__asan_init" in SCURRY.read_bytes()
MIB = 1 << 20


@dataclass
class Padded:
    """A file that goes on in zeros, which take no room on the disk."""

    start: bytes
    size: int


@dataclass
class Outcome:
    status: int
    output: str  # Both streams.
    seconds: float  # Of processor time.
    mebibytes: int


def main(body, rest=""):
    return f"plotscript, main, begin\nvariable(i, a, b)\n{body}\nend\n{rest}"


def script_game(body, rest=""):
    return {"g/scripts/main.hss": main(body, rest)}


def png(width, height, indexed=True):
    """A blank picture, at a bit a pixel. One that is not indexed takes four bytes a pixel once it is decoded."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 3 if indexed else 0, 0, 0, 0))
        + (chunk(b"PLTE", bytes(3)) if indexed else b"")
        + chunk(b"IDAT", zlib.compress(bytes((1 + (width + 7) // 8) * height), 1))
        + chunk(b"IEND", b"")
    )


def tmx(inside="", width=1, height=1, cell=20):
    return f'<map width="{width}" height="{height}" tilewidth="{cell}" tileheight="{cell}">{inside}</map>'


class Scratch(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name).resolve()

    def write(self, files):
        for name, data in files.items():
            path = self.home / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(data, Padded):
                path.write_bytes(data.start)
                os.truncate(path, data.size)
            else:
                path.write_bytes(data.encode() if isinstance(data, str) else data)

    def start(self, *arguments, memory=1024 * MIB, file_size=None, program=SCURRY, **options):
        def set_limits():
            if memory and not SANITIZED:
                resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
            if file_size is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))

        return subprocess.Popen(
            [program, *arguments],
            cwd=self.home,
            env=os.environ | {"XDG_DATA_HOME": str(self.home / "data")},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            preexec_fn=set_limits,
            **options,
        )

    def scurry(self, *arguments, **options):
        with self.start(*arguments, **options) as process:
            output = process.stdout.read().decode(errors="surrogateescape")
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        return Outcome(process.returncode, output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10)

    def play(self, *arguments, game="g", **options):
        """With no limit on a tick unless one is given, since the machine may be busy."""
        patience = [] if "--time-limit" in arguments else ["--time-limit", "0"]
        return self.scurry("run", game, "--headless", *patience, *arguments, **options)

    def assert_works(self, outcome, words=""):
        self.assertEqual(outcome.status, 0, outcome.output[:2000])
        self.assertIn(words, outcome.output)

    def assert_refused(self, outcome, words):
        self.assertEqual(outcome.status, 1, outcome.output[:2000])
        self.assertIn(words, outcome.output[:20_000])
