"""Runs the benchmarks and prints their figures."""

import argparse
import sys
import time
import traceback
from fnmatch import fnmatch

from . import (
    columns,
    documents,
    free_text,
    phrases,
    processes,
    prose,
    reading,
    report,
    server,
    showing,
    tables,
    worst_cases,
    writing,
)
from .harness import Job, Table, results_of
from .inputs import ROOT

MODULES = (
    *(writing, showing, reading, free_text, phrases, prose, documents),
    *(columns, tables, processes, server, worst_cases),
)
ALL = [
    each for module in MODULES for each in vars(module).values() if isinstance(each, Job | Table)
]


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help="the jobs to run, such as parse-zone or 'parse*'")
    parser.add_argument("--list", action="store_true", help="list the jobs")
    parser.add_argument("--kinds", action="store_true", help="show each kind of each job")
    parser.add_argument("--quick", action="store_true", help="time only one round")
    parser.add_argument("--write", action="store_true", help="update the figures in the docs")
    arguments = parser.parse_args()
    if arguments.write and (arguments.names or arguments.quick):
        parser.error("--write needs a whole run")
    for name in arguments.names:
        if not any(fnmatch(each.name, name) for each in ALL):
            parser.error(f"there is no job {name!r}; see --list")
    return arguments


def main():
    arguments = _arguments()
    chosen = [each for each in ALL if any(fnmatch(each.name, n) for n in arguments.names or "*")]
    if arguments.list:
        print("\n".join(each.name for each in chosen))
        return
    results, shown, failed = [], [], []
    for each in chosen:
        start = time.monotonic()
        try:
            if isinstance(each, Table):
                shown.append(report.as_table(each.headings, each.rows()))
            else:
                results += results_of(each, 1 if arguments.quick else None)
        except Exception:  # One broken job must not cost the minutes that the others took.
            traceback.print_exc(limit=-2)
            failed.append(each.name)
            continue
        print(f"{each.name}: {time.monotonic() - start:.0f} s", file=sys.stderr)
        if arguments.kinds and isinstance(each, Job):
            print("\n".join(report.kinds(results[-1])), file=sys.stderr)
    text = f"{report.hardware()}\n\n{report.figures(results, shown)}"
    print(text)
    if arguments.write:
        report.write_page(ROOT / "docs" / "performance.md", text)
        report.write_page(ROOT / "README.md", report.headlines(results))
        report.draw(results, ROOT / "docs" / "performance.png")
    if failed:
        sys.exit(f"These failed, and have no figures: {', '.join(failed)}")


main()
