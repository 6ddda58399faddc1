"""Times processes by the processor time that they use, which other work on the machine disturbs least."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
GAMES = sorted(p.parent for p in HERE.parents[1].glob("games/*/game.toml") if p.parent.name != "launcher")
NO_DEVICES = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
Command = list[str | Path]


@dataclass
class Run:
    seconds: float
    output: str


def run(command: Command) -> Run:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=NO_DEVICES) as process:
        assert process.stdout is not None
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{output}")
    return Run(usage.ru_utime + usage.ru_stime, output.strip())


def best(command: Command, repeats: int) -> Run:
    return min((run(command) for _ in range(repeats)), key=lambda result: result.seconds)
