"""How long `scurry lsp` takes to answer a key, by the clock, in a game of 15,000 lines."""

import argparse
import re
import shutil
import statistics
import sys
import time
from pathlib import Path

from compiling import renamed_copies
from timing import HERE

sys.path.append(str(HERE.parent / "editor"))
from client import Client, position_after

LINES = 15_000
TYPED = "wait(1), put hero(me, probe l"


def grown_copy(options: argparse.Namespace, scratch: Path) -> Path:
    """Copies the game, and pads its main script with copies of its scripts. Gives the main script."""
    game: Path = (options.game or HERE.parents[1] / "games/sidescroller").resolve()
    home = game if game.is_dir() else game.parent
    shutil.copytree(home, scratch / "game")
    if (home.parent / "common").is_dir():
        shutil.copytree(home.parent / "common", scratch / "common")
    main = scratch / "game" / game.name
    if game.is_dir():
        named = re.search(r'^main_script *= *"(.*)"', (game / "game.toml").read_text("utf-8"), re.M)
        main = scratch / "game" / (named[1] if named else "scripts/main.hss")
    scripts = [path for path in sorted(main.parent.iterdir()) if path.suffix in (".hss", ".txt", ".lib")]
    missing = LINES - sum(path.read_bytes().count(b"\n") for path in scripts)
    copies = renamed_copies(scripts, missing)
    enough = len("\n".join(copies.split("\n")[:missing]))
    end = re.compile(r"^(?:plot)?script *,|\Z", re.I | re.M).search(copies, enough)
    parts = [*(path.read_text("latin-1") for path in options.include), main.read_text("latin-1")]
    main.write_text("\n".join([*parts, copies[: end.start()] if end and missing > 0 else ""]), "latin-1")
    return main


def type_line(client: Client, uri: str, line: int, text: str) -> tuple[list[float], list[float]]:
    """For each key, the time until its diagnostics come, and until the completions that were asked for with it do."""
    diagnosed, completed = [], []
    for column, key in enumerate(text):
        here, after = {"line": line, "character": column}, {"line": line, "character": column + 1}
        start = time.perf_counter()
        client.change(uri, {"range": {"start": here, "end": here}, "text": key})
        client.send(id=0, method="textDocument/completion", params={"textDocument": {"uri": uri}, "position": after})
        client.await_diagnostics(uri)
        diagnosed.append(time.perf_counter() - start)
        items = client.response()["result"]["items"]
        completed.append(time.perf_counter() - start)
    if items[0]["label"] != "probe level":
        sys.exit(f"the completion was {items[0]['label']}")
    client.change(uri, {"range": {"start": {"line": line, "character": 0}, "end": after}, "text": ""})
    client.await_diagnostics(uri)
    return diagnosed, completed


def summary(rounds: list[list[float]]) -> str:
    """Each key's best round, so that other work on the machine counts least."""
    keys = [1000 * min(times) for times in zip(*rounds)]
    return f"{statistics.median(keys):.0f} ms, slowest {max(keys):.0f}"


def measure(options: argparse.Namespace, scratch: Path) -> None:
    main = grown_copy(options, scratch)
    mistakes = "".join(f"script, slip {n} (set hero sped {n}(1))\n" for n in range(95))
    print("| After a key | Diagnostics | Completion too |\n|---|---|---|")
    for title, extra in (("In a sound game", ""), ("With 95 misspelt names", mistakes)):
        before = main.read_text("latin-1") + f"\n{extra}script, probe, probe level, begin\n"
        client = Client(options.scurry)
        client.open(main.as_uri(), before + "\nend\n")
        errors = [one["message"] for one in client.await_diagnostics(main.as_uri()) if one["severity"] == 1]
        if len(errors) != extra.count("\n"):
            sys.exit("\n".join(["the game has other errors than expected:", *errors]))
        line = position_after(before)["line"]
        rounds = [type_line(client, main.as_uri(), line, TYPED) for _ in range(options.repeats)]
        diagnosed, completed = zip(*rounds)
        print(f"| {title} | {summary(list(diagnosed))} | {summary(list(completed))} |")
        client.close()
