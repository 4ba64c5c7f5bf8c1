"""Writes phrases from a locale's templates, each with the value that it was made from."""

from random import Random
from typing import Any, NamedTuple
from unicodedata import normalize

import momentpy as mp
from momentpy._parse.text.folding import is_unspaced
from momentpy._phrases.lengths import Number
from momentpy._phrases.phrasebook import phrasebook
from momentpy._phrases.rules import is_slot, paths_from, unglued
from momentpy._phrases.slots import Category, fillings_of

_NUMBERS = [*map(str, (1, 2, 3, 4, 5, 9, 10, 12, 15, 20, 28, 30, 45, 1990, 2027)), "05", "00"]
_LONGEST = 60
_TRIES = 12


class Sample(NamedTuple):
    text: str
    category: Category
    value: Any
    key: str = ""


def samples(tag, seed, count):
    """Each key is drawn as often as any other, and fills its slots with earlier samples."""
    rng = Random(f"{tag} {seed}")
    by_key = {}
    for rule, path in paths_from(phrasebook(mp.get_locale(tag)._dialect).rules.root):
        if not rule.typed and "+" not in map(
            unglued, path
        ):  # A sign after a time is an offset too.
            by_key.setdefault(rule.key, []).append((rule, path))
    for alike in by_key.values():  # Their order follows that of sets, which changes between runs.
        alike.sort(key=lambda each: each[1])
    pool = {category: [] for category in Category}
    pool[Category.NUMBER] = [Sample(n, Category.NUMBER, Number(int(n), len(n))) for n in _NUMBERS]
    for _ in range(count):
        rule, path = rng.choice(by_key[rng.choice(sorted(by_key))])
        if sample := _filled(rule, path, pool, rng):
            is_read = yield sample
            if is_read and len(sample.text) < _LONGEST / 2:
                pool[sample.category].append(sample)


def _may_touch(left, right):
    """Two words would be one token, and no one ties numbers in words with a dot or a colon."""
    if left.isalpha() or right.isalpha():
        return left.isdigit() or right.isdigit()
    return not (left.isdigit() and right.isdigit())


def _fitting(slot, pool, rng):
    """The text of a sample that fills a slot, and what it fills it with."""
    drawn = [each for alike in pool.values() if alike for each in rng.choices(alike, k=_TRIES)]
    for sample in rng.sample(drawn, len(drawn)):
        if slot in (fillings := fillings_of(sample.category, sample.value, is_glued=False)):
            return sample.text, fillings[slot]
    return None


def _filled(rule, path, pool, rng):
    text, values, gap = "", [], ""
    for symbol in path:
        gap, symbol = gap if symbol == unglued(symbol) else "", unglued(symbol)
        if not is_slot(symbol):
            piece = normalize("NFC", symbol)
        elif fitting := _fitting(symbol, pool, rng):
            piece, value = fitting
            values.append(value)
        else:
            return None
        if text and not gap and not _may_touch(text[-1], piece[0]):
            return None
        is_in_numerals = text[-1:].isnumeric() and piece[0].isnumeric() and is_unspaced(piece[0])
        if is_in_numerals and rule.category is not Category.NUMBER:
            return None  # They would be one number, as digits would.
        gap = "" if text and is_unspaced(text[-1]) and is_unspaced(piece[0]) else gap
        text, gap = text + gap + piece, " "
    value = rule.build(*values)
    return None if value is None else Sample(text, rule.category, value, rule.key)
