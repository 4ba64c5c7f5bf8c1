"""The stretches of a row that could be a time of day, and the offset that goes with one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from .conventions import Conventions
from .roles import UNITS, Constituent, Role, Row, pack
from .tokens import Kind

_CLOCK_ROLES = (Role.HOUR, Role.MINUTE, Role.SECOND)
# A period that may also be one of these does not show that a number after it is an hour.
_NOT_BEFORE_HOUR = (Kind.NOON, Kind.MIDNIGHT, Kind.FILLER, Kind.ERA, Kind.MONTH, *UNITS)
_AFTER_HOUR = frozenset((Kind.HOUR_MARK, Kind.PERIOD, Kind.HALF_PAST))
_MARK_OF = {Role.MINUTE: Kind.MINUTE_MARK, Role.SECOND: Kind.SECOND_MARK}


class Need(Enum):
    """What the rest of the row must be, for numbers that only might be a time to count as one."""

    NOTHING = auto()
    DAY = auto()  # "14.30" beside a day and a month
    WHOLE_DATE = auto()
    FULL_YEAR = auto()  # a whole date whose year has more than two digits
    NO_SHORT_YEAR = auto()  # such a date, or a day and a month's name


class TimeDigits(NamedTuple):
    """The numbers of a time, with the marks between them, from `start` to before `stop`."""

    parts: tuple[Constituent, ...]
    start: int
    stop: int
    need: Need = Need.NOTHING


class Offset(NamedTuple):
    part: Constituent
    start: int
    stop: int


def clocks(row: Row, rules: Conventions) -> list[TimeDigits]:
    """The surest first. The end of a sure one is none itself, as the "10 am" of "11 h 10 am"."""
    found = sorted(_candidates(row, rules), key=lambda clock: clock.need is not Need.NOTHING)
    sure = [clock for clock in found if clock.need is Need.NOTHING]
    return [
        clock
        for clock in found
        if not any(other.start < clock.start and clock.stop <= other.stop for other in sure)
    ]


def _candidates(row: Row, rules: Conventions) -> Iterator[TimeDigits]:
    """The last first, since a date such as 05.03.24 comes before a time that looks the same."""
    for start, cell in reversed(row.items()):
        if not cell.is_number:
            continue
        if cell.role is Role.HOUR:
            fields = [each for each in row.cells[start:] if each.at == cell.at]
            parts = [each.as_part(each.role) for each in fields if each.role]
            yield _with_fraction(row, parts, start, start + len(parts))
        elif cell.is_short_number:
            for clock in _starting_at(row, start, rules):
                yield from _clear_of_neighbours(row, _with_half(row, clock))
            if _is_announced_hour(row, start, rules):
                yield TimeDigits((cell.as_part(Role.HOUR),), start, start + 1, Need.NO_SHORT_YEAR)
        elif cell.role is None and not cell.can_be(Kind.NUMERAL):
            yield from _packed(row, start)


def _starting_at(row: Row, start: int, rules: Conventions) -> Iterable[TimeDigits]:
    following = row[start + 1]
    if following.mark:
        return _separated(row, start, rules)
    if following.kinds.isdisjoint(_AFTER_HOUR):
        return ()
    return (*_marked(row, start), *_bare_hour(row, start, rules))


def _separated(row: Row, start: int, rules: Conventions) -> Iterator[TimeDigits]:
    """14:30, 14.30.15, and the 14-30-15 or 14_30_15 of file names."""
    places, marks = [start], ""
    while len(places) < len(_CLOCK_ROLES) and row[places[-1] + 2].is_short_number:
        mark = ":" if _has_colon(row, places[-1]) else row.tie(places[-1]).replace("_", "-")
        if mark not in (":", ".", "-") or (marks and (mark == "-") != (marks == "-")):
            break
        places.append(places[-1] + 2)
        marks += mark
    if marks in ("", "-") or any(row[place].can_be(Kind.NUMERAL) for place in places):
        return
    if not _is_padded_enough(row, places, marks, rules):
        return
    parts = [row[place].as_part(role) for place, role in zip(places, _CLOCK_ROLES, strict=False)]
    clock = _with_fraction(row, parts, start, places[-1] + 1)
    if marks[0] == "-":
        clock = clock._replace(need=Need.FULL_YEAR)
    elif marks[0] == "." and not _has_clock_word(row, clock):
        clock = clock._replace(need=Need.DAY)
    yield _with_last_mark(row, clock)


def _is_padded_enough(row: Row, places: list[int], marks: str, rules: Conventions) -> bool:
    """9:5 and 9:30:1 have likely lost a digit, unless a program that pads nothing wrote them."""
    widths = {row[place].width for place in places[1:]}
    if widths == {2}:
        return True
    if marks in (":", "::") and rules.has_stamp_names and row.has(Kind.MONTH):
        return True
    is_bare_stamp = row[0].width == 4 and row.tie(0) == "-" and 1 in (row[2].width, row[4].width)
    return marks == "::" and (widths == {1} or is_bare_stamp)


def _has_colon(row: Row, place: int) -> bool:
    """Whether a time's colon follows a number. In "5: 14:30" the first one ends the date."""
    is_loose = not row.tie(place) and row.number_tie(place + 2) == ":"
    return row[place].is_number and row[place + 1].mark == ":" and not is_loose


def _has_clock_word(row: Row, clock: TimeDigits) -> bool:
    before = row[row.beside(clock.start, -1)]
    return before.can_be(Kind.JOINER) or row[clock.stop].can_be(Kind.HOUR_MARK, Kind.PERIOD)


def _with_fraction(row: Row, parts: list[Constituent], start: int, stop: int) -> TimeDigits:
    mark, digits = row.number_tie(stop - 1), row[stop + 1]
    # SQL Server and WebSphere put a colon before the milliseconds.
    if parts[-1].role is Role.SECOND and (mark in (".", ",") or (mark, digits.width) == (":", 3)):
        return TimeDigits((*parts, digits.as_part(Role.FRACTION)), start, stop + 2)
    return TimeDigits(tuple(parts), start, stop)


def _with_last_mark(row: Row, clock: TimeDigits) -> TimeDigits:
    last = _CLOCK_ROLES[min(len(clock.parts), len(_CLOCK_ROLES)) - 1]
    word = row[clock.stop]
    if word.can_be(_MARK_OF[last]) and not word.can_be(
        Kind.PERIOD, Kind.PERIOD_LETTER, Kind.WEEKDAY
    ):
        return clock._replace(stop=clock.stop + 1)
    return clock


def _marked(row: Row, start: int) -> Iterator[TimeDigits]:
    """14h, 14h30, 14時30秒 and 14 h 30 min 15 s. A number with a mark is held to it."""
    if not row[start + 1].can_be(Kind.HOUR_MARK):
        return
    clock = TimeDigits((row[start].as_part(Role.HOUR),), start, start + 2)
    for previous, role in pairwise(_CLOCK_ROLES):
        place = clock.stop + (row[clock.stop].mark == ".")
        number = row[place]
        if not number.is_short_number:
            break
        longer = _with_fraction(row, [*clock.parts, number.as_part(role)], start, place + 1)
        if row[longer.stop].can_be(_MARK_OF[role]):
            clock = longer._replace(stop=longer.stop + 1)
        elif role is Role.MINUTE and _is_marked_second(row, place):
            continue
        elif (
            role is Role.MINUTE
            and row[place + 1].is_short_number
            and _is_marked_second(row, place + 1)
        ):
            clock = longer
        elif number.width == 2 and clock.parts[-1].role is previous:
            yield longer
            if not number.touches:
                yield clock._replace(need=Need.FULL_YEAR)  # The number may be the day.
            return
    yield clock


def _is_marked_second(row: Row, place: int) -> bool:
    clock = _with_fraction(row, [row[place].as_part(Role.SECOND)], place, place + 1)
    return row[place].is_short_number and row[clock.stop].can_be(Kind.SECOND_MARK)


def _bare_hour(row: Row, start: int, rules: Conventions) -> Iterator[TimeDigits]:
    """The 3 of "3 pm"."""
    word = row[start + 1]
    is_date_word = word.can_be(Kind.FILLER, Kind.JOINER) and row[start + 2].is_number
    if word.can_be(Kind.PERIOD_LETTER):
        follows_word = row[start].touches and not row[start - 1].mark
        # Where clocks have 24 hours, the letter of "7ª" or "3p" is more likely something else.
        is_date_word |= follows_word or rules.has_24_hours or word.can_be(Kind.FILLER, *UNITS)
    if word.can_be(Kind.PERIOD, Kind.HALF_PAST) and not is_date_word:
        yield TimeDigits((row[start].as_part(Role.HOUR),), start, start + 1)


def _with_half(row: Row, clock: TimeDigits) -> TimeDigits:
    word = row[clock.stop]
    if len(clock.parts) == 1 and word.can_be(Kind.HALF_PAST):
        return clock._replace(parts=(*clock.parts, word.as_part(Role.MINUTE)), stop=clock.stop + 1)
    return clock


def _is_announced_hour(row: Row, place: int, rules: Conventions) -> bool:
    """The number that ends "5.3.2024 klo 14" or "2024. márc. 5. du. 2"."""
    word = row[row.beside(place, -1)]
    if row[place - 1].mark == ":" or not all(c.is_one_of(").") for c in row.cells[place + 1 :]):
        return False
    if word.can_be(Kind.JOINER):
        return rules.has_24_hours
    return word.can_be(Kind.PERIOD) and not word.can_be(*_NOT_BEFORE_HOUR)


def _packed(row: Row, start: int) -> Iterator[TimeDigits]:
    """1430, 143015 and 230pm, after a whole date."""
    cell, before, after = row[start], row[start - 1], row[start + 1]
    follows_run = row[row.beside(start, -1)].skip is not None
    is_marked = after.can_be(Kind.HOUR_MARK, Kind.PERIOD, Kind.ZULU)
    follows_year = any(each.width == 4 for each in row.cells[:start])
    # A hyphen or a slash more likely leads to the year that ends a range.
    is_apart = follows_year and not before.is_one_of("-/.:+") and not row.number_tie(start - 2)
    is_apart |= follows_year and before.mark == "_"
    if after.mark == ":" and cell.width == 4:
        return
    if cell.width == 3 and after.can_be(Kind.PERIOD) and is_apart:
        widths = [1, 2]
    elif cell.width == 9 and follows_run:
        widths = [2, 2, 2, 3]
    elif cell.width in (4, 6) and (follows_run or is_apart or (is_marked and start > 0)):
        widths = [2] * (cell.width // 2)
    else:
        return
    fields = pack(cell, zip((*_CLOCK_ROLES, Role.FRACTION), widths, strict=False))
    parts = [field.as_part(field.role) for field in fields if field.role]
    yield _with_fraction(row, parts, start, start + 1)._replace(need=Need.FULL_YEAR)


def _clear_of_neighbours(row: Row, clock: TimeDigits) -> Iterator[TimeDigits]:
    """The clock, unless it is only a piece of a longer chain of numbers."""
    if row.number_tie(clock.stop - 1) in (".", "/", ":"):
        return
    before, previous = row[clock.start - 1], clock.start - 2
    has_colon = row[clock.start + 1].mark == ":"
    is_sign = not before.touches or row[previous].can_be(Kind.UNIVERSAL)
    if before.mark == "-" and is_sign and row[clock.start].touches:
        return  # the offset in "2024 -05:00"
    tie = ":" if _has_colon(row, previous) else row.number_tie(previous)
    if not tie or (tie == "," and has_colon):
        yield clock
        return
    ends_with_year = row[previous].width == 4
    ends_chain = row.tie(previous - 2) not in ("", ":") or row[previous].skip is not None
    # In 2024.03.10:02:08, the 10 is as likely the hour as the day.
    may_lack_hour = tie == ":" and len(clock.parts) <= 2
    is_log = ends_with_year and (row.tie(previous - 2) or not row[clock.start].touches)
    if is_log or ((ends_with_year or ends_chain) and not may_lack_hour):
        yield clock._replace(need=Need.FULL_YEAR if tie in ".:-_" else Need.WHOLE_DATE)


def find_offset(row: Row, clock: TimeDigits | None) -> Offset | None:
    """+01:00 or -0800 after a time, or GMT+1 anywhere."""
    for place, sign in enumerate(row.cells):
        hours = row[place + 1]
        if not (sign.mark in ("+", "-") and hours.is_number and hours.width <= 4):
            continue
        name = row[place - 1 - (row[place - 1].mark == "]")]  # CLDR has "[GMT]+1" too.
        is_named = name.can_be(Kind.UNIVERSAL) and (hours.touches or sign.mark == "+")
        marks = (":", ".") if is_named else (":",)
        has_colon = hours.width <= 2 and row.number_tie(place + 1) in marks
        stop = place + (4 if has_colon else 2)
        if (has_colon and row[stop - 1].width != 2) or row.number_tie(stop - 1):
            continue
        splits_time = row[stop].can_be(Kind.PERIOD) and stop == len(row) - 1
        if is_named or (clock and not splits_time and _follows_time(row, place, clock)):
            return Offset(Constituent(Role.OFFSET, sign.at, row[stop - 1].at + 1), place, stop)
    return None


def _follows_time(row: Row, place: int, clock: TimeDigits) -> bool:
    sign, hours = row[place], row[place + 1]
    if place < clock.stop or not hours.touches:
        return False
    is_whole = row[place + 2].mark == ":" or row[place + 2].can_be(Kind.UNIVERSAL)
    if hours.width == 3 or (hours.width == 1 and not is_whole):
        return False
    # In "10:00-11:00" the hyphen is more likely a range's.
    is_precise = place == clock.stop and len(clock.parts) > 2
    is_apart = not sign.touches or row[place - 1].mark == "("
    follows_name = row[place - 1].can_be(Kind.ZONE) and hours.width == 4
    return sign.mark == "+" or is_apart or is_precise or follows_name
