"""Races between calls on one value at a time."""

import json
import subprocess
from datetime import UTC, datetime
from math import ceil
from pathlib import Path
from typing import NamedTuple

import arrow
import babel.dates
import babel.lists
import babel.units
import dateparser
import dateparser.search
import dateutil.parser
import jdatetime
import pendulum
import whenever

import momentpy as mp

from .harness import OURS, Kind, Measure, timed
from .inputs import NOW

PEERS = ("Arrow", "Pendulum", "Babel")
_SHORTEST_ROUND = 0.004
_MODULES = (arrow, babel, dateparser, dateutil, jdatetime, pendulum, whenever)
_NAMES = {module.__name__: module for module in _MODULES}
_NAMES |= {"mp": mp, "datetime": datetime, "UTC": UTC, "NOW": NOW}


class Contender(NamedTuple):
    results: list
    measure: Measure


def each(expression, **names):
    """An expression, for each row of the names that are lists. The others are constants.

    It is compiled into a loop, so that the timing holds no call but its own.
    """
    columns = {name: value for name, value in names.items() if isinstance(value, list)}
    rows = list(zip(*columns.values(), strict=False))
    loop = f"lambda rows: [{expression} for {', '.join(columns)}, in rows]"
    run = eval(loop, _NAMES | names)
    results = run(rows)
    rows *= ceil(_SHORTEST_ROUND / timed(lambda: run(rows))())
    return Contender(results, timed(lambda: run(rows), len(rows)))


def in_moment(job, locale, pattern, inputs):
    """Moment under Node, which times itself once."""
    script = Path(__file__).with_name("moment.js")
    request = json.dumps({"job": job, "locale": locale, "pattern": pattern, "inputs": inputs})
    reply = json.loads(subprocess.check_output(["node", script], input=request.encode()))
    return Contender(reply["results"], lambda: reply["seconds"])


def race(name, contenders, is_right):
    """A kind whose contenders all did the work. `is_right` takes a row's number and its result."""
    for who, (results, _) in contenders.items():
        wrong = [result for n, result in enumerate(results) if not is_right(n, result)]
        assert not wrong, f"{who} did other work in {name}: {wrong[:3]}"
    return Kind(name, {who: contender.measure for who, contender in contenders.items()})


def is_text(n, result):
    return isinstance(result, str) and bool(result)


def gives(values):
    """Whether a result, of any library's type, has the wall clock of its row's value."""

    def is_right(n, result):
        text = result if isinstance(result, str) else getattr(result, "isoformat", result.__str__)()
        return text[:19] == values[n].isoformat()[:19]

    return is_right


def language_of(tag):
    return tag.partition("-")[0]


def against_dateparser(name, rows, ours, theirs):
    """Times the texts that both read, since a failure costs dateparser more than a reading does."""

    def contenders(rows):
        texts, tags = map(list, zip(*rows, strict=True))
        columns = {"x": texts, "tag": tags, "language": [*map(language_of, tags)]}
        return {OURS: each(ours, **columns), "dateparser": each(theirs, **columns)}

    first = [contender.results for contender in contenders(rows).values()]
    shared = [row for row, *results in zip(rows, *first, strict=True) if all(results)]
    assert len(shared) > len(rows) / 2, f"{name}: both read only {len(shared)} of {len(rows)}"
    return race(name, contenders(shared), lambda n, result: bool(result))
