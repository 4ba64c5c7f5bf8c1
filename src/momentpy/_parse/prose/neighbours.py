"""What the dates of a paragraph say about each other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from ..free.roles import Role
from ..free.tokens import Kind
from ..phrases.reading import Way
from .narration import without_narrated
from .offsets import shifted, with_offsets, with_sides
from .passage import Passage
from .ranges import with_ranges
from .reading import LIKELY_YEARS, PassageReader, Stretch
from .restatements import without_contradicted
from .times import with_days
from .words import Code, ProseKind

_only_joins = re.compile(r"[ ,f]{0,5}").fullmatch
_only_attaches = re.compile(r"(?:'x)?[ f]{0,3}").fullmatch  # with any ending: "Temmuz'dan"
_has_end = re.compile("[12nMA]").search
_LINK_REACH = 8  # in tokens, from one end of a range to the other
_REACH = 14  # in tokens, from a week or a year to a day that may be in it


def settled(stretches: list[Stretch], reader: PassageReader) -> list[Stretch]:
    passage = reader.passage
    if len(stretches) > 1:
        stretches = _without_pieces(list(_joined(stretches, reader)), passage)
        stretches = without_contradicted(stretches, passage)
    # What states its own day takes nothing from the words or dates around it.
    is_open = Way.PARTIAL in [each.found.way for each in stretches]
    if is_open:
        stretches = list(with_sides(stretches, reader))
    if len(stretches) > 1 or (stretches and _may_end_range(stretches[0], passage)):
        stretches = with_ranges(stretches, reader)
    stretches = with_offsets(stretches, reader)
    if len(stretches) > 1:
        stretches = list(without_narrated(stretches, reader))
    if not is_open:
        return stretches
    placed: list[Stretch] = []
    for sentence in _sentences(stretches, passage):
        placed += with_days(_without_strays(sentence, passage), reader)
    return placed


def _may_end_range(stretch: Stretch, passage: Passage) -> bool:
    """The other end has a number or a month."""
    start, stop = max(0, stretch.start - _LINK_REACH), stretch.stop + _LINK_REACH
    has_other = _has_end(passage.codes, start, stretch.start) or _has_end(
        passage.codes, stretch.stop, stop
    )
    return bool(has_other) and stretch.is_dated and passage.is_linked(stretch.start, stretch.stop)


def _joined(stretches: list[Stretch], reader: PassageReader) -> Iterator[Stretch]:
    """A count beside a word for a day counts from that day: "a year ago yesterday"."""
    first, *others = stretches
    for second in others:
        if both := _as_one(first, second, reader):
            first = both
        else:
            yield first
            first = second
    yield first


def _as_one(first: Stretch, second: Stretch, reader: PassageReader) -> Stretch | None:
    day, count = (second, first) if first.found.way is Way.COUNTED else (first, second)
    if not (day.is_named_day and count.found.way is Way.COUNTED):
        return None
    if not _are_attached(first, second, reader.passage):
        return None
    moved = shifted(day, reader.passage.text(count.start, count.stop), reader)
    return moved and Stretch(first.start, second.stop, moved.found)


def _are_attached(first: Stretch, second: Stretch, passage: Passage) -> bool:
    is_close = _only_attaches(passage.codes, first.stop, second.start)
    return bool(is_close) and passage.link_after(first.stop) is None


def _without_pieces(stretches: list[Stretch], passage: Passage) -> list[Stretch]:
    """Pieces of one date that could not be read together would each be wrong."""
    pieces = set()
    for first, second in pairwise(stretches):
        if _counts_from(first, second, passage):
            pieces.add(second.start)
            if first.is_bare_weekday or first.found.precision == "hour":  # "8時10分前" is 7:50.
                pieces.add(first.start)
        if _counts_from_later(first, second, passage):
            pieces.add(first.start)
        between = passage.codes[first.stop : second.start]
        if not _only_joins(between) or passage.link_after(first.stop) is not None:
            continue
        for one, other in ((first, second), (second, first)):
            is_period = other.found.way is Way.NAMED and not other.names_day
            is_inside = (
                one.is_bare_weekday or one.lacks_year or (one is second and one.is_named_day)
            )
            if is_period and is_inside and "," not in between:
                pieces |= {one.start, other.start}
            elif one.is_bare_weekday and Role.DAY in other.found.roles:
                pieces.add(one.start)
        if first.is_bare_weekday and "," not in between and _is_day_or_part(second, passage):
            pieces.add(second.start)
    return [each for each in stretches if each.start not in pieces]


def _is_day_or_part(stretch: Stretch, passage: Passage) -> bool:
    """After a weekday, "Morgen" and "mañana" are its morning."""
    is_word_for_day = passage.code(stretch.start) == Code.NAME and stretch.names_day
    return is_word_for_day and not passage.words.has_weekday(passage.piece(stretch.start))


def _counts_from(date: Stretch, count: Stretch, passage: Passage) -> bool:
    """As in "7月5日の3日前", where the count is not from now."""
    if count.found.way is not Way.COUNTED or date.found.way is Way.COUNTED:
        return False
    # Web pages print a date and its age side by side.
    is_apart = passage.codes[date.stop : count.start] == " " and not date.is_bare_weekday
    return date.names_day and not is_apart and _are_attached(date, count, passage)


def _counts_from_later(count: Stretch, date: Stretch, passage: Passage) -> bool:
    """As in "in 30 days after 5 July", but not "in 3 days after 5pm"."""
    if count.found.way is not Way.COUNTED or date.is_bare_time:
        return False
    word = passage.after(count.stop)
    is_from = passage.can_be(word, ProseKind.AFTER, ProseKind.BEFORE)
    return is_from and _only_joins(passage.codes, word + 1, date.start) is not None


def _without_strays(sentence: list[Stretch], passage: Passage) -> list[Stretch]:
    """A day may be in a week or a year that was just named: "Next week I can do Tuesday"."""
    kept, period, floor = [], None, 0
    for stretch in sentence:
        if not (period and _may_be_in(stretch, period) and _is_near(period, stretch, passage)):
            if not _follows_other_year(stretch, floor, passage):
                kept.append(stretch)
            period = None if stretch.names_day else stretch
        floor = stretch.stop
    return kept


def _is_near(first: Stretch, second: Stretch, passage: Passage) -> bool:
    """An "and" starts another clause."""
    is_close = second.start - first.stop <= _REACH
    return is_close and not passage.has(first.stop, second.start, ProseKind.AND)


def _may_be_in(day: Stretch, period: Stretch) -> bool:
    """Whether a day lacks what a period gives, and was placed outside it."""
    start, value = period.found.value, day.found.value
    if period.found.precision == "week":
        return day.is_bare_weekday and not 0 <= (value.date() - start.date()).days < 7
    return period.found.precision == "year" and day.guesses_year and value.year != start.year


def _follows_other_year(stretch: Stretch, floor: int, passage: Passage) -> bool:
    """As in "In 2019, on 5 March", but not "The 2027 budget is due on 5 March"."""
    year = passage.codes.rfind("4", max(floor, stretch.start - _REACH), stretch.start)
    if year < 0 or not stretch.guesses_year:
        return False
    number, before = int(passage.piece(year)), passage.before(year)
    if number not in LIKELY_YEARS or number == stretch.found.value.year:
        return False
    is_announced = passage.code(before) == "s" or passage.can_be(before, ProseKind.CUE, Kind.JOINER)
    is_set_off = not passage.is_unknown_word(passage.after(year + 1))
    is_year = is_announced or is_set_off or passage.starts_sentence(year)
    return is_year and year in passage.sentence_around(stretch.start, stretch.stop)


def _sentences(stretches: list[Stretch], passage: Passage) -> Iterator[list[Stretch]]:
    sentence = stretches[:1]
    for previous, stretch in pairwise(stretches):
        if passage.ends_sentence(previous.stop, stretch.start):
            yield sentence
            sentence = []
        sentence.append(stretch)
    yield sentence
