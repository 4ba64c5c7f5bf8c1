"""The words for a quarter or a week by its number: "Q1", "1st quarter", "week 5"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product

from ..._cldr.names import cldr_names
from ..._format.layouts import layout_for
from ..._locale.grammar import ROOT, Grammar
from ..._notation.items import Context, Field, Item, Literal, Style
from ..._notation.patterns import Skeleton
from ..text.folding import fold, is_letter
from ..text.source import plain_digits
from ..text.vocabulary import Vocabulary
from ..unit_words import SLOT
from .frames import Frames

_EVERYWHERE = f"Q{SLOT}"
_WEEK_SKELETONS = {"yw": Field.WEEK, "MMMMW": Field.WEEK_OF_MONTH}
_CONTEXTS = (Context.FORMAT, Context.STAND_ALONE)
_QUARTERS = 4
_DIGIT = re.compile(r"\d")


class NumberedWords:
    """`frames` go around a number and mean its unit. `quarters` are names with no digit."""

    def __init__(self, grammar: Grammar, singulars: Vocabulary[str]) -> None:
        names = list(_quarter_names(grammar))
        quarters = [
            _EVERYWHERE,
            *(frame.replace("%d", SLOT) for frame in grammar.words.quarters),
            *(name.replace(str(n), SLOT, 1) for name, n in names if str(n) in name),
        ]
        self.frames = Frames(
            (*((text, "quarter") for text in quarters), *((t, "week") for t in _weeks(grammar)))
        )
        self.quarters: Vocabulary[int] = Vocabulary()
        self.quarters.add(pair for pair in names if not _DIGIT.search(pair[0]))
        units = [key for key in singulars.keys() if singulars.meanings(key) == ("quarter",)]  # noqa: SIM118
        ordinals = [pair for pair in grammar.words.ordinals.items() if pair[1] <= _QUARTERS]
        self.quarters.add((f"{word} {unit}", n) for word, n in ordinals for unit in units)


def _quarter_names(grammar: Grammar) -> Iterator[tuple[str, int]]:
    for style, context in product((Style.ABBREVIATED, Style.WIDE), _CONTEXTS):
        names = cldr_names(grammar.cldr_name or ROOT, Field.QUARTER, style, context) or ()
        for number, name in enumerate(names, 1):
            if any(map(is_letter, name)):
                yield plain_digits(name, grammar), number


def _weeks(grammar: Grammar) -> Iterator[str]:
    yield from (frame.replace("%d", SLOT) for frame in grammar.words.weeks)
    for skeleton, field in _WEEK_SKELETONS.items():
        marked = "".join(
            _mark(part, field) for part in layout_for(Skeleton(skeleton), grammar).flattened()
        )
        for stretch in marked.split("\0"):
            head, slot, tail = stretch.partition(SLOT)
            if slot and any(map(is_letter, fold(head + tail))):
                yield stretch.strip(" ,")
                # "week 5", without the "of" that leads to the year
                if marked.startswith(stretch) and head.strip():
                    yield head + SLOT


def _mark(part: Item | Literal, field: Field) -> str:
    if isinstance(part, Literal):
        return part.text
    return SLOT if part.field is field else "\0"
