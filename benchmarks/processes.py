"""What needs a fresh process: the time to the first string, and memory."""

import re
import subprocess
import sys
from pathlib import Path

from .harness import OURS, Kind, Target, job, table
from .inputs import ROOT

FIRST_STRING = {
    OURS: "import momentpy as mp; text = mp.format(value, 'LLLL', 'de-DE')",
    "Arrow": "import arrow; text = arrow.get(value).format('dddd, D. MMMM YYYY HH:mm', 'de-DE')",
    "Pendulum": "import pendulum\n"
    "text = pendulum.instance(value).format('dddd, D. MMMM YYYY HH:mm', 'de')",
    "Babel": "import babel.dates\n"
    "text = babel.dates.format_datetime(value, 'EEEE, d. MMMM y HH:mm', locale='de_DE')",
}
TIMED = """
import time
start = time.process_time()
from datetime import datetime
value = datetime(2026, 3, 5, 14, 30)
{}
print(time.process_time() - start)
assert text == "Donnerstag, 5. M\\xe4rz 2026 14:30", text
"""
MEMORY = """
from datetime import datetime
import momentpy as mp
value = datetime(2026, 3, 5, 14, 30)
for name in {}:
    text = mp.format(value, "LLLL", name)
    assert mp.parse(text, "LLLL", name) == value, name
    mp.try_parse(text, None, name)
    for pattern in ("LLLL", None):
        assert mp.parse_details("5 Xyzzy 2026", pattern, name).error
"""
PEAK = "from benchmarks.processes import peak_megabytes\nprint(peak_megabytes())"
MOST_MEGABYTES = 150


def numbers(program):
    """Those that a program prints, in a new interpreter that can import this package."""
    preamble = f"import sys; sys.path.append({str(ROOT)!r})\n"
    output = subprocess.check_output(
        [sys.executable, "-I", "-"], input=(preamble + program).encode()
    )
    return [float(word) for word in output.split()]


def run(program):
    (number,) = numbers(program)
    return number


def peak_megabytes():
    """The most that this process has held resident. `ru_maxrss` would start at its parent's."""
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


@job(
    "first-string",
    "import and first string, `de-DE`",
    Target(("Arrow", "Pendulum", "Babel"), 1 / 0.9),
    rounds=21,
)
def first_string():
    measures = {name: lambda c=code: run(TIMED.format(c)) for name, code in FIRST_STRING.items()}
    for measure in measures.values():
        measure()  # This writes the bytecode.
    yield Kind("de-DE", measures)


@table("memory", "after formatting, parsing and failing to parse", "resident at the peak", "limit")
def memory():
    for label, names, limit in (
        ("in one locale", "['de']", None),
        ("in the 140 bundled ones", "mp.available_locales('bundled')", None),
        ("in every locale", "mp.available_locales()", MOST_MEGABYTES),
    ):
        size = run(MEMORY.format(names) + PEAK)
        verdict = limit and f"{limit} MB, {'met' if size < limit else '**missed**'}"
        yield label, f"{size:.0f} MB", verdict or ""
