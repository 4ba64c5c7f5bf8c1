"""Reading damaged samples, and keeping those that a judge objects to."""

import random
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import NamedTuple

import momentpy as mp

from ..parts import joined
from .coincidences import COINCIDENCES
from .damage import DAMAGES
from .judge import is_said
from .samples import FORMS


class Hunt(NamedTuple):
    """`readings` takes a random generator and a locale, and reads endless samples in it.

    For each damage to a sample it gives whether that was read, and a complaint or None.
    """

    locales: list[str]
    readings: Callable


class Catch(NamedTuple):
    """How many texts were tried, how many of them were read, and a line for each misreading."""

    tried: int
    read: int
    misread: list[str]


def _dates(samples, rng, locale):
    for sample in samples(rng, locale):
        yield [_date(sample, damage(rng, sample.parts)) for damage in DAMAGES]


def _date(sample, parts):
    value = mp.try_parse(joined(parts), sample.pattern, sample.locale)
    is_known = value and COINCIDENCES.get((sample.locale, joined(parts))) == value.isoformat()
    if value is None or is_known or is_said(value, sample, parts):
        return bool(value), None
    call = f"parse({joined(parts)!r}, {sample.pattern!r}, {sample.locale!r})"
    return True, f"{call} gives {value}; it was {joined(sample.parts)!r}"


HUNTS = {name: Hunt(tags, partial(_dates, samples)) for name, (tags, samples) in FORMS.items()}


def hunt(name, samples_per_locale, most_locales=None, seed=""):
    locales, readings = HUNTS[name]
    outcomes = []
    for locale in random.Random(name + seed).sample(locales, len(locales))[:most_locales]:
        rng = random.Random(f"{name} {locale} {seed}")
        for of_one_sample in islice(readings(rng, locale), samples_per_locale):
            outcomes += of_one_sample
    misread = list(dict.fromkeys(complaint for _, complaint in outcomes if complaint))
    return Catch(len(outcomes), sum(is_read for is_read, _ in outcomes), misread)
