"""Runs every benchmark and prints the figures. `--write` also puts them in the docs."""

import argparse
from pathlib import Path

from . import columns, processes, report, scalars, worst_cases

ROOT = Path(__file__).parents[1]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--write", action="store_true", help="update docs/performance.md and its chart")
arguments = parser.parse_args()

# Growth goes first: a child process starts with its parent's peak memory.
growth = columns.growth(str(ROOT))
results = [*scalars.results(), *processes.results(), *columns.results()]
text = report.figures(results, processes.memory(), growth, list(worst_cases.rows()))
print(text)
if arguments.write:
    report.write_page(ROOT / "docs" / "performance.md", text)
    report.draw(results, ROOT / "docs" / "performance.png")
