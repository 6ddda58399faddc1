#!/usr/bin/env python3
"""Measures a build of Scurry, and prints the tables of docs/performance.md."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import compiling
import editing
import games
import kernels
import reloading
import workloads
from timing import GAMES

Section = Callable[[argparse.Namespace, Path], None]


def program(name: str, *arguments: str | Path) -> Section:
    """A benchmark in C++, which is built with the tests."""

    def measure(options: argparse.Namespace, _: Path) -> None:
        subprocess.run([options.scurry.parent / "tests" / name, *arguments], check=True)

    return measure


SECTIONS: dict[str, Section] = {
    "kernels": partial(kernels.measure, "kernels"),
    "held-out": partial(kernels.measure, "held-out"),
    "worst-cases": partial(kernels.measure, "worst-cases"),
    "commands": program("builtin_call_bench"),
    "compiling": compiling.measure,
    "editing": editing.measure,
    "reloading": reloading.measure,
    "delay": program("compile_delay", *GAMES),
    "games": games.measure,
    "history": program("history_bench"),
    "engine": program("engine_bench"),
    "workloads": workloads.measure,
    "loading": workloads.measure_loading,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scurry", type=Path, help="the program to measure")
    parser.add_argument("sections", nargs="*", help=f"only these of: {', '.join(SECTIONS)}")
    parser.add_argument("--kernels", default="", metavar="PATTERN", help="only the kernels that match")
    parser.add_argument("--workloads", default="", metavar="PATTERN", help="only the workloads that match")
    parser.add_argument("--rounds", type=int, default=200, help="how many times each kernel runs")
    parser.add_argument("--repeats", type=int, default=3, help="the best of how many runs")
    parser.add_argument("--game", type=Path, help="the game or main script to time the compiler on")
    parser.add_argument("--include", type=Path, action="append", default=[], help="a file that it needs")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {unknown.pop()}")
    for name in options.sections or SECTIONS:
        with tempfile.TemporaryDirectory() as scratch:
            SECTIONS[name](options, Path(scratch))
        print(flush=True)


if __name__ == "__main__":
    main()
