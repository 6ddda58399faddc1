"""Imports and plays games that were made with the OHRRPGCE. Usage: real_games.py SCURRY TEST OPTION FOLDER"""

import subprocess
import sys
import tempfile
from pathlib import Path

SKIPPED = 77


def scurry(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    result = subprocess.run([sys.argv[1], *arguments], capture_output=True, errors="replace", check=False)
    assert result.returncode == 0, f"{arguments}: {result.stderr}"
    return result


def run(game: Path, *options: str | Path) -> subprocess.CompletedProcess[str]:
    return scurry("run", game, "--headless", "--saves", game.parent / "saves", *options)


def imported(game: Path, scratch: Path) -> Path:
    folder = scratch / game.stem
    scurry("import", game, folder)
    scurry("check", folder)
    return folder


def test_games(checkout: Path, scratch: Path) -> None:
    games = sorted(checkout.glob("testgame/*.rpg*"))
    assert games
    for game in games:
        run(imported(game, scratch), "--ticks", "1000")


def baconthulhu(checkout: Path, scratch: Path) -> None:
    run(imported(checkout / "baconthulhu.rpgdir", scratch), "--ticks", "1000")


def wander(checkout: Path, scratch: Path) -> None:
    run(imported(checkout / "wander.rpgdir", scratch), "--ticks", "1000")


def main() -> None:
    _, _, name, option, folder = sys.argv
    if not folder:
        print(f"Skipped: set the CMake option {option}")
        sys.exit(SKIPPED)
    tests = {"test-games": test_games, "baconthulhu": baconthulhu, "wander": wander}
    with tempfile.TemporaryDirectory() as scratch:
        tests[name](Path(folder), Path(scratch))


if __name__ == "__main__":
    main()
