"""Compiles and runs scripts that were written for the OHRRPGCE. Usage: scripts.py SCURRY TEST OPTION FOLDER"""

import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path


def scurry(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.argv[1], *arguments], capture_output=True, encoding="utf-8", check=False)


def lumps(data: bytes) -> dict[str, bytes]:
    found, at = {}, 0
    while at < len(data):
        end = data.index(0, at)
        high, low = struct.unpack_from("<HH", data, end + 1)
        name, at = data[at:end].decode().lower(), end + 5 + (high << 16 | low)
        found[name] = data[end + 5 : at]
    return found


def exported_constants(scripts: Path, scratch: Path) -> Path:
    """The .hsi file that the editor wrote for a game, out of the game's own compiled scripts."""
    path = scratch / f"{scripts.stem}.hsi"
    path.write_bytes(lumps(lumps(scripts.read_bytes())["source.lumped"])[path.name])
    return path


def check_game(*arguments: str | Path) -> list[str]:
    result = scurry("check", *arguments)
    warnings = [line for line in result.stderr.splitlines() if "warning:" in line and "does not have the" not in line]
    return [result.stderr] if result.returncode != 0 else warnings


def interpreter_tests(folder: Path) -> list[str]:
    script = folder / "testgame/hstests_standalone.hss"
    results = [scurry("run", script, "--headless", tier) for tier in ("--interpret", "--compile-all")]
    return [r.stdout + r.stderr for r in results if r.returncode != 0 or "ASSERT" in r.stdout or not r.stdout]


def parser_tests(folder: Path, scratch: Path) -> list[str]:
    """Compiles the file once for each tagged line, without the other tagged lines."""
    text = (folder / "testgame/parser_tests.hss").read_text()
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    tags = [re.search(r"# *(ERROR|OK|WARN)(.*)", line) for line in lines]
    script, faults, count = scratch / "test.hss", [], 0
    for index, tag in enumerate(tags):
        if tag is None or "known" in tag[2].lower():
            continue
        count += 1
        script.write_text("\n".join(line if i == index or not tags[i] else "" for i, line in enumerate(lines)))
        result = scurry("check", "--strict", script)
        verdict = {0: "WARN" if "warning:" in result.stderr else "OK", 1: "ERROR"}.get(result.returncode)
        is_placed = verdict == "OK" or "elsewhere" in tag[2] or f"test.hss:{index + 1}:" in result.stderr
        if verdict != tag[1] or not is_placed:
            faults.append(f"{lines[index]}\n{result.stderr}")
    print(f"{count} tagged lines")
    return faults if count > 0 else ["no line is tagged"]


def run(test: str, folder: Path, scratch: Path) -> list[str]:
    match test:
        case "interpreter-tests":
            return interpreter_tests(folder)
        case "parser-tests":
            return parser_tests(folder, scratch)
        case "baconthulhu":
            return check_game(folder / "baconthulhu.hss")
        case "wander":
            constants = exported_constants(folder / "wander.rpgdir/wander.hsp", scratch)
            return check_game(folder / "wander.hss", "--include", constants)
        case "vikings":
            constants = exported_constants(folder / "vikings/vikings.rpgdir/viking.hsp", scratch)
            return check_game(folder / "vikings/Vikings script files/viking.txt", "--include", constants)
    return [f"there is no test {test}"]


def main() -> None:
    test, option, folder = (*sys.argv[2:], "")[:3]
    if not folder:
        print(f"Skipped: set the CMake option {option} to run this")
        sys.exit(77)
    with tempfile.TemporaryDirectory() as scratch:
        faults = run(test, Path(folder), Path(scratch))
    sys.exit("\n".join(faults) if faults else 0)


if __name__ == "__main__":
    main()
