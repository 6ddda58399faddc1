"""The bundled games: how fast they start and tick, and how much memory they take."""

import argparse
import subprocess
import time
from pathlib import Path

from timing import GAMES, NO_DEVICES, Command, best, run


def ticks_a_second(play: Command, ticks: int, repeats: int) -> float:
    full = best([*play, "--ticks", str(ticks), "--watch", "0"], 1)
    if len(full.output.splitlines()) != ticks:
        raise SystemExit(f"{play[2]} ended early")
    return ticks / (best([*play, "--ticks", str(ticks)], repeats).seconds - best([*play, "--ticks", "1"], 5).seconds)


def seconds_to_first_frame(play: Command) -> float:
    """What --watch prints for the second tick comes after the first frame has been shown."""
    start = time.perf_counter()
    with subprocess.Popen([*play, "--ticks", "2", "--watch", "0"], stdout=subprocess.PIPE, env=NO_DEVICES) as process:
        assert process.stdout is not None
        process.stdout.readline()
        process.stdout.readline()
        return time.perf_counter() - start


def measure(options: argparse.Namespace, scratch: Path) -> None:
    keys = scratch / "keys.txt"
    moves = ["space", "right", "right space", "down", "left", "space", "up", "right"]
    keys.write_text("".join(f"{20 * step} {moves[step % len(moves)]}\n" for step in range(5000)))
    print("| Game | Ticks a second | With drawing | In a window | First frame (ms) | Memory (MB) |\n" + "|---" * 6 + "|")
    for game in GAMES:
        start: Command = [options.scurry, "run", game, "--saves", scratch / "saves"]
        play: Command = [*start, "--input", keys]
        undrawn = ticks_a_second([*play, "--headless"], 100_000, options.repeats)
        drawn = ticks_a_second([*play, "--headless", "--fast"], 5000, options.repeats)
        shown = ticks_a_second([*play, "--fast", "--scale", "1"], 5000, options.repeats)
        first_frame: Command = [*start, "--fast", "--ticks", "1"]
        seconds = min(seconds_to_first_frame([*start, "--fast"]) for _ in range(10))
        kilobytes = int(run(["time", "-f", "%M", *first_frame]).output)
        rates = " | ".join(f"{rate:,.0f}" for rate in (undrawn, drawn, shown))
        print(f"| {game.name} | {rates} | {1000 * seconds:.0f} | {kilobytes / 1024:.1f} |")
