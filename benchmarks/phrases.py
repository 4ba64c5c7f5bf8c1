"""Reading partial dates and relative phrases."""

from datetime import timedelta

import dateparser

import momentpy as mp

from .calls import against_dateparser, language_of
from .harness import Target, job
from .inputs import NAIVE, NOW, SAMPLES, WIDELY_USED, drawn, gaps
from .released import RELEASED
from .unseen import unseen_races

_TOLD = "dateparser.parse(x, languages=[language])"


def _phrases(count):
    """Each kind of phrase, as rows of a text and its tag."""
    tags = drawn(WIDELY_USED, count)
    far = [NOW + gap for gap in gaps("minutes", "hours", "days", "months", "years", count=count)]
    near = [NOW + timedelta(days, minutes=7 * n) for n, days in enumerate(drawn([-1, 0, 1], count))]
    writers = {
        "counted": (far, lambda value, tag: mp.from_now(value, tag, now=NOW)),
        "compact": (far, lambda value, tag: mp.from_now(value, tag, now=NOW, style="short")),
        "a day and a time": (near, lambda value, tag: mp.calendar(value, tag, now=NOW)),
        "a month and a year": (NAIVE, lambda v, tag: mp.format(v, mp.Skeleton("yMMMM"), tag)),
        "a day and a month": (NAIVE, lambda v, tag: mp.format(v, mp.Skeleton("MMMMd"), tag)),
    }
    for name, (values, write) in writers.items():
        yield name, [(write(value, tag), tag) for value, tag in zip(values, tags, strict=False)]
    yield "named", [(text, tag) for tag, each in SAMPLES.items() for text in each["phrases"]]


def interpreted(text, tag, languages=None):
    try:
        return mp.interpret(text, tag, languages=languages)
    except mp.ParseError:
        return None


def _is_read_by_dateparser(text, tag):
    return dateparser.parse(text, languages=[language_of(tag)]) is not None


def _phrase_kinds(count, arguments, theirs):
    for name, rows in _phrases(count):
        rows = [row for row in rows if interpreted(*row) and interpreted(row[0], "en", "any")]
        assert len(rows) > count / 2, f"{name}: only {len(rows)} were read"
        yield against_dateparser(name, rows, f"mp.interpret(x, {arguments})", theirs)


@job("phrases-new", "`interpret`, new texts", Target(RELEASED, 1.5), Target("dateparser"), rounds=3)
def new_phrases():
    """Every other text of each kind has been met. The rest may share their wording with those."""
    kinds = {
        name: [row for row in rows if interpreted(*row) and _is_read_by_dateparser(*row)]
        for name, rows in _phrases(240)
    }
    met = [row for rows in kinds.values() for row in rows[::2]]
    unseen = {name: rows[1::2] for name, rows in kinds.items()}
    return unseen_races(met, unseen, "mp.interpret(x, tag)", _TOLD)


@job("phrases-again", "`interpret`, texts read before", Target(RELEASED, 1 / 3), rounds=3)
def phrases_again():
    kinds = {name: [row for row in rows if interpreted(*row)] for name, rows in _phrases(60)}
    met = [row for rows in kinds.values() for row in rows]
    return unseen_races(met, kinds, "mp.interpret(x, tag)", are_new=False)


@job("phrases", "`interpret`, repeated texts", Target("dateparser"), rounds=3)
def phrases():
    return _phrase_kinds(60, "tag", _TOLD)


@job("phrases-any", "`interpret`, repeated, any language", Target("dateparser"), rounds=3)
def phrases_in_any_language():
    return _phrase_kinds(30, "languages='any'", "dateparser.parse(x)")
