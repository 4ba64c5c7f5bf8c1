"""The numeric tokens: the field that each fills, and the digits that each mode lets it take."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from .._time.gregorian import BUDDHIST_OFFSET, full_year


class Number(NamedTuple):
    """How to read a numeric token. The three middle fields are regexes."""

    field: str
    strict: str
    loose: str  # in smart mode, when no other number touches it
    forgiving: str
    convert: Callable[[str], Any] = int


def year_of(digits: str) -> int:
    return full_year(int(digits)) if len(digits) == 2 else int(digits)


def fraction(digits: str) -> int:
    """Microseconds, cut and not rounded."""
    return int(digits[:6].ljust(6, "0"))


def split_offset(text: str) -> tuple[int, int, int]:
    """The sign, hours and minutes of "Z", "+01", "+1", "+0130" or "+01:30"."""
    hours, colon, minutes = text[1:].partition(":")
    if not colon and len(hours) > 2:
        hours, minutes = hours[:-2], hours[-2:]
    return -1 if text[0] == "-" else 1, int(hours or 0), int(minutes or 0)


def _seconds(text: str) -> int:
    whole, _, digits = text.replace(",", ".").partition(".")
    return (abs(int(whole)) * 1_000_000 + fraction(digits)) * (-1 if text[0] == "-" else 1)


def _buddhist(digits: str) -> int:
    # Two digits cover the same century as those of YY.
    return full_year((int(digits) - BUDDHIST_OFFSET) % 100)


_ANY, _UP_TO_2, _UP_TO_3, _UP_TO_4 = "[0-9]+", "[0-9]{1,2}", "[0-9]{1,3}", "[0-9]{1,4}"
_SIGNED, _SIGNED_6 = "[+-]?[0-9]+", "[+-]?[0-9]{1,6}"
_FROM_1, _FROM_0 = "[1-9][0-9]?", "[1-9][0-9]|[0-9]"
_OFFSET = "z|[+-][0-9]{2}(?::?[0-9]{2})?"
_UNIX = r"[+-]?[0-9]+(?:\.[0-9]{1,3})?"

NUMBERS: dict[str, Number] = {
    "Y": Number("year", _SIGNED, _SIGNED, _SIGNED),
    "YY": Number("short_year", "[0-9]{2}", "[0-9]{2}", _UP_TO_2, lambda t: full_year(int(t))),
    "YYYY": Number("year", "[0-9]{4}", "[0-9]{4}", _UP_TO_4, year_of),
    # Moment reads six digits here, though it writes five.
    "YYYYY": Number("year", "[+-]?[0-9]{6}|[0-9]{5}", "[+-]?[0-9]{4,6}", _SIGNED_6),
    "YYYYYY": Number("year", "[+-]?[0-9]{6}", "[+-]?[0-9]{4,6}", _SIGNED_6),
    "BB": Number("short_year", "[0-9]{2}", "[0-9]{2}", _UP_TO_2, _buddhist),
    "BBBB": Number("buddhist_year", "[0-9]{4}|10[0-9]{3}", "[0-9]{4,5}", _UP_TO_4),
    "Q": Number("quarter", "[0-9]", _UP_TO_2, "[0-9]"),
    "DDD": Number("day_of_year", _UP_TO_3, _UP_TO_3, _UP_TO_3),
    "DDDD": Number("day_of_year", "[0-9]{3}", _UP_TO_3, "[0-9]{3}"),
    "d": Number("day_number", _UP_TO_2, _UP_TO_2, _UP_TO_2),
    "e": Number("locale_weekday", _UP_TO_2, _UP_TO_2, _UP_TO_2),
    "E": Number("iso_weekday", _UP_TO_2, _UP_TO_2, _UP_TO_2),
    "Z": Number("offset", _OFFSET, "z|[+-][0-9]{1,2}(?::?[0-9]{2})?", _OFFSET, split_offset),
    "X": Number("unix", _UNIX, r"[+-]?[0-9]+(?:\.[0-9]+)?", _UNIX, _seconds),
    "x": Number("unix", _SIGNED, _SIGNED, _SIGNED, lambda text: int(text) * 1000),
}
NUMBERS["ZZ"] = NUMBERS["Z"]
for _letter, _field, _unpadded in (
    ("M", "month", _FROM_1),
    ("D", "day", _FROM_1),
    ("w", "week", _FROM_1),
    ("W", "iso_week", _FROM_1),
    ("H", "hour", _FROM_0),
    ("h", "clock_hour", _FROM_1),
    ("k", "hour_to_24", _FROM_1),
    ("m", "minute", _FROM_0),
    ("s", "second", _FROM_0),
):
    NUMBERS[_letter] = Number(_field, _unpadded, _UP_TO_2, _UP_TO_2)
    NUMBERS[_letter * 2] = Number(_field, "[0-9]{2}", _UP_TO_2, _UP_TO_2)
for _letter, _field in (("g", "week_year"), ("G", "iso_week_year")):
    for _width in (2, 4, 5):
        NUMBERS[_letter * _width] = NUMBERS["Y" * _width]._replace(field=_field)
    NUMBERS[_letter * 4] = NUMBERS[_letter * 4]._replace(convert=int)
for _width in range(1, 5):
    NUMBERS["y" * _width] = Number("era_year", _ANY, _ANY, _ANY)
for _width in range(1, 10):
    _digits = (f"[0-9]{{{_width}}}", _ANY, _UP_TO_3) if _width <= 3 else (_ANY, _ANY, _ANY)
    NUMBERS["S" * _width] = Number("microsecond", *_digits, fraction)

LABELS = {
    "short_year": "two-digit year",
    "buddhist_year": "Buddhist year",
    "day_of_year": "day of the year",
    "day_number": "weekday number",
    "locale_weekday": "weekday number",
    "iso_weekday": "ISO weekday",
    "iso_week": "ISO week",
    "week_year": "week year",
    "iso_week_year": "ISO week year",
    "era_year": "year of the era",
    "clock_hour": "hour",
    "hour_to_24": "hour",
    "microsecond": "fraction of a second",
    "offset": "UTC offset",
    "unix": "Unix time",
    "period": "day period",
    "zone": "zone abbreviation",
}


def label(field: str) -> str:
    return LABELS.get(field, field)
