#!/usr/bin/env python3
"""Tries each limit in docs/limits.md from both sides. Takes the program, then --times to print what each run cost."""

import re
import sys
import unittest

from cases import CASES, CONSTANTS
from harness import MIB, ROOT, Scratch

PRINTS_TIMES = "--times" in sys.argv
LIMITS = {
    name: int(number.replace(",", "")) * (MIB if unit else 1)
    for name, number, unit in re.findall(
        r"^\| ([A-Z].*?) \| (\d+(?:,\d{3})*)( MiB)?", (ROOT / "docs/limits.md").read_text(), re.MULTILINE
    )
}


class Table(Scratch):
    def test_every_row_is_checked(self):
        self.assertEqual(LIMITS.keys(), CASES.keys() | CONSTANTS.keys())
        for name, (file, declaration) in CONSTANTS.items():
            self.assertIn(declaration(LIMITS[name]), (ROOT / file).read_text())

    def attempt(self, case, amount):
        self.setUp()
        self.write(case.files(amount))
        return self.play("--ticks", "3", game=case.game)


def both_sides(name, case):
    def test(self):
        within = self.attempt(case, LIMITS[name] - case.margin)
        past = self.attempt(case, LIMITS[name] + (case.margin or 1))
        if PRINTS_TIMES:
            print(f"{name:50} fits: {within.seconds:5.2f} s {within.mebibytes:4} MiB", end="   ")
            print(f"refused: {past.seconds:5.2f} s {past.mebibytes:4} MiB", flush=True)
        self.assert_works(within)
        self.assert_refused(past, case.refusal)

    return test


for row, its_case in CASES.items():
    setattr(Table, "test_" + re.sub(r"\W+", "_", row.lower()), both_sides(row, its_case))

unittest.main(argv=[word for word in sys.argv if word != "--times"], verbosity=0)
