"""Races on texts that the process has not met, so that nothing is remembered of them."""

import json
import subprocess
from pathlib import Path

import momentpy as mp

from .calls import language_of
from .harness import OURS, Kind
from .inputs import NOW
from .processes import run
from .released import RELEASED, importing_released

_IMPORTS = {OURS: "import momentpy as mp", "dateparser": "import dateparser, dateparser.search"}
_PROGRAM = """
import gc, time
{imports}
def read(rows):
    return [{expression} for x, tag, language in rows]
assert any(read({met!a}))
rows = {unseen!a}
gc.freeze()
start = time.process_time()
results = read(rows)
print((time.process_time() - start) / len(rows))
assert any(results) or not {has_dates}
"""


def unseen_race(name, met, unseen, ours, theirs, *, has_dates=True, are_new=True):
    """Each round is a new process, which reads the rows `met` and is then timed on the others.

    A row is a text and its tag. Each text is timed once, and none that was met is, unless
    `are_new` is false.
    """
    met = [*met, *_loaders(dict.fromkeys(tag for _, tag in unseen))]
    unseen = [row for row in dict.fromkeys(unseen) if not (are_new and row in met)]

    def measure(who, expression):
        program = _PROGRAM.format(
            imports=importing_released() if who == RELEASED else _IMPORTS[who],
            expression=expression,
            has_dates=has_dates,
            met=_with_languages(met),
            unseen=_with_languages(unseen),
        )
        return lambda: run(program)

    expressions = {OURS: ours, RELEASED: ours, "dateparser": theirs}
    return Kind(name, {who: measure(who, each) for who, each in expressions.items()})


def with_chrono(kind, met, unseen):
    """chrono-node is timed in a new process too, after the same English sentences."""
    request = json.dumps({"met": [text for text, _ in met], "unseen": [text for text, _ in unseen]})
    command = ["node", Path(__file__).with_name("chrono.js")]

    def measure():
        return float(subprocess.check_output(command, input=request.encode()))

    return Kind(kind.name, {OURS: kind.measures[OURS], "chrono-node": measure})


def _loaders(tags):
    """A locale loads its words and its names for zones once, when a text first needs them."""
    for tag in tags:
        for text in (mp.format(NOW, "LL HH:mm [CET]", tag), mp.calendar(NOW, tag, now=NOW)):
            yield text, tag


def _with_languages(rows):
    return [(text, tag, language_of(tag)) for text, tag in rows]
