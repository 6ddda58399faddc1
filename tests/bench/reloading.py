"""The time from saving a file to the end of the first tick that uses it, in `scurry run` with SDL's dummy display."""

import argparse
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from compiling import renamed_copies
from timing import GAMES, HERE, NO_DEVICES

SAVES = 15


def delays(scurry: Path, game: Path, includes: list[Path]) -> list[list[float]]:
    """In milliseconds: for saves of a script, and for changes to an asset, after which all assets are read again."""
    script = game / "probe.hss"
    (game / "slices").mkdir(exist_ok=True)

    def save_script(number: int) -> None:
        script.write_text(f"define constant({number}, times saved)\n")

    def renumber_asset(number: int) -> None:
        (game / f"slices/{number - 1}-probe.toml").rename(game / f"slices/{number}-probe.toml")

    save_script(900)
    (game / "slices/900-probe.toml").write_text("fill = true\n")
    command = [str(scurry), "run", str(game), "--watch", "times saved, collection:probe"]
    command += [f"--include={path}" for path in (*includes, script)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=NO_DEVICES) as process:

        def wait_for(column: int, number: int) -> None:
            assert process.stdout is not None
            if not any(line.split()[column] == b"%d" % number for line in process.stdout):
                raise SystemExit(f"{game.name} ended")

        def delay(save: Callable[[int], None], column: int, number: int) -> float:
            # Saves fall at different points of a tick.
            time.sleep(0.1 + 0.0037 * (number % SAVES))
            start = time.perf_counter()
            save(number)
            wait_for(column, number)
            return 1000 * (time.perf_counter() - start)

        try:
            wait_for(0, 10)
            return [
                [delay(save, column, number) for number in range(901, 901 + SAVES)]
                for column, save in ((1, save_script), (2, renumber_asset))
            ]
        finally:
            process.kill()


def measure(options: argparse.Namespace, scratch: Path) -> None:
    sidescroller = HERE.parents[1] / "games/sidescroller"
    shutil.copytree(sidescroller.parent / "common", scratch / "common")

    def report(title: str, game: Path, includes: list[Path]) -> None:
        columns = delays(options.scurry, game, includes)
        cells = [f"{statistics.median(times):.0f} ms, {max(times):.0f} ms" for times in columns]
        print(f"| {title} | {' | '.join(cells)} |", flush=True)

    print("| Game | A script: median, slowest | An asset: median, slowest |\n|---|---|---|")
    for game in GAMES:
        report(game.name, shutil.copytree(game, scratch / game.name), [])

    long = shutil.copytree(sidescroller, scratch / "long")
    (long / "copies.hss").write_text(renamed_copies(sorted((long / "scripts").iterdir()), 15_000), "latin-1")
    report("sidescroller with 15,000 more lines", long, [long / "copies.hss"])

    crowded = shutil.copytree(sidescroller, scratch / "crowded")
    for number in range(2000):
        shutil.copy(crowded / "sprites/heart.png", crowded / f"sprites/{number + 100}-heart {number}.png")
    report("sidescroller with 2,000 more sprites", crowded, [])
