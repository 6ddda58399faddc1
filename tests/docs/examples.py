"""Checks the code blocks and links in the manual.

A block whose first line is a comment that names a file of the project must be an excerpt of that file. Any other
`hss` block must compile, and if it has `# expect:` comments it must print those lines.
"""

import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def is_excerpt(code: str, source: str) -> bool:
    lines = [line.strip() for line in source.splitlines()]
    wanted = [line.strip() for line in code.splitlines()]
    return any(lines[start : start + len(wanted)] == wanted for start in range(len(lines)))


def fault_in_script(code: str, scurry: str, scratch: Path) -> str | None:
    script = scratch / "example.hss"
    script.write_text(code, encoding="utf-8")
    expected = re.findall(r"# expect: ?(.*)", code)
    command = ["run", str(script), "--headless"] if expected else ["check", str(script)]
    result = subprocess.run([scurry, *command], capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0 or "warning:" in result.stderr:
        return result.stderr
    return f"it prints:\n{result.stdout}" if expected and result.stdout.splitlines() != expected else None


def fault_in_block(language: str, code: str, scurry: str, scratch: Path) -> str | None:
    first, _, rest = code.partition("\n")
    if named := re.fullmatch(r"(?:#|//|<!--) ([\w-]+/[^ ]+\.\w+)(?: -->)?", first):
        path = ROOT / named[1]
        if named[1].split("/")[0] in ("assets", "games", "lang", "runtime", "tests"):
            return None if path.is_file() and is_excerpt(rest, path.read_text("utf-8")) else f"not in {named[1]}"
    return fault_in_script(code, scurry, scratch) if language == "hss" else None


def fault_in_link(target: Path, anchor: str | None) -> str | None:
    if not target.exists():
        return f"there is no {target.name}"
    headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else []
    anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return None if not anchor or anchor in anchors else f"{target.name} has no heading #{anchor}"


def blanked(block: re.Match[str]) -> str:
    return " " * len(block[0])


def main() -> None:
    checked = failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("[ag]*/**/README.md"))]:
            text = page.read_text("utf-8")
            faults = {
                block.start(): fault_in_block(block[1], textwrap.dedent(block[2]), sys.argv[1], Path(scratch))
                for block in re.finditer(r"^ *```(\w*)\n(.*?)^ *```", text, re.S | re.M)
            }
            for link in re.finditer(r"\]\(([^):#\s]*)(?:#([^)]*))?\)", re.sub(r"```.*?```", blanked, text, flags=re.S)):
                faults[link.start()] = fault_in_link(page.parent / (link[1] or page.name), link[2])
            checked += len(faults)
            for offset, fault in faults.items():
                if fault is not None:
                    failed += 1
                    print(f"{page}:{text.count(chr(10), 0, offset) + 1}: {fault}")
    print(f"{checked - failed} passed, {failed} failed")
    sys.exit(failed > 0)


if __name__ == "__main__":
    main()
