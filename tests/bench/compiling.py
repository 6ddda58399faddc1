"""The compiler's speed on real scripts, the cost of starting, and that of many waiting scripts."""

import argparse
import re
from pathlib import Path

from timing import HERE, Command, best, run

DECLARATION = re.compile(r"^(?=(?:plot)?script *,|define|global *variable|include)", re.I | re.M)


def renamed_copies(scripts: list[Path], lines: int) -> str:
    """The scripts in these files again and again, under new names. The copies still call the originals."""
    parts = [part for path in scripts for part in DECLARATION.split(path.read_text("latin-1"))]
    bodies = "\n".join(part for part in parts if re.match(r"(plot)?script *,", part, re.I))
    header = re.compile(r"^((?:plot)?script *, *)", re.I | re.M)
    return "\n".join(header.sub(rf"\1copy {n} ", bodies) for n in range(lines // bodies.count("\n") + 1))


def measure(options: argparse.Namespace, scratch: Path) -> None:
    repeats = 5 * options.repeats
    game: Path = options.game or HERE.parents[1] / "games/sidescroller"
    folder = game / "scripts" if game.is_dir() else game.parent
    check: Command = [options.scurry, "check", game, *(f"--include={path}" for path in options.include)]
    alone = best(check, repeats).seconds
    print("| Work | Result |\n|---|---|")
    for lines in (15_000, 150_000):
        copies = scratch / "copies.hss"
        text = renamed_copies([path for path in sorted(folder.iterdir()) if path.is_file()], lines)
        copies.write_text(text, "latin-1")
        count = text.count("\n")
        seconds = best([*check, "--include", copies], repeats).seconds - alone
        kilobytes = int(run(["time", "-f", "%M", *check, "--include", copies]).output.splitlines()[-1])
        print(f"| Compiling {count:,} lines | {count / seconds:,.0f} lines a second, {kilobytes / 1024:.0f} MB |")

    tiny = scratch / "tiny.hss"
    tiny.write_text("plotscript, main (wait(1))\n")
    version = best([options.scurry, "--version"], 4 * repeats).seconds
    added = best([options.scurry, "check", tiny], 4 * repeats).seconds - version
    print(f"| Checking a tiny script | {1000 * added:.1f} ms more than `--version`, which takes {1000 * version:.0f} ms |")

    crowd: Command = [options.scurry, "run", HERE / "crowd.hss", "--headless", "--ticks"]
    seconds = best([*crowd, "2010"], options.repeats).seconds - best([*crowd, "10"], options.repeats).seconds
    print(f"| 10,000 spawned scripts that wait every tick | {seconds / 2:.2f} ms a tick |")
