"""Choosing the pattern for a skeleton, by UTS #35's rules and as browsers settle what they omit."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .._cldr.skeletons import PatternData
from .._notation.skeletons import (
    LETTERS,
    Fields,
    Piece,
    Run,
    Unit,
    fields_of,
    fill,
    pattern_of,
    pieces_of,
)

# What each kind of difference from the fields that were asked for costs a candidate.
_MISSING_FIELD = 0x1000
_NAME_FOR_NUMBER = 0x200
_OTHER_LETTER = 0x10
_NAME_SIZES = {5: 1, 6: 2, 4: 4}  # by width: narrow, short, wide
_ABBREVIATED_SIZE = 3
_CLOCK_UNITS = {Unit.HOUR, Unit.MINUTE, Unit.SECOND}
_SHORT_YEAR = Run("y", 2)
TWELVE_HOURS = "hK"
WIDE = 4  # the width of a whole name


class _Candidate(NamedTuple):
    fields: Fields
    pattern: str
    is_stated: bool  # CLDR gives it for these very fields, so it has its reasons for its widths.

    @property
    def is_for_short_year(self) -> bool:
        return self.is_stated and self.fields.get(Unit.YEAR) == _SHORT_YEAR


class Matcher:
    """Finds patterns among those of one locale and calendar."""

    def __init__(self, data: PatternData, decimal_mark: str) -> None:
        self.data = data
        self._decimal_mark = decimal_mark
        candidates: dict[tuple[Run, ...], _Candidate] = {}
        for pattern in (*(letters[0] for letters in LETTERS.values()), *data.times, *data.dates):
            fields = with_period(fields_of(pieces_of(pattern)))
            if not any(_base(fields) == _base(other.fields) for other in candidates.values()):
                candidates[_key(fields)] = _Candidate(fields, pattern, is_stated=False)
        for skeleton, pattern in sorted(data.skeletons.items()):
            fields = with_period(fields_of(pieces_of(skeleton)))
            if mended := _with_whole_month(fields, pattern, long_date=data.dates[1]):
                candidates[_key(fields)] = _Candidate(fields, mended, is_stated=True)
        # Of candidates that are equally near, the first is taken.
        self._candidates = sorted(candidates.values(), key=lambda c: _key(c.fields)[0].letter)

    def pattern(self, asked: Fields, *, pads_hour: bool = True) -> list[Piece]:
        """Without `pads_hour`, the hour keeps the pattern's width, as it does in a range."""
        fixed = _CLOCK_UNITS - {Unit.HOUR} if pads_hour else _CLOCK_UNITS
        asked = with_period(asked)
        best = self._nearest(asked)
        date, time = split_fields(asked)
        if best.fields.keys() == asked.keys() or not (date and time):
            return self._assembled(asked, fixed)
        glue = pieces_of(self.data.glue_with_at[_length_of(date)])
        return fill(glue, self._assembled(time, fixed), self._assembled(date, fixed))

    def _nearest(self, asked: Fields) -> _Candidate:
        # A pattern that is made for a two-digit year, such as "MMM ’yy", fits no other.
        wants_short_year = asked.get(Unit.YEAR) == _SHORT_YEAR
        fitting = (
            candidate
            for candidate in self._candidates
            if candidate.fields.keys() <= asked.keys()
            and (wants_short_year or not candidate.is_for_short_year)
        )
        return min(fitting, key=lambda candidate: _remoteness(asked, candidate.fields))

    def _assembled(self, asked: Fields, fixed: set[Unit]) -> list[Piece]:
        """The nearest pattern, and then those for the fields that it lacks."""
        pieces: list[Piece] = []
        missing = dict(asked)
        while missing:
            if pieces and Unit.FRACTION in missing and Unit.SECOND in fields_of(pieces):
                pieces = self._with_fraction(pieces, missing.pop(Unit.FRACTION))
                continue
            best = self._nearest(missing)
            found = [_adjusted(piece, asked, best, fixed) for piece in pieces_of(best.pattern)]
            lost = best.fields.keys() - fields_of(found).keys()
            if Unit.PERIOD in lost and Unit.PERIOD in missing:
                found = _with_period_added(found, asked[Unit.PERIOD])
            template = self.data.appended.get(_appended_as(max(best.fields)), "{0} {1}")
            pieces = fill(pieces_of(template), pieces, found) if pieces else found
            # A pattern may bring a field that its skeleton lacks, as an era comes with a year.
            shown = best.fields | fields_of(found)
            missing = {unit: run for unit, run in missing.items() if unit not in shown}
        return pieces

    def _with_fraction(self, pieces: list[Piece], fraction: Run) -> list[Piece]:
        after = pieces.index(fields_of(pieces)[Unit.SECOND]) + 1
        return [*pieces[:after], self._decimal_mark, fraction, *pieces[after:]]


def _with_whole_month(fields: Fields, pattern: str, long_date: str) -> str | None:
    """A few of CLDR's patterns for a month's whole name have less. A short name is widened.

    A number, as in "3月", is the name where the long date has one too. Elsewhere it gives None.
    """
    asked = fields.get(Unit.MONTH)
    if asked is None or asked.width != WIDE:
        return pattern
    pieces = pieces_of(pattern)
    shown = fields_of(pieces).get(Unit.MONTH, asked)
    if shown.is_name:
        return pattern_of(Run(shown.letter, WIDE) if piece == shown else piece for piece in pieces)
    return None if fields_of(pieces_of(long_date))[Unit.MONTH].is_name else pattern


def _with_period_added(pieces: list[Piece], period: Run) -> list[Piece]:
    """A few locales have a 12-hour pattern with no day period, which would give the wrong time."""
    clock = [run for run in fields_of(pieces).values() if run.unit in _CLOCK_UNITS]
    after = pieces.index(clock[-1]) + 1
    return [*pieces[:after], " ", period, *pieces[after:]]


def split_fields(fields: Fields) -> tuple[Fields, Fields]:
    """Those of the date, and those of the time."""
    date = {unit: run for unit, run in fields.items() if unit < Unit.PERIOD}
    return date, {unit: run for unit, run in fields.items() if unit not in date}


def with_period(fields: Fields) -> Fields:
    """A clock of 12 hours has a day period, and one of 24 has none."""
    if Unit.HOUR not in fields:
        return fields
    if fields[Unit.HOUR].letter in TWELVE_HOURS:
        return {Unit.PERIOD: Run("a"), **fields}
    return {unit: run for unit, run in fields.items() if unit is not Unit.PERIOD}


def _key(fields: Fields) -> tuple[Run, ...]:
    return tuple(fields[unit] for unit in sorted(fields))


def _base(fields: Fields) -> set[Run]:
    """The fields, whatever the padding of their numbers."""
    return {run if run.is_name else Run(run.letter) for run in fields.values()}


def _length_of(date: Fields) -> str:
    width = date[Unit.MONTH].width if Unit.MONTH in date else 0
    if width == 4:
        return "full" if Unit.WEEKDAY in date else "long"
    return "medium" if width == 3 else "short"


def _appended_as(unit: Unit) -> str:
    return "v" if unit is Unit.ZONE else LETTERS[unit][0]


def _remoteness(asked: Fields, offered: Fields) -> tuple[int, int]:
    """Of two that are equally near, the one that lacks the smaller fields is the nearer."""
    missing = asked.keys() - offered.keys()
    unlike = sum(abs(_place(asked[unit]) - _place(run)) for unit, run in offered.items())
    return _MISSING_FIELD * len(missing) + unlike, -sum(1 << unit for unit in missing)


@lru_cache(maxsize=256)
def _place(run: Run) -> int:
    """A point on a line, on which fields that look alike are near each other."""
    letter = _OTHER_LETTER * LETTERS[run.unit].index(run.letter)
    if run.is_name:
        return -letter - _NAME_SIZES.get(run.width, _ABBREVIATED_SIZE)
    return _NAME_FOR_NUMBER + letter + run.width


def _adjusted(piece: Piece, asked: Fields, candidate: _Candidate, fixed: set[Unit]) -> Piece:
    """A pattern's field, in the letter that was asked for, and the width unless that is fixed."""
    if isinstance(piece, str) or piece.unit not in asked:
        return piece
    unit, wanted = piece.unit, asked[piece.unit]
    stated = candidate.fields.get(unit) if candidate.is_stated else None
    keeps_width = unit in fixed or (
        stated is not None
        and unit is not Unit.ERA
        and wanted.letter not in "ce"
        and (_width(stated) == _width(wanted) or stated.is_name != piece.is_name)
    )
    width = piece.width if keeps_width else _width(wanted)
    # The pattern knows the form of a name, and the year that a week is in.
    keeps_letter = (
        unit is Unit.MONTH
        or (unit is Unit.WEEKDAY and wanted.is_name)
        or (unit is Unit.YEAR and Unit.WEEK in asked)
    )
    return Run(piece.letter if keeps_letter else wanted.letter, width)


def _width(run: Run) -> int:
    return max(run.width, 3) if run.letter == "E" else run.width
