"""Races on texts that the process has not met, so that nothing is remembered of them."""

import json
import subprocess
from functools import cache
from itertools import count
from pathlib import Path

import momentpy as mp

from .calls import language_of
from .harness import OURS, Kind
from .inputs import NOW
from .processes import numbers
from .released import RELEASED, importing_released

_IMPORTS = {OURS: "import momentpy as mp", "dateparser": "import dateparser, dateparser.search"}
_PROGRAM = """
import gc, time
{imports}
def read(rows):
    return [{expression} for x, tag, language in rows]
assert any(read({met!a}))
results = []
for rows in {unseen!a}:
    gc.freeze()
    start = time.process_time()
    results += read(rows)
    print((time.process_time() - start) / len(rows))
assert any(results)
"""


def unseen_races(met, kinds, ours, theirs=None, *, are_new=True):
    """Each round is a new process, which reads the rows `met` and is then timed on each kind's.

    A row is a text and its tag. Each text is timed once, and none that was met is, unless
    `are_new` is false. With no `theirs`, dateparser does not enter.
    """
    met = [*met, *_loaders(dict.fromkeys(tag for rows in kinds.values() for _, tag in rows))]
    unseen = [
        [row for row in dict.fromkeys(rows) if not (are_new and row in met)]
        for rows in kinds.values()
    ]
    expressions = {OURS: ours, RELEASED: ours} | ({"dateparser": theirs} if theirs else {})

    @cache
    def seconds_by_kind(who, _round):
        program = _PROGRAM.format(
            imports=importing_released() if who == RELEASED else _IMPORTS[who],
            expression=expressions[who],
            met=_with_languages(met),
            unseen=[*map(_with_languages, unseen)],
        )
        return numbers(program)

    def measure(who, position):
        rounds = count()
        return lambda: seconds_by_kind(who, next(rounds))[position]

    for position, name in enumerate(kinds):
        yield Kind(name, {who: measure(who, position) for who in expressions})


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
        for pattern in ("LL HH:mm [CET]", "L"):
            yield mp.format(NOW, pattern, tag), tag
        yield mp.calendar(NOW, tag, now=NOW), tag


def _with_languages(rows):
    return [(text, tag, language_of(tag)) for text, tag in rows]
