"""The words of counted phrases, learnt from those that `from_now` writes in every style."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product, takewhile
from typing import NamedTuple

from ..._cldr.reworded import reworded_phrases
from ..._cldr.store import nearest_identifier
from ..._cldr.units import OTHER, RELATIVE_UNITS, RelativeWords, UnitWords, Width, unit_words
from ..._format.styled import counter_for
from ..._locale.grammar import Grammar
from ..text.folding import fold, is_unspaced, level
from ..text.vocabulary import vocabulary_of
from ..unit_words import (
    CATEGORY_COUNTS,
    SLOT,
    VAGUE_KEY,
    UnitPattern,
    UnitVocabulary,
    cldr_words,
    facts_of,
    own_patterns,
    unit_patterns,
)
from .frames import Frames, squeezed
from .senses import NOW, Shift

PAST, FUTURE = -1, 1
_MOMENTS_SLOT = "%s"
_SCRIPT_LENGTH = 4
_FRAME_KEYS = {PAST: "past", FUTURE: "future"}
_SIGNS = ((f"-{SLOT}", PAST), (f"+{SLOT}", FUTURE))
# The units whose phrases are compared, to find the words that only give the direction.
_COMPARED = ("year", "month", "day", "hour", "minute")
# "The next day" and "the last hour" do not count from now.
_NAMED_UNITS = ("week", "month", "quarter", "year")


class Directed(NamedTuple):
    """Such as "{0} days ago"."""

    pattern: UnitPattern
    sign: int


class CountedWords:
    """`whole` goes around a number, and `open` around a row of numbers and `units`."""

    def __init__(self, grammar: Grammar) -> None:
        counter = counter_for(grammar)
        cldr = counter and counter.words
        own = list(_own_phrases(grammar))
        lengths = unit_patterns(grammar)
        phrases = list(dict.fromkeys((*own, *_cldr_phrases(grammar))))
        frames = [*_own_frames(grammar), *(_cldr_frames(cldr) if cldr else ())]
        self.whole = Frames(
            (pattern.text, Shift(pattern.unit, sign))
            for pattern, sign in phrases
            if pattern.number is None
        )
        # Elsewhere "20." is an ordinal: Hungarian "20. hete" is week 20, and not 20 weeks ago.
        self.has_dotted_counts = any(f"{SLOT}." in pattern.text for pattern, _ in phrases)
        self.frame_words = {level(frame.replace(SLOT, "")).strip() for frame, _ in frames}
        self.open = Frames((*frames, *_SIGNS))
        inflected = list(_without_frames(phrases, frames))
        self.units = UnitVocabulary(grammar, [lengths[0] + inflected, *lengths[1:]])
        symbols = self.units.symbols
        # No one counts to three decimal places, so "1.200" is thousands wherever 1,2 is a decimal.
        self.symbols = symbols._replace(group=".") if symbols.decimal == "," else symbols
        self.singulars = vocabulary_of(_singulars(grammar))
        self.about = vocabulary_of((word, None) for word in grammar.words.about)
        # Those with no number: "an hour ago".
        self.named = [
            (p.text, Shift(p.unit, p.number * sign)) for p, sign in phrases if p.number is not None
        ]
        vague = {_framed(grammar, sign, VAGUE_KEY, 1) for sign in _FRAME_KEYS}
        self.named += [(text, NOW) for text in vague - dict(self.named).keys() if text]
        if cldr:
            self.named += _implied_ones(cldr, [text for text, _ in self.named])


def _framed(grammar: Grammar, sign: int, key: str, n: int) -> str | None:
    facts = facts_of(key, n, sign)
    text = grammar.relative[key](facts)
    frame = grammar.relative[_FRAME_KEYS[sign]](facts) or _MOMENTS_SLOT
    return text and frame.replace(_MOMENTS_SLOT, text)


def _own_phrases(grammar: Grammar) -> Iterator[Directed]:
    for sign in _FRAME_KEYS:
        for pattern in own_patterns(grammar, partial(_framed, grammar, sign)):
            yield Directed(pattern, sign)


def relative_words(grammar: Grammar) -> list[tuple[str, RelativeWords]]:
    """CLDR's phrases in all widths, each table with its unit or weekday."""
    counter, identifier = counter_for(grammar), nearest_identifier(grammar.cldr_name)
    if counter is None or identifier is None:
        return []
    tables = [pair for by_name in counter.words.relative.values() for pair in by_name.items()]
    language, *subtags = identifier.split("_")
    if subtags and len(subtags[0]) == _SCRIPT_LENGTH and (usual := nearest_identifier(language)):
        # Those who write a language in its second script read the first too.
        tables += unit_words(usual).relative[Width.LONG].items()
    return [*tables, *reworded_phrases(identifier)]


def _cldr_phrases(grammar: Grammar) -> Iterator[Directed]:
    for unit, words in relative_words(grammar):
        for sign, plurals in ((PAST, words.past), (FUTURE, words.future)):
            for category, text in plurals.items() if unit in RELATIVE_UNITS else ():
                if SLOT in text:
                    yield Directed(UnitPattern(text, unit), sign)
                elif category in CATEGORY_COUNTS:
                    yield Directed(UnitPattern(text, unit, CATEGORY_COUNTS[category]), sign)


def _own_frames(grammar: Grammar) -> Iterator[tuple[str, int]]:
    stated = {PAST: grammar.words.past, FUTURE: grammar.words.future}
    for sign, key in _FRAME_KEYS.items():
        for frame in (*grammar.relative[key].texts, *stated[sign]):
            if frame.strip() != _MOMENTS_SLOT:
                yield frame.replace(_MOMENTS_SLOT, SLOT), sign


def _cldr_frames(cldr: UnitWords) -> Iterator[tuple[str, int]]:
    """The words with which the phrases for all units start and end."""
    for by_unit in cldr.relative.values():
        units = [by_unit[unit] for unit in _COMPARED]
        for sign in _FRAME_KEYS:
            texts = [(each.past if sign == PAST else each.future).get(OTHER, "") for each in units]
            if all(SLOT in text for text in texts):
                head = shared_start([text.partition(SLOT)[0] for text in texts])
                tail = shared_end([text.partition(SLOT)[2] for text in texts])
                if squeezed(fold(head + tail)):
                    yield f"{head}{SLOT}{tail}", sign


def shared_start(texts: Sequence[str]) -> str:
    """The whole words with which some texts all start."""
    columns = zip(*texts, strict=False)
    start = "".join(each[0] for each in takewhile(lambda each: len(set(each)) == 1, columns))
    while start and not (start[-1].isspace() or is_unspaced(start[-1])):
        if all(not text[len(start) :][:1].strip() for text in texts):
            break
        start = start[:-1]
    return start


def shared_end(texts: Sequence[str]) -> str:
    return shared_start([text[::-1] for text in texts])[::-1]


def _without_frames(
    phrases: list[Directed], frames: list[tuple[str, int]]
) -> Iterator[UnitPattern]:
    """The forms that units take inside a frame: "{0} Tagen"."""
    sides = {(frame.partition(SLOT), sign) for frame, sign in frames}
    for pattern, sign in phrases:
        text = pattern.text.strip()
        insides = [
            text.removeprefix(head.strip()).removesuffix(tail.strip())
            for (head, _, tail), direction in sides
            if direction == sign and text.startswith(head.strip()) and text.endswith(tail.strip())
        ]
        inside = min(insides, key=lambda each: (len(each), each), default="").strip()
        if squeezed(fold(inside.replace(SLOT, ""))):
            yield pattern._replace(text=inside)


def _implied_ones(cldr: UnitWords, written: list[str]) -> list[tuple[str, Shift]]:
    """ "Week ago", in a language that says "hour ago" for one hour."""
    ones = [
        (plurals["one"].replace(SLOT, ""), Shift(unit, sign))
        for unit in RELATIVE_UNITS
        for words in [cldr.relative[Width.LONG][unit]]
        for sign, plurals in ((PAST, words.past), (FUTURE, words.future))
        if SLOT in plurals.get("one", "") and plurals["one"] != plurals[OTHER]
    ]
    known = {squeezed(fold(text)) for text in written}
    return ones if any(squeezed(fold(text)) in known for text, _ in ones) else []


def _singulars(grammar: Grammar) -> Iterator[tuple[str, str]]:
    """The units that "last" and "next" go with. "The last weeks" is no one week."""
    amounts = cldr_words(grammar).amounts
    plurals: set[str] = set()
    for width, unit in product((Width.LONG, Width.SHORT), _NAMED_UNITS):
        forms = {
            category: text.replace(SLOT, "") for category, text in amounts[width][unit].items()
        }
        singular = forms.get("one") or forms.get(OTHER, "")
        plurals.update(squeezed(fold(form)) for form in forms.values() if form != singular)
        yield singular, unit
    for word, unit in grammar.words.units.items():
        if unit in _NAMED_UNITS and squeezed(fold(word)) not in plurals:
            yield word, unit
