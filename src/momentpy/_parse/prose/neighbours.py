"""What the dates of a paragraph say about each other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from ..free.roles import Role
from ..free.tokens import Kind
from ..phrases.reading import Way
from ..policy import Prefer
from .passage import Passage
from .ranges import with_ranges
from .reading import PassageReader, Stretch
from .words import Code, ProseKind

_ends_sentence = re.compile(r"[.!?]\s|[。！？\n]").search
_only_joins = re.compile(r"[ ,f]{0,5}").fullmatch
_find_length = re.compile(r"(?<![1-9n$=.,-])(?<![1-9n] )(?:[12n] ?)?u \Z").search
_LONGEST_LENGTH = len("n u ")
_OFFSET_REACH = 16  # in tokens, from a length's unit to the date that it counts from
_WEEKDAY_REACH = 64


def settled(stretches: list[Stretch], reader: PassageReader) -> list[Stretch]:
    if len(stretches) > 1:
        stretches = _without_pieces(stretches, reader.passage)
    if len(stretches) > 1 or (stretches and _may_end_range(stretches[0], reader.passage)):
        stretches = with_ranges(stretches, reader)
    stretches = list(_with_offsets(stretches, reader))
    if len(stretches) > 1 or (stretches and stretches[0].is_bare_time):
        return list(_with_days(stretches, reader))
    return stretches


def _may_end_range(stretch: Stretch, passage: Passage) -> bool:
    return stretch.is_dated and passage.is_linked(stretch.start, stretch.stop)


def _without_pieces(stretches: list[Stretch], passage: Passage) -> list[Stretch]:
    """Pieces of one date that could not be read together would each be wrong."""
    pieces = set()
    for first, second in pairwise(stretches):
        between = passage.codes[first.stop : second.start]
        if not _only_joins(between) or passage.link_after(first.stop) is not None:
            continue
        for one, other in ((first, second), (second, first)):
            is_period = other.found.way is Way.NAMED and not other.names_day
            if is_period and (one.is_bare_weekday or one.lacks_year) and "," not in between:
                pieces |= {one.start, other.start}
            elif one.is_bare_weekday and Role.DAY in other.found.roles:
                pieces.add(one.start)
    return [each for each in stretches if each.start not in pieces]


def _with_offsets(stretches: list[Stretch], reader: PassageReader) -> Iterator[Stretch]:
    """ "Two days after tomorrow" is one date."""
    floor = 0
    for stretch in stretches:
        yield _counted_from(stretch, floor, reader) or stretch
        floor = stretch.stop


def _counted_from(stretch: Stretch, floor: int, reader: PassageReader) -> Stretch | None:
    passage = reader.passage
    if passage.codes.find(Code.UNIT, max(floor, stretch.start - _OFFSET_REACH), stretch.start) < 0:
        return None
    word = passage.before(stretch.start)
    if passage.can_be(word, ProseKind.LEAD, Kind.FILLER):
        word = passage.before(word)
    if not passage.can_be(word, ProseKind.AFTER, ProseKind.BEFORE):
        return None
    sign = "+" if passage.can_be(word, ProseKind.AFTER) else "-"
    length = _find_length(passage.codes, max(floor, word - _LONGEST_LENGTH), word)
    # "For 3 days from Monday" starts on Monday.
    if not (length and stretch.names_day) or passage.is_cued(length.start()):
        return None
    text = sign + passage.text(length.start(), word - 1)
    found = reader.read_near(text, stretch.found.value, Prefer.NEAREST)
    if found is None or found.way is not Way.COUNTED:
        return None
    counted = stretch.found._replace(value=found.value)
    if found.value.time() != stretch.found.value.time() and stretch.found.precision == "day":
        return None
    return Stretch(length.start(), stretch.stop, counted)


def _with_days(stretches: list[Stretch], reader: PassageReader) -> Iterator[Stretch]:
    """A bare time falls on the day that its sentence names, and not on the nearest."""
    for sentence in _sentences(stretches, reader.passage):
        day = next((each for each in sentence if not each.is_bare_time), None)
        for stretch in sentence:
            if not stretch.is_bare_time:
                day = stretch
            if day is stretch or (day is None and not _follows_weekday(stretch, reader.passage)):
                yield stretch
            elif day and day.names_day:
                yield reader.beside(stretch, day, Prefer.FUTURE)


def _follows_weekday(time: Stretch, passage: Passage) -> bool:
    """The weekday was not taken, as in "every Monday we meet at 3pm". The time is not today's."""
    weekday = passage.codes.rfind(Code.WEEKDAY, max(0, time.start - _WEEKDAY_REACH), time.start)
    return weekday >= 0 and not _ends_sentence(passage.text(weekday, time.start))


def _sentences(stretches: list[Stretch], passage: Passage) -> Iterator[list[Stretch]]:
    sentence = stretches[:1]
    for previous, stretch in pairwise(stretches):
        if _ends_sentence(passage.text(previous.stop, stretch.start)):
            yield sentence
            sentence = []
        sentence.append(stretch)
    yield sentence
