"""Writes phrases from a locale's templates, each with the value that it was made from."""

from random import Random
from typing import Any, NamedTuple
from unicodedata import normalize

import momentpy as mp
from momentpy._parse.text.folding import is_unspaced
from momentpy._phrases.lengths import Number
from momentpy._phrases.phrasebook import phrasebook
from momentpy._phrases.rules import NO_SPACE
from momentpy._phrases.slots import Category

_NUMBERS = [*map(str, (1, 2, 3, 4, 5, 9, 10, 12, 15, 20, 28, 30, 45, 1990, 2027)), "05", "00"]
_LONGEST = 60
_TRIES = 12


class Sample(NamedTuple):
    text: str
    category: Category
    value: Any
    key: str = ""


def paths(node, path=()):
    """Each rule, with its words and, for a slot, its category and what it makes of a value."""
    for rule in node.rules:
        yield rule, path
    for word, child in (node.words or {}).items():
        yield from paths(child, (*path, word))
    for category, steps in (node.steps or {}).items():
        for step in steps:
            yield from paths(step.node, (*path, (category, step.take)))


def samples(tag, seed, count):
    """Each key is drawn as often as any other, and fills its slots with earlier samples."""
    rng = Random(f"{tag} {seed}")
    by_key = {}
    for rule, path in paths(phrasebook(mp.get_locale(tag)._dialect).rules.root.node):
        if not rule.typed and "+" not in path:  # A sign after a time is an offset too.
            by_key.setdefault(rule.key, []).append((rule, path))
    for alike in by_key.values():  # Their order follows that of sets, which changes between runs.
        alike.sort(key=lambda each: [s if isinstance(s, str) else s[0].name for s in each[1]])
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


def _filled(rule, path, pool, rng):
    text, values, gap = "", [], ""
    for symbol in path:
        if symbol == NO_SPACE:
            gap = ""
            continue
        if isinstance(symbol, str):
            piece = normalize("NFC", symbol)
        else:
            category, take = symbol
            drawn = rng.choices(pool[category], k=_TRIES) if pool[category] else []
            fitting = next((each for each in drawn if take(each.value) is not None), None)
            if fitting is None:
                return None
            piece = fitting.text
            values.append(take(fitting.value))
        if text and not gap and not _may_touch(text[-1], piece[0]):
            return None
        gap = "" if text and is_unspaced(text[-1]) and is_unspaced(piece[0]) else gap
        text, gap = text + gap + piece, " "
    value = rule.build(*values)
    return None if value is None else Sample(text, rule.category, value, rule.key)
