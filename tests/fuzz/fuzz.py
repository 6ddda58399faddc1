#!/usr/bin/env python3
"""Runs a fuzz target, with seeds and a dictionary made from the repository's own files.

Further arguments go to libFuzzer. Its corpus is kept between runs, and what it finds is written beside that.
"""

import argparse
import io
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAMES = ROOT / "tests/games"
EVERYTHING = GAMES / "everything"

sys.dont_write_bytecode = True
sys.path.append(str(ROOT / "tests/importing"))
import rpg  # noqa: E402

Seeds = Iterator[bytes]


def files(*patterns: str, under: Path = ROOT) -> list[Path]:
    return sorted(path for pattern in patterns for path in under.glob(pattern) if path.is_file())


def in_game(path: Path, contents: bytes | None = None) -> bytes:
    return path.relative_to(GAMES).as_posix().encode() + b"\n" + (contents or path.read_bytes())


def scripts(_scurry: Path) -> Seeds:
    return (path.read_bytes() for path in files("tests/lang/**/*.hss") if path.stat().st_size < 4000)


def tiled(_scurry: Path) -> Seeds:
    yield from (in_game(path) for path in files("*/*/*.t[ms][xj]", "*/*/*.tx", under=GAMES))

    # Each of these maps is also tried in the other format, as a third map.
    for source in files("maps/*.tm?", under=EVERYTHING):
        with tempfile.TemporaryDirectory() as scratch:
            shutil.copytree(EVERYTHING, scratch, dirs_exist_ok=True)
            other = Path(scratch, "maps", "other" + (".tmj" if source.suffix == ".tmx" else ".tmx"))
            subprocess.run(["tiled", "--export-map", other.with_name(source.name), other], check=True,
                           env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True)
            yield in_game(source.with_name("2-other" + other.suffix), re.sub(rb"\n +", b"\n", other.read_bytes()))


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


def saves(scurry: Path) -> Seeds:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([scurry, "run", EVERYTHING, "--script", "make saves", "--headless", "--saves", scratch], check=True)
        yield from (path.read_bytes().partition(b"\n")[2] for path in files("*.save", under=Path(scratch)))


def commands(_scurry: Path) -> Seeds:
    return (random.Random(seed).randbytes(600) for seed in range(20))


# For each target, what makes its seeds, and the sources whose string literals are its dictionary.
TARGETS: dict[str, tuple[Callable[[Path], Seeds], list[str]]] = {
    "scripts": (scripts, ["lang/text/keywords.*", "lang/syntax/*", "lang/compiler/*", "lang/vm/commands/*"]),
    "tiled": (tiled, ["runtime/content/tiled/*", "runtime/content/walkers/*"]),
    "files": (game_files, ["runtime/content/*", *(f"runtime/content/{part}/*" for part in ("graphics", "ui", "walkers"))]),
    "rpg": (rpgs, ["runtime/content/rpg/*"]),
    "saves": (saves, ["runtime/world/**/*.hpp"]),
    "commands": (commands, ["runtime/builtins/ui/script_text.cpp"]),
}


def dictionary(sources: list[str]) -> str:
    text = "".join(path.read_text() for path in files(*sources))
    return "".join(f'"{word}"\n' for word in sorted(set(re.findall(r'"([ !#-.0-\[\]-z|~]{1,24})"', text))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--build", type=Path, default=ROOT / "build-fuzz", help="a build of the preset `fuzz`")
    parser.add_argument("--seconds", type=int, default=900, help="how long to run, or 0 for ever")
    arguments, options = parser.parse_known_args()

    folder = arguments.build / "fuzzing" / arguments.target
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    make_seeds, sources = TARGETS[arguments.target]
    finds = [path.read_bytes() for path in files(f"tests/fuzz/finds/{arguments.target}/*")]
    for number, seed in enumerate([*make_seeds(arguments.build / "scurry"), *finds]):
        (corpus / f"seed-{number}").write_bytes(seed)
    (folder / "dictionary").write_text(dictionary(sources))

    # Freed memory is held back for less long, and fewer calls are noted for each allocation, which is much quicker.
    os.environ.setdefault("ASAN_OPTIONS", "quarantine_size_mb=32:malloc_context_size=2")
    os.environ.setdefault("UBSAN_OPTIONS", "print_stacktrace=1")
    fuzzer = arguments.build / "tests/fuzzer"
    os.execv(fuzzer, [
        fuzzer, f"--target={arguments.target}", f"-dict={folder}/dictionary", f"-artifact_prefix={folder}/",
        f"-max_total_time={arguments.seconds}", "-timeout=0", "-malloc_limit_mb=1024", "-rss_limit_mb=3072",
        "-mutate_depth=3", "-entropic_scale_per_exec_time=1", "-close_fd_mask=1", "-print_final_stats=1",
        *options, corpus,
    ])


if __name__ == "__main__":
    main()
