#!/usr/bin/env python3
"""Runs a fuzz target, with seeds and a dictionary made from the repository's own files.

Further arguments go to libFuzzer. Its corpus is kept between runs, and what it finds is written beside that.
"""

import argparse
import io
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAMES = ROOT / "tests/games"
EVERYTHING = GAMES / "everything"

sys.dont_write_bytecode = True
sys.path.append(str(ROOT / "tests/importing"))
import rpg  # noqa: E402

Seeds = Iterator[bytes]

# The kinds of layer data that no map of a test game has.
PLAIN_MAP = b"""<map orientation="orthogonal" infinite="1" width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="4" margin="1" spacing="1"><image source="stripes.png"/></tileset>
<layer><data><chunk x="-2" y="0" width="2" height="1"><tile gid="1"/><tile/></chunk></data></layer>
<layer><data encoding="base64"><chunk x="0" y="1" width="1" height="1">AQAAAA==</chunk></data></layer>
<layer><data encoding="base64" compression="zstd"><chunk width="1" height="1">KLUv/SAEIQAAAQAAAA==</chunk></data></layer>
</map>"""


def files(*patterns: str, under: Path = ROOT) -> list[Path]:
    return sorted(path for pattern in patterns for path in under.glob(pattern) if path.is_file())


def in_game(path: Path, contents: bytes | None = None) -> bytes:
    return path.relative_to(GAMES).as_posix().encode() + b"\n" + (contents or path.read_bytes())


def scripts(_scurry: Path) -> Seeds:
    return (path.read_bytes() for path in files("tests/lang/**/*.hss") if path.stat().st_size < 4000)


def tiled(_scurry: Path) -> Seeds:
    yield from (in_game(path) for path in files("*/*/*.t[ms][xj]", "*/*/*.tx", under=GAMES))

    yield in_game(EVERYTHING / "maps/2-plain.tmx", PLAIN_MAP)


def game_files(_scurry: Path) -> Seeds:
    patterns = "*/**/*.toml", "*/dialogue/*", "*/palettes/**/*", "*/sounds/*", "everything/**/*.png"
    yield from (in_game(path) for path in files(*patterns, under=GAMES) if path.stat().st_size < 4000)
    yield in_game(EVERYTHING / "font.png", (ROOT / "assets/font.png").read_bytes())
    for method in zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED:
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w", method) as writer:
            writer.writestr("game/game.toml", 'title = "Zipped"\nresolution = [16, 16]')
            writer.writestr("game/scripts/main.hss", "script, main, ()")
        yield archive.getvalue()


def rpgs(_scurry: Path) -> Seeds:
    source = rpg.pack({"main.hss": b'plotscript, opening, begin\n trace($0="wait&")\nend\n'})
    compiled = rpg.record(12, {0: 12, 3: 3, 4: 12}) + b"\5\0\0\0wait?\0\0\0"
    for lumps in rpg.old_game(), rpg.new_game({"source.lumped": source, "1.hsz": compiled}):
        yield rpg.pack({name: data for name, data in lumps.items() if not name.lower().endswith(".mxs")})


def is_blank(value: object) -> bool:
    return all(map(is_blank, value.values())) if isinstance(value, dict) else not value


def shortened(value: object, dice: random.Random) -> object:
    """Reading a save is most of the work, so in each list all but one record lose the members that are blank."""
    if isinstance(value, dict):
        return {key: shortened(member, dice) for key, member in value.items()}
    if not isinstance(value, list) or not value:
        return value
    whole = dice.choice(value)
    return [shortened({key: member for key, member in item.items() if not is_blank(member)}
                      if isinstance(item, dict) and item is not whole else item, dice) for item in value]


def saves(scurry: Path) -> Seeds:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([scurry, "run", EVERYTHING, "--script", "make saves", "--headless", "--saves", scratch], check=True)
        for path in files("*.save", under=Path(scratch)) * 4:
            lines = [shortened(json.loads(line), dice) for line in path.read_bytes().splitlines()[1:]]
            yield "\n".join(json.dumps(line, separators=(",", ":")) for line in lines).encode()


def recordings(_scurry: Path) -> Seeds:
    yield from (path.read_bytes()[:600].rpartition(b"\n")[0] for path in files("games/*/tests/*.rec", "tests/games/*/tests/*.rec", "tests/*/*.input"))
    globals_only = '{"globals":[[1,2]]}\n'
    save = f"scurry-save 1 globals {zlib.crc32(globals_only.encode()):08x}\n{globals_only}"
    lines = rb"""seed 5
0 mouse 16 10
1 right alt joy2:a mouse:left code:76 # held
2 tap s l
2 already a
3 type "a\"\x0a"
3 wheel -2
4 pad 2 1000 -1000 0 0 5
5 pad 2 off
5 numpad digits
6 interrupt
6 clock milliseconds=351 microseconds=7*2 month=3 seed=9
7 slot 1 holds "%b"
8 slot 1 unreadable "no"
8 slot 2 unwritable "no"
9 slot 1 empty
9 check 0 9xQ2mTa0LbZ-41cRuv8E
10 changed
11 stop
""" % save.replace('"', r"\"").replace("\n", r"\x0a").encode()
    yield from (lines, b"scurry-recording 1\n" + lines)


def messages(_scurry: Path) -> Seeds:
    session = (ROOT / "tests/editor/session.lsp.txt").read_bytes()
    yield session
    yield session.replace(b"untitled:", b"file:///game/").replace(b'"text":"g', b'"text":"include, other.hss\\ng')
    yield b"Content-Type: text\r\nContent-Length: 3\r\n\r\n[]\n" + session

    thread, frame = {"threadId": 1}, {"frameId": 1}
    stops = [{"line": 3, "condition": "a > 0", "hitCondition": "1"}, {"line": 12, "logMessage": "{i} of {score}"}]
    start = [("initialize", {"linesStartAt1": True, "pathFormat": "path"}), ("launch", {"game": "", "stopOnEntry": True}),
             ("setBreakpoints", {"source": {"path": ""}, "breakpoints": stops}),
             ("setExceptionBreakpoints", {"filters": ["errors"]}), ("configurationDone", {})]
    look = [("threads", {}), ("stackTrace", thread | {"startFrame": 0, "levels": 2}), ("scopes", frame),
            *(("variables", {"variablesReference": number, "start": 0, "count": 2}) for number in (1, 2, 3)),
            *(("setVariable", {"variablesReference": number, "name": name, "value": "2 + 3"})
              for number, name in enumerate(("i", "score"), 1)),
            ("exceptionInfo", thread),
            ("evaluate", frame | {"expression": "add(score)", "context": "repl"})]
    for moves in ["continue"], ["next", "stepIn", "stepOut", "stepBack"], ["continue", "reverseContinue", "pause"]:
        requests = [*start, *((move, thread) for move in moves), *look, ("continue", thread), ("disconnect", {})]
        yield "\n".join(json.dumps({"seq": seq, "type": "request", "command": command, "arguments": arguments})
                        for seq, (command, arguments) in enumerate(requests, 1)).encode()


def commands(_scurry: Path) -> Seeds:
    return (random.Random(seed).randbytes(600) for seed in range(20))


# For each target, what makes its seeds, and the sources whose string literals are its dictionary.
TARGETS: dict[str, tuple[Callable[[Path], Seeds], list[str]]] = {
    "scripts": (scripts, ["lang/text/keywords.*", "lang/syntax/*", "lang/compiler/*", "lang/vm/commands/*"]),
    "tiled": (tiled, ["runtime/content/tiled/*", "runtime/content/walkers/*"]),
    "files": (game_files, ["runtime/content/*", *(f"runtime/content/{part}/*" for part in ("graphics", "ui", "walkers"))]),
    "rpg": (rpgs, ["runtime/content/rpg/*"]),
    "saves": (saves, ["runtime/world/**/*.hpp"]),
    "recordings": (recordings, ["runtime/game/recording/*"]),
    "messages": (messages, ["lang/editor/*", "runtime/app/debug/*"]),
    "commands": (commands, ["runtime/builtins/ui/script_text.cpp"]),
}


def dictionary(sources: list[str]) -> str:
    text = "".join(path.read_text() for path in files(*sources))
    return "".join(f'"{word}"\n' for word in sorted(set(re.findall(r'"([ !#-.0-\[\]-z|~]{1,24})"', text))))


def write_all(folder: Path, inputs: list[bytes]) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"seed-{number}" for number in range(len(inputs))]
    for path, contents in zip(paths, inputs):
        path.write_bytes(contents)
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--build", type=Path, default=ROOT / "build-fuzz", help="a build of the preset `fuzz`")
    parser.add_argument("--seconds", type=int, default=900, help="how long to run, or 0 for ever")
    parser.add_argument("--replay", action="store_true", help="only try the kept finds and a few seeds, in any build")
    arguments, options = parser.parse_known_args()

    make_seeds, sources = TARGETS[arguments.target]
    seeds = list(make_seeds(arguments.build / "scurry"))
    finds = files(f"tests/fuzz/finds/{arguments.target}/*")
    folder = arguments.build / "fuzzing" / arguments.target
    if arguments.replay:
        replay = arguments.build / "tests/fuzz_replay"
        os.execv(replay, [replay, arguments.target, *finds, *write_all(folder / "sample", seeds[:: len(seeds) // 8 + 1])])

    corpus = folder / "corpus"
    write_all(corpus, seeds + [path.read_bytes() for path in finds])
    (folder / "dictionary").write_text(dictionary(sources))

    # Freed memory is held back for less long, and fewer calls are noted for each allocation, which is much quicker.
    os.environ.setdefault("ASAN_OPTIONS", "quarantine_size_mb=32:malloc_context_size=2")
    os.environ.setdefault("LSAN_OPTIONS", f"suppressions='{ROOT}/tests/support/library_leaks.txt'")
    os.environ.setdefault("UBSAN_OPTIONS", "print_stacktrace=1")
    fuzzer = arguments.build / "tests/fuzzer"
    os.execv(fuzzer, [
        fuzzer, f"--target={arguments.target}", f"-dict={folder}/dictionary", f"-artifact_prefix={folder}/",
        f"-max_total_time={arguments.seconds}", "-timeout=0", "-report_slow_units=3600", "-malloc_limit_mb=1024", "-rss_limit_mb=3072",
        "-mutate_depth=3", "-entropic_scale_per_exec_time=1", "-close_fd_mask=3", "-print_final_stats=1",
        *options, corpus,
    ])


if __name__ == "__main__":
    main()
