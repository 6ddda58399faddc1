"""The same small programs in Scurry, Lua 5.4, LuaJIT and C."""

import argparse
import re
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from timing import HERE, Command, run


def with_integer_operators(lua: str) -> str:
    return re.sub(r"band\((\w+), (\w+)\)", r"(\1 & \2)", lua).replace("floor(", "(").replace(" / ", " // ")


def contenders(kernel: Path, scurry: Path, scratch: Path) -> dict[str, Callable[[int], Command]]:
    """For each way to run the kernel, the command that runs it a number of times."""
    driver, body = (HERE / "driver.lua").read_text(), kernel.with_suffix(".lua").read_text()
    (scratch / "jit.lua").write_text(driver.replace("-- KERNEL", body))
    (scratch / "puc.lua").write_text(driver.replace("-- KERNEL", with_integer_operators(body)))
    subprocess.run(["cc", "-O2", HERE / "driver.c", kernel.with_suffix(".c"), "-o", scratch / "c", "-lm"], check=True)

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
    """Seconds for each contender, less its time to start. They take turns, so that a busy spell hits them alike."""
    commands = contenders(kernel, options.scurry, scratch)
    turns = [{name: (run(command(options.rounds)), run(command(0))) for name, command in commands.items()}
             for _ in range(options.repeats)]
    checksums = {name: full.output for name, (full, _) in turns[0].items()}
    if len(set(checksums.values())) != 1:
        sys.exit(f"{kernel.stem}: the checksums differ: {checksums}")
    return {name: max(min(turn[name][0].seconds for turn in turns) - min(turn[name][1].seconds for turn in turns), 1e-6)
            for name in commands}


def measure(folder: str, options: argparse.Namespace, scratch: Path) -> None:
    ratios: dict[str, Callable[[dict[str, float]], float]] = {
        "best Lua interpreter / interpreter": lambda t: min(t["lua5.4"], t["luajit -joff"]) / t["interpreter"],
        "luajit / native": lambda t: t["luajit"] / t["native"],
        "native / C": lambda t: t["native"] / t["C -O2"],
    }
    rows: list[list[float]] = []
    for kernel in sorted((HERE / folder).glob("*.hss")):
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
