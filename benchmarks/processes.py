"""What needs a fresh process: the time to the first string, and memory."""

import subprocess
import sys

from .timing import Result, in_turns

FIRST_STRING = {
    "momentpy": "import momentpy as mp; text = mp.format(value, 'LLLL', 'de-DE')",
    "Arrow": "import arrow; text = arrow.get(value).format('dddd, D. MMMM YYYY HH:mm', 'de-DE')",
    "Pendulum": "import pendulum\n"
    "text = pendulum.instance(value).format('dddd, D. MMMM YYYY HH:mm', 'de')",
    "Babel": "import babel.dates\n"
    "text = babel.dates.format_datetime(value, 'EEEE, d. MMMM y HH:mm', locale='de_DE')",
}
TIMED = """
import time
start = time.perf_counter()
from datetime import datetime
value = datetime(2026, 3, 5, 14, 30)
{}
print(time.perf_counter() - start)
assert text == "Donnerstag, 5. M\\xe4rz 2026 14:30", text
"""
MEMORY = """
import tracemalloc
from datetime import datetime
tracemalloc.start()
import momentpy as mp
for name in {}:
    mp.parse(mp.format(datetime(2026, 3, 5), "LLLL", name), "LLLL", name)
print(tracemalloc.get_traced_memory()[0] / 1e6)
"""


def run(program):
    return float(subprocess.check_output([sys.executable, "-I", "-c", program]))


def results():
    measures = {
        name: lambda code=code: run(TIMED.format(code)) for name, code in FIRST_STRING.items()
    }
    rivals = ("Arrow", "Pendulum", "Babel")
    yield Result("import and first string, `de-DE`", in_turns(measures, 21), rivals, 1 / 0.6)


def memory():
    """Megabytes that Python has allocated, the import included, after formatting and parsing."""
    names = {"one locale": "['de']", "all 140": "mp.available_locales('bundled')"}
    return {label: run(MEMORY.format(code)) for label, code in names.items()}
