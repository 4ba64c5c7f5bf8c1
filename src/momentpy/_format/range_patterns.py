"""Choosing the two patterns that write a range: one for its start, and one for its end."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from .._notation.cldr import FIELDS
from .._notation.skeletons import LETTERS, Fields, Piece, Run, Unit, fields_of, fill, pieces_of
from .matching import TWELVE_HOURS, Matcher, split_fields

_NAME_FOR_NUMBER = 0x100
_DATE_UNITS = (Unit.YEAR, Unit.MONTH, Unit.DAY)
_CHANGES_WITH = {
    Unit.QUARTER: Unit.MONTH,
    Unit.WEEK: Unit.DAY,
    Unit.WEEK_OF_MONTH: Unit.DAY,
    Unit.WEEKDAY: Unit.DAY,
    Unit.DAY_OF_YEAR: Unit.DAY,
    Unit.WEEKDAY_IN_MONTH: Unit.DAY,
}
# CLDR keys its ranges on one letter of each of these sets.
_KEYED_AS = {"L": "M", "c": "E", "e": "E", "K": "h", "k": "H", "z": "v", "Y": "y"}


class Halves(NamedTuple):
    start: list[Piece]
    end: list[Piece]


class _Offer(NamedTuple):
    fields: Fields
    patterns: Mapping[str, str]  # by the letter of the largest field that differs


def is_shown(asked: Fields, difference: Unit) -> bool:
    """Whether ends that first differ in this unit are written as two."""
    return any(_can_differ(unit, difference) for unit in asked)


def _can_differ(unit: Unit, difference: Unit) -> bool:
    return unit is not Unit.ZONE and difference <= _CHANGES_WITH.get(unit, unit)


def widened(asked: Fields, difference: Unit) -> Fields:
    """The fields, with the larger ones that are needed to tell the ends apart."""
    date, time = split_fields(asked)
    if difference > Unit.DAY:
        needed = [unit for unit in (Unit.HOUR, Unit.MINUTE) if difference <= unit < max(asked)]
    elif not date:
        needed = list(_DATE_UNITS)
    elif date.keys() & {Unit.WEEK, Unit.DAY_OF_YEAR} and Unit.MONTH not in date and not time:
        needed = [Unit.YEAR] if difference <= Unit.YEAR else []
    elif date.keys() == {Unit.WEEKDAY} and difference is Unit.DAY and not time:
        needed = []
    else:
        smallest = Unit.DAY if time or Unit.WEEKDAY in date else max(date)
        needed = [unit for unit in _DATE_UNITS if difference <= unit <= smallest]
    if difference is Unit.ERA:
        needed.append(Unit.ERA)
    return {unit: Run("H" if unit is Unit.HOUR else LETTERS[unit][0]) for unit in needed} | asked


def range_halves(
    matcher: Matcher, asked: Fields, difference: Unit, *, offsets_differ: bool = False
) -> Halves:
    """The patterns for ends whose largest difference is a unit that `asked` shows."""
    fields = widened(_as_shown(matcher, asked), difference)
    date, time = split_fields(fields)
    if time and difference <= Unit.DAY:
        return _both_whole(matcher, fields)
    halves = _shared(matcher, time or date, difference)
    if halves is None or (offsets_differ and Unit.ZONE in time):
        halves = _both_whole(matcher, time or date)
    if not (date and time):
        return halves
    glue = fill(pieces_of(matcher.data.glue["medium"]), ["{0}"], matcher.pattern(date))
    middle = glue.index("{0}")
    return Halves(glue[:middle] + halves.start, halves.end + glue[middle + 1 :])


def shared_flexible_period(halves: Halves) -> Run | None:
    """A day period that is written once for both ends, and has more words than AM and PM."""
    periods = [fields[Unit.PERIOD] for fields in map(fields_of, halves) if Unit.PERIOD in fields]
    return periods[0] if len(periods) == 1 and periods[0].letter != "a" else None


def _as_shown(matcher: Matcher, asked: Fields) -> Fields:
    """The fields of the pattern for one date, so that a range has its padding and its era.

    A month that was asked for by name stays so, though "3月" is a number in the pattern.
    """
    shown = fields_of(matcher.pattern(asked))
    if Unit.MONTH in asked and asked[Unit.MONTH].is_name and Unit.MONTH in shown:
        month = shown[Unit.MONTH]
        shown[Unit.MONTH] = Run("M", month.width) if month.is_name else asked[Unit.MONTH]
    if Unit.WEEKDAY in shown and shown[Unit.WEEKDAY].is_name:
        width = shown[Unit.WEEKDAY].width
        shown[Unit.WEEKDAY] = Run("E", width if width > 3 else 1)
    return shown


def _both_whole(matcher: Matcher, fields: Fields) -> Halves:
    pattern = matcher.pattern(fields, pads_hour=False)
    before, between, after = around_ends(matcher.data.any_range)
    return Halves([before, *pattern, between], [*pattern, after])


def around_ends(template: str) -> tuple[str, str, str]:
    """The text before, between and after the ends in "{0} – {1}".

    The start comes first even where the template has it last, as in the locale's other ranges.
    """
    before, between, after = re.split(r"\{[01]\}", template)
    return before, between, after


def _shared(matcher: Matcher, fields: Fields, difference: Unit) -> Halves | None:
    """CLDR's pattern that writes only once what the ends have in common, if it has one."""
    wanted = _keyed(fields)
    offers = _offers(matcher).get(_letters(wanted))
    if not offers:
        return None
    offered, patterns = min(offers, key=lambda offer: _distance(wanted, offer.fields))
    pattern = _for_difference(patterns, difference)
    pieces = pieces_of(pattern or "")
    if any(isinstance(piece, Run) and piece.letter not in FIELDS for piece in pieces):
        return None  # CLDR has left a word unquoted.
    widths = _with_month_as_in_one_date(matcher, fields)
    if _completes_weekday(pieces):
        widths = widths | {Unit.WEEKDAY: Run("E")}
    halves = _split([_adjusted(piece, widths, offered) for piece in pieces])
    return halves if halves and _is_complete(halves, fields, difference) else None


def _with_month_as_in_one_date(matcher: Matcher, fields: Fields) -> Fields:
    """Where one date has "9月" for the whole name, a range must not widen that to "九月"."""
    shown = fields_of(matcher.pattern(fields)).get(Unit.MONTH)
    return fields | {Unit.MONTH: shown} if shown and not shown.is_name else fields


def _completes_weekday(pieces: list[Piece]) -> bool:
    """Whether a pattern ends in a short weekday and the rest of its whole name, as in "E요일"."""
    if pieces[-2:-1] != [Run("E")]:
        return False
    return isinstance(pieces[-1], str) and pieces[-1].isalpha()


def _is_complete(halves: Halves, fields: Fields, difference: Unit) -> bool:
    """Whether every field is there, and at both ends if they can differ in it.

    CLDR has patterns that break this, such as "d – d MMMM y" for two months.
    """
    start, end = fields_of(halves.start), fields_of(halves.end)
    # A pattern decides whether it has an era that the ends share, and which clock it is on.
    needed = {unit for unit in fields if unit is not Unit.ERA or difference is Unit.ERA}
    needed -= {Unit.PERIOD}
    if Unit.HOUR in start and start[Unit.HOUR].letter in TWELVE_HOURS:
        needed.add(Unit.PERIOD)
    return all(
        (unit in start and unit in end) if _can_differ(unit, difference) else unit in start | end
        for unit in needed
    )


@lru_cache(maxsize=64)
def _offers(matcher: Matcher) -> dict[frozenset[str], list[_Offer]]:
    """A locale's ranges, by the letters of their fields."""
    offers: dict[frozenset[str], list[_Offer]] = {}
    for skeleton, patterns in sorted(matcher.data.ranges.items()):
        fields = _keyed(fields_of(pieces_of(skeleton)))
        offers.setdefault(_letters(fields), []).append(_Offer(fields, patterns))
    return offers


def _keyed(fields: Fields) -> Fields:
    """Fields as the keys of ranges have them: with no plain day period, and no padding."""
    keyed = {}
    for unit, run in fields.items():
        if run.letter not in "ab":
            is_sized = unit is Unit.YEAR or (run.is_name and unit < Unit.PERIOD)
            width = run.width if is_sized else 1
            keyed[unit] = Run(_KEYED_AS.get(run.letter, run.letter), width)
    return keyed


def _letters(fields: Fields) -> frozenset[str]:
    return frozenset(run.letter for run in fields.values())


def _distance(wanted: Fields, offered: Fields) -> int:
    return sum(
        abs(run.width - offered[unit].width)
        if run.is_name == offered[unit].is_name
        else _NAME_FOR_NUMBER
        for unit, run in wanted.items()
    )


def _for_difference(patterns: Mapping[str, str], difference: Unit) -> str | None:
    by_unit = {Run(letter).unit: pattern for letter, pattern in patterns.items()}
    if difference is Unit.PERIOD and difference not in by_unit:
        difference = Unit.HOUR
    return by_unit.get(difference)


def _adjusted(piece: Piece, fields: Fields, offered: Fields) -> Piece:
    """A field, widened to what was asked for, unless the pattern has a width of its own."""
    if isinstance(piece, str) or piece.unit not in fields:
        return piece
    wanted = fields[piece.unit]
    if piece.unit is Unit.ZONE or (piece.letter == "a" and wanted.letter == "b"):
        return wanted
    if piece.unit is Unit.HOUR:
        is_same_clock = (piece.letter in TWELVE_HOURS) == (wanted.letter in TWELVE_HOURS)
        return Run(wanted.letter, piece.width) if is_same_clock else piece
    width = _keyed(fields)[piece.unit].width if piece.unit < Unit.PERIOD else 0
    if piece.unit in offered and piece.width == offered[piece.unit].width < width:
        return Run(piece.letter, width)
    return piece


def _split(pieces: list[Piece]) -> Halves | None:
    """The end's half starts at the first field that comes for the second time."""
    seen = set()
    for index, piece in enumerate(pieces):
        if isinstance(piece, Run):
            if piece.unit in seen:
                return Halves(pieces[:index], pieces[index:])
            seen.add(piece.unit)
    return None
