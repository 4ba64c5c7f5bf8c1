"""How many cases each excuse lets pass in each test, so that none can grow unseen."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

from tools.snapshots import as_lines

PATH = Path(__file__).with_name("excused.json")
PROPERTY = "excused"


@cache
def read():
    return json.loads(PATH.read_text(encoding="utf-8"))


def totals(pins):
    return sum(map(Counter, pins.values()), Counter())


class Recorder:
    """Rewrites the pins of the tests that ran and passed, and keeps the others."""

    def __init__(self):
        self._pins = dict(read())
        self._failed = set()

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self._failed.add(report.nodeid)
        counted = dict(report.user_properties).get(PROPERTY)
        if counted and report.nodeid not in self._failed:
            test, counts = counted
            self._pins[test] = dict(sorted(counts.items()))

    def pytest_terminal_summary(self, terminalreporter):
        before, after = totals(read()), totals(self._pins)
        kept = {test: counts for test, counts in sorted(self._pins.items()) if counts}
        PATH.write_text(as_lines(kept), encoding="utf-8")
        terminalreporter.section("cases excused")
        for name in sorted(before | after):
            was = f" (was {before[name]})" if before[name] != after[name] else ""
            terminalreporter.line(f"{name}: {after[name]}{was}")
