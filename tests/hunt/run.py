"""Reading damaged samples, and keeping those that a judge objects to."""

import random
from collections.abc import Callable
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

import momentpy as mp

from ..parts import joined
from ..questions import BUNDLED
from . import phrases
from .coincidences import COINCIDENCES
from .damage import DAMAGES
from .judge import is_said
from .outcome import Outcome
from .samples import FORMS

# The fields of a date that each precision leaves open.
FINER = {"year": ("month", "day"), "month": ("day",)}


class Hunt(NamedTuple):
    """`readings` takes a random generator and a locale, and reads endless samples in it.

    For each sample it gives a list: an Outcome for each damaged text, or None if that was refused.
    """

    locales: list[str]
    readings: Callable


class Catch(NamedTuple):
    """How many texts were tried, how many of them were read, and a line for each misreading."""

    tried: int
    read: int
    misread: list[str]


def _dates(read, samples, rng, locale):
    for sample in samples(rng, locale):
        yield [read(sample, damage(rng, sample.parts)) for damage in DAMAGES]


def _parsed(sample, parts):
    if not (value := mp.try_parse(joined(parts), sample.pattern, sample.locale)):
        return None
    return Outcome(joined(parts), joined(sample.parts), value, is_said(value, sample, parts))


def _interpreted(sample, parts):
    """Here a field may go missing, if the reading owns up to that."""
    if not (reading := phrases.interpreted(joined(parts), sample.locale)):
        return None
    unstated = {*reading.assumed, *FINER.get(reading.precision, ())} - {"century"}
    is_right = is_said(reading.value, sample, parts, unstated)
    is_right = is_right or phrases.is_split_in_two(reading, joined(parts), sample)
    is_right = is_right or phrases.is_range_said(reading, sample, parts)
    return Outcome(joined(parts), joined(sample.parts), reading.value, is_right)


HUNTS = {name: Hunt(tags, partial(_dates, _parsed, each)) for name, (tags, each) in FORMS.items()}
HUNTS |= {
    "partial dates": Hunt(BUNDLED, partial(_dates, _interpreted, FORMS["with no pattern"][1])),
    "counted phrases": Hunt(BUNDLED, phrases.counted_readings),
    "calendar phrases": Hunt(BUNDLED, phrases.calendar_readings),
    "any language": Hunt(BUNDLED, phrases.foreign_readings),
}


def _is_misread(outcome):
    return not outcome.is_said and COINCIDENCES.get(outcome.text) != str(outcome.value)


def hunt(name, samples=3000, most_locales=None, seed=""):
    """The samples are shared evenly among the locales."""
    locales, readings = HUNTS[name]
    locales = random.Random(name + seed).sample(locales, len(locales))[:most_locales]
    tried, read, misread = 0, 0, []
    for locale in locales:
        rng = random.Random(f"{name} {locale} {seed}")
        results = list(chain.from_iterable(islice(readings(rng, locale), samples // len(locales))))
        outcomes = list(filter(None, results))
        tried, read = tried + len(results), read + len(outcomes)
        misread += (
            f"{locale}: {each.text!r} gives {each.value}; it was {each.written!r}"
            for each in dict.fromkeys(filter(_is_misread, outcomes))
        )
    return Catch(tried, read, misread)
