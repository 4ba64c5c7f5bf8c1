"""Reading damaged samples, and keeping those that the judge objects to."""

import random
from itertools import islice
from typing import NamedTuple

import momentpy as mp

from ..parts import joined
from .damage import DAMAGES
from .judge import is_said
from .samples import FORMS


class Catch(NamedTuple):
    """How many texts were tried, how many of them were read, and a line for each misreading."""

    tried: int
    read: int
    misread: list[str]


def hunt(form, samples_per_locale, seed="", parse=mp.try_parse):
    locales, samples = FORMS[form]
    tried, read, misread = 0, 0, []
    for locale in locales:
        rng = random.Random(f"{form} {locale} {seed}")
        for sample in islice(samples(rng, locale), samples_per_locale):
            for parts in [sample.parts, *(damage(rng, sample.parts) for damage in DAMAGES)]:
                value = parse(joined(parts), sample.pattern, sample.locale)
                tried, read = tried + 1, read + bool(value)
                if value and not is_said(value, sample, parts):
                    call = f"parse({joined(parts)!r}, {sample.pattern!r}, {sample.locale!r})"
                    misread.append(f"{call} gives {value}; it was {joined(sample.parts)!r}")
    return Catch(tried, read, misread)
