"""Races on texts that the process has not met, so that no plan or template is ready for them."""

import momentpy as mp

from .calls import language_of
from .harness import OURS, Kind
from .inputs import NOW
from .processes import run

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


def unseen_race(name, met, unseen, ours, theirs, *, has_dates=True):
    """Each round is a new process, which reads the rows `met` and is then timed on the others.

    A row is a text and its tag. Each text is timed once, and none that was met is.
    """
    met = [*met, *_loaders(dict.fromkeys(tag for _, tag in unseen))]
    unseen = [row for row in dict.fromkeys(unseen) if row not in met]

    def measure(who, expression):
        program = _PROGRAM.format(
            imports=_IMPORTS[who],
            expression=expression,
            has_dates=has_dates,
            met=_with_languages(met),
            unseen=_with_languages(unseen),
        )
        return lambda: run(program)

    return Kind(name, {OURS: measure(OURS, ours), "dateparser": measure("dateparser", theirs)})


def _loaders(tags):
    """A locale loads its words and its names for zones once, when a text first needs them."""
    for tag in tags:
        for text in (mp.format(NOW, "LL HH:mm [CET]", tag), mp.calendar(NOW, tag, now=NOW)):
            yield text, tag


def _with_languages(rows):
    return [(text, tag, language_of(tag)) for text, tag in rows]
