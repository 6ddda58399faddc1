#!/usr/bin/env python3
"""Measures Scurry beside Lua 5.4, LuaJIT and C. docs/performance.md describes the method."""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
Command = list[str | Path]


@dataclass
class Run:
    seconds: float
    output: str


def run(command: Command) -> Run:
    """Times a process by the processor time that it uses, which other work on the machine disturbs least."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Run(usage.ru_utime + usage.ru_stime, output.strip())


def best(command: Command, repeats: int) -> Run:
    return min((run(command) for _ in range(repeats)), key=lambda result: result.seconds)


def with_integer_operators(lua: str) -> str:
    return re.sub(r"band\((\w+), (\w+)\)", r"(\1 & \2)", lua).replace("floor(", "(").replace(" / ", " // ")


def contenders(kernel: Path, scurry: Path, scratch: Path) -> dict[str, Callable[[int], Command]]:
    """For each way to run the kernel, the command that runs it a number of times."""
    driver, body = (HERE / "driver.lua").read_text(), kernel.with_suffix(".lua").read_text()
    (scratch / "jit.lua").write_text(driver.replace("-- KERNEL", body))
    (scratch / "puc.lua").write_text(driver.replace("-- KERNEL", with_integer_operators(body)))
    subprocess.run(["cc", "-O2", HERE / "driver.c", kernel.with_suffix(".c"), "-o", scratch / "c"], check=True)

    def player(rounds: int, *options: str) -> Command:
        constant = scratch / f"rounds-{rounds}.hss"
        constant.write_text(f"define constant({rounds}, rounds)\n")
        return [scurry, "run", HERE / "driver.hss", "--include", constant, "--include", kernel, "--headless",
                "--time-limit", "0", *options]

    return {
        "interpreter": lambda rounds: player(rounds, "--interpret"),
        "lua5.4": lambda rounds: ["lua5.4", scratch / "puc.lua", str(rounds)],
        "luajit -joff": lambda rounds: ["luajit", "-joff", scratch / "jit.lua", str(rounds)],
        "native": player,
        "luajit": lambda rounds: ["luajit", scratch / "jit.lua", str(rounds)],
        "C -O2": lambda rounds: [scratch / "c", str(rounds)],
    }


def measure_kernel(kernel: Path, options: argparse.Namespace, scratch: Path) -> dict[str, float]:
    """Seconds for each contender, less its time to start."""
    seconds, checksums = {}, {}
    for name, command in contenders(kernel, options.scurry, scratch).items():
        result = best(command(options.rounds), options.repeats)
        seconds[name] = max(result.seconds - best(command(0), options.repeats).seconds, 1e-6)
        checksums[name] = result.output
    if len(set(checksums.values())) != 1:
        sys.exit(f"{kernel.stem}: the checksums differ: {checksums}")
    return seconds


def measure_kernels(options: argparse.Namespace, scratch: Path) -> None:
    ratios: dict[str, Callable[[dict[str, float]], float]] = {
        "best Lua interpreter / interpreter": lambda t: min(t["lua5.4"], t["luajit -joff"]) / t["interpreter"],
        "luajit / native": lambda t: t["luajit"] / t["native"],
        "native / C": lambda t: t["native"] / t["C -O2"],
    }
    rows: list[list[float]] = []
    for kernel in sorted((HERE / "kernels").glob("*.hss")):
        if not re.search(options.kernels, kernel.stem):
            continue
        seconds = measure_kernel(kernel, options, scratch)
        if not rows:
            print("| Kernel (ms) |", " | ".join([*seconds, *ratios]), "|\n" + "|---" * 10 + "|")
        rows.append([ratio(seconds) for ratio in ratios.values()])
        cells = [f"{1000 * time:.0f}" for time in seconds.values()] + [f"{ratio:.2f}" for ratio in rows[-1]]
        print(f"| {kernel.stem} |", " | ".join(cells), "|", flush=True)
    means = [f"**{statistics.geometric_mean(column):.2f}**" for column in zip(*rows)]
    print("| Geometric mean |" + " |" * 6, " | ".join(means), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scurry", type=Path, help="the program to measure")
    parser.add_argument("--kernels", default="", metavar="PATTERN", help="only the kernels that match")
    parser.add_argument("--rounds", type=int, default=300, help="how many times each kernel runs")
    parser.add_argument("--repeats", type=int, default=3, help="the best of how many runs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure_kernels(options, Path(scratch))


if __name__ == "__main__":
    main()
