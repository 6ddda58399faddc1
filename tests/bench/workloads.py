"""What games ask of the engine, in small and large sizes: drawing, text, slices, paths, saves and loading."""

import argparse
import re
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import workload_assets as assets
from timing import Command, best, run

SMALL = (320, 200)
LARGE = (1280, 720)
WARM_UP = 4  # Ticks that are not timed.
CHECKED = 12  # Ticks whose answers are checked.


@dataclass
class Workload:
    script: str
    size: int
    screen: tuple[int, int] | None  # None is headless.
    ticks: int
    checksum: str  # Of the script's answer and a screenshot.
    scale: int = 1


WORKLOADS = [
    Workload("empty screen", 0, SMALL, 2000, "9d4c05df"),
    Workload("empty screen", 0, SMALL, 100, "9d4c05df", scale=4),
    Workload("empty screen", 0, LARGE, 200, "bddd8254"),
    Workload("plain tiles", 0, SMALL, 1000, "bcd5b830"),
    Workload("plain tiles", 0, LARGE, 60, "aa43d20c"),
    Workload("flipped tiles", 0, LARGE, 40, "c56d6584"),
    Workload("blended tiles", 0, LARGE, 40, "e2927c0f"),
    Workload("scaled tiles", 0, LARGE, 40, "53c4a368"),
    Workload("recoloured tiles", 0, LARGE, 40, "9ebe1e27"),
    Workload("tiles under mist", 0, LARGE, 30, "320fdfd4"),
    Workload("fading", 0, LARGE, 40, "70d2db1d"),
    Workload("plain sprites", 100, SMALL, 1000, "142001e8"),
    Workload("plain sprites", 5000, LARGE, 40, "9439a6a3"),
    Workload("palette sprites", 5000, LARGE, 20, "5cd7cedf"),
    Workload("soft sprites", 1000, LARGE, 20, "80e9901a"),
    Workload("blended sprites", 20, SMALL, 500, "4a404a1c"),
    Workload("blended sprites", 1000, LARGE, 20, "04d63a4e"),
    Workload("dissolving sprites", 100, LARGE, 30, "4a608f94"),
    Workload("shapes", 1000, LARGE, 30, "faba1d55"),
    Workload("labels", 10, SMALL, 2000, "0440b2b0"),
    Workload("labels", 1000, LARGE, 40, "928a3cd8"),
    Workload("growing log", 1000, SMALL, 400, "16f2f9a7"),
    Workload("growing log", 500_000, LARGE, 60, "6a6c1070"),
    Workload("conversation", 0, SMALL, 1000, "6faf3a4d"),
    Workload("long menu", 10, SMALL, 1000, "4cf4aa07"),
    Workload("long menu", 1000, LARGE, 100, "2e3d14ba"),
    Workload("rebuilt menu", 10, None, 10_000, "2fc097d0"),
    Workload("rebuilt menu", 1000, None, 20, "43e70ca3"),
    Workload("creating", 10, None, 30_000, "60da7700"),
    Workload("creating", 50_000, None, 10, "337c99c7"),
    Workload("layout", 10, None, 80_000, "3093894d"),
    Workload("layout", 20_000, None, 20, "0cd07a60"),
    Workload("sorting", 10, None, 80_000, "003d5f15"),
    Workload("sorting", 50_000, None, 10, "9839e2de"),
    Workload("culling", 10, None, 80_000, "7e7928e2"),
    Workload("culling", 50_000, None, 20, "25ec8b44"),
    Workload("shuffling", 10, None, 10_000, "f60f82a9"),
    Workload("shuffling", 50_000, None, 5, "9c534b81"),
    Workload("collisions", 10, None, 200_000, "f92af11a"),
    Workload("collisions", 10_000, None, 10, "7d2a06a4"),
    Workload("pairs", 10, None, 30_000, "2dde48ce"),
    Workload("pairs", 1000, None, 5, "ab69ed13"),
    Workload("lookups", 10, None, 80_000, "63d6e42a"),
    Workload("lookups", 50_000, None, 20, "80107491"),
    Workload("forest path", 32, None, 3000, "8ed49834"),
    Workload("forest path", 512, None, 20, "eb5edfeb"),
    Workload("winding path", 32, None, 1000, "2d9f46b9"),
    Workload("winding path", 512, None, 3, "6bf8809d"),
    Workload("saving", 10, None, 50, "e5f17e47"),
    Workload("saving", 5000, None, 3, "3f3e8427"),
    Workload("loading", 10, None, 200, "37d6466a"),
    Workload("loading", 5000, None, 3, "2c1bb5ac"),
    Workload("reading a global", 5000, None, 10, "6ea33576"),
]

# What is loaded, and a command's result that shows that it was.
LOADS = [
    ("A 1024x1024 map of three layers", assets.large_map, 1024, "map width(map:large)", 1024),
    ("300 maps of 32x32", assets.many_maps, 300, "map width(map:room 299)", 32),
    ("A 2048x2048 picture", assets.large_picture, 2048, "slice width(new sprite(sprite:large))", 2048),
    ("2,000 pictures of 32x32", assets.many_pictures, 2000, "slice width(new sprite(sprite:thing 1999))", 32),
]


def pixels_of(png: bytes) -> bytes:
    """The rows as they are before compression, which differs between versions of zlib."""
    packed, start = b"", 8
    while start < len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        packed += png[start + 8 :][:length] if kind == b"IDAT" else b""
        start += length + 12
    return zlib.decompress(packed)


def command_for(work: Workload, scurry: Path, game: Path) -> Command:
    settings = f'resolution = {list(work.screen or SMALL)}\ntriggers.load_game = "loaded"\n'
    assets.write(game, {"game.toml": settings, "scripts/size.hss": f"define constant({work.size}, size)\n"})
    shown = ["--fast", "--scale", str(work.scale)] if work.screen else ["--headless"]
    return [scurry, "run", game, "--script", work.script, "--seed", "1", "--saves", game.parent / "saves", *shown]


def seconds_a_tick(work: Workload, options: argparse.Namespace, game: Path) -> float:
    play = command_for(work, options.scurry, game)
    picture = game.parent / "screenshot.png"
    answers = run([*play, "--ticks", str(CHECKED), "--watch", "answer", "--screenshot", picture]).output
    checksum = f"{zlib.crc32(answers.encode() + pixels_of(picture.read_bytes())):08x}"
    if checksum != work.checksum:
        raise SystemExit(f"{work.script} of size {work.size} gives the checksum {checksum}, not {work.checksum}")
    full = best([*play, "--ticks", str(WARM_UP + work.ticks)], options.repeats)
    setup = best([*play, "--ticks", str(WARM_UP)], min(options.repeats, 2))
    return (full.seconds - setup.seconds) / work.ticks


def measure(options: argparse.Namespace, scratch: Path) -> None:
    assets.make_game(scratch / "game")
    print("| Workload | Size | Screen | Microseconds a tick |\n|---|--:|---|--:|")
    for work in WORKLOADS:
        if re.search(options.workloads, work.script):
            seconds = seconds_a_tick(work, options, scratch / "game")
            screen = "{}x{}".format(*work.screen) if work.screen else "headless"
            screen += f" at scale {work.scale}" if work.scale > 1 else ""
            print(f"| {work.script} | {f'{work.size:,}' if work.size else ''} | {screen} | {1e6 * seconds:,.1f} |")


def measure_loading(options: argparse.Namespace, scratch: Path) -> None:
    def seconds_to_start(name: str, files: assets.Files, question: str, answer: int) -> float:
        assets.write(scratch / name, {"game.toml": "", "maps/tiles.png": assets.tile_sheet(), **files})
        start: Command = [options.scurry, "run", scratch / name, "--headless", "--ticks", "1", "--watch", question]
        result = best(start, options.repeats)
        if result.output != f"0\t{answer}":
            raise SystemExit(f"{name}: {question} gives {result.output}")
        return result.seconds

    empty = seconds_to_start("Nothing", {}, "1", 1)
    print("| Loading | Milliseconds |\n|---|--:|")
    for name, make, size, question, answer in LOADS:
        print(f"| {name} | {1000 * (seconds_to_start(name, make(size), question, answer) - empty):.0f} |")
