"""A skeleton in a locale, with its calendar and its clock."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec

from .._cldr.calendars import preferred_hour
from .._cldr.skeletons import decimal_mark, has_only_placeholders, pattern_data
from .._cldr.store import ROOT_IDENTIFIER, nearest_identifier
from .._errors import warn_missing
from .._locale.dialect import Dialect
from .._locale.preferences import digits_name
from .._notation.cldr import cldr_layout
from .._notation.items import Layout
from .._notation.moment import moment_layout
from .._notation.skeletons import Fields, Piece, Run, Unit, fields_of, pattern_of, pieces_of
from .conventions import cldr_dialect
from .matching import TWELVE_HOURS, Matcher

_Values = ParamSpec("_Values")

_PREFERRED_HOURS = {"h12": "h", "h23": "H"}
_PERIOD_WIDTHS = (1, 4, 5)  # for "j" and "jj", "jjj" and "jjjj", and so on


def skeleton_layout(text: str, dialect: Dialect) -> Layout:
    """The items for a skeleton whose fields have been checked."""
    if fixed := fixed_pattern(text, dialect):
        return moment_layout(fixed, dialect.formats)
    pieces = matcher_for(dialect).pattern(asked_fields(text, hour_of(dialect)))
    return single_layout(without_period(pieces) if "J" in text else pieces)


def single_layout(pieces: list[Piece]) -> Layout:
    """Browsers print a narrow no-break space as a plain one, except in a range."""
    return cldr_layout(pattern_of(pieces).replace("\u202f", " "))


def fixed_pattern(text: str, dialect: Dialect) -> str | None:
    """The Moment pattern that the locale's file gives for a skeleton's fields, in any order."""
    fields = set(pieces_of(text))
    fixed = dialect.skeletons.items()
    return next((pattern for key, pattern in fixed if set(pieces_of(key)) == fields), None)


def asked_fields(text: str, own_hour: str) -> Fields:
    """A skeleton's fields, with the locale's hour in the place of `j` and its kin."""
    fields = fields_of(pieces_of(text))
    hour = fields.get(Unit.HOUR)
    if hour and hour.letter in "jJC":
        fields[Unit.HOUR] = Run(own_hour, 2 - hour.width % 2)
        if own_hour in TWELVE_HOURS:
            fields.setdefault(Unit.PERIOD, Run("a", _PERIOD_WIDTHS[(hour.width - 1) // 2]))
    if Unit.MINUTE in fields and Unit.FRACTION in fields:
        fields.setdefault(Unit.SECOND, Run("s"))
    return fields


def hour_of(dialect: Dialect) -> str:
    """The letter that `j` stands for. CLDR goes by the region, and not by the locale's patterns."""
    if dialect.preferences.hour_cycle:
        return _PREFERRED_HOURS[dialect.preferences.hour_cycle]
    return preferred_hour(_identifier(dialect))


def matcher_for(dialect: Dialect) -> Matcher:
    digits = digits_name(cldr_dialect(dialect))
    return _matcher(_identifier(dialect), dialect.calendar_system.name, digits)


def warning_if_lacking(write: Callable[_Values, str], dialect: Dialect) -> Callable[_Values, str]:
    """A function that writes by a skeleton, made to warn if CLDR has no patterns for the locale."""
    if not has_only_placeholders(_identifier(dialect)):
        return write

    def warn_and_write(*values: _Values.args, **options: _Values.kwargs) -> str:
        warn_missing(f'the locale "{dialect.name}" has no patterns for skeletons; using plain ones')
        return write(*values, **options)

    return warn_and_write


def _identifier(dialect: Dialect) -> str:
    return nearest_identifier(dialect.cldr_name) or ROOT_IDENTIFIER


@lru_cache(maxsize=64)
def _matcher(identifier: str, calendar: str, digits: str) -> Matcher:
    return Matcher(pattern_data(identifier, calendar), decimal_mark(identifier, digits))


def without_period(pieces: list[Piece]) -> list[Piece]:
    """Leave out the day period, and the space that set it apart."""
    for index, piece in enumerate(pieces):
        if isinstance(piece, Run) and piece.unit is Unit.PERIOD:
            before, after = pieces[:index], pieces[index + 1 :]
            if before and isinstance(before[-1], str) and before[-1].isspace():
                return before[:-1] + after
            if after and isinstance(after[0], str) and after[0].isspace():
                return before + after[1:]
            return before + after
    return pieces
