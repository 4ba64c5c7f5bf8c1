"""The digits that a numeric item takes under each policy, and the slot that they fill."""

from __future__ import annotations

from typing import NamedTuple

from ..._calendars.base import Calendar
from ..._calendars.gregorian import GREGORIAN
from ..._notation.items import OFFSET_FIELDS, Compound, Field, FieldStyle, Item
from ..fields.slots import Digits, Number, Slot, UtcOffset, Year, fraction
from ..fields.years import has_short_years

_ANY, _SIGNED = "[0-9]+", "[+-]?[0-9]+"
_UNPADDED_FROM_1, _UNPADDED_FROM_0 = "[1-9][0-9]?", "[1-9][0-9]|[0-9]"
# A number that touches no other never gives a digit back, and `re` is quicker for knowing it.
_FREE_STANDING = "[0-9]{1,2}+"
_YEARS = (Field.YEAR, Field.BUDDHIST_YEAR, Field.WEEK_YEAR, Field.ISO_WEEK_YEAR)
_FROM_1 = (Field.MONTH, Field.DAY, Field.WEEK, Field.ISO_WEEK, Field.HOUR_TO_12, Field.HOUR_TO_24)
_WEEKDAYS = (Field.DAYS_FROM_SUNDAY, Field.DAYS_INTO_WEEK, Field.LOCALE_WEEKDAY, Field.ISO_WEEKDAY)
_UNBOUNDED = (Field.ERA_YEAR, Field.JULIAN_DAY, Field.MILLISECOND_OF_DAY)


class Numeric(NamedTuple):
    """How to read a numeric item. The three regexes have no groups."""

    slot: Slot
    exact: str  # as it is written, and wherever it touches another number
    loose: str
    forgiving: str
    is_fixed: bool = False  # whether `exact` has one length


def _from_to(least: int, most: int) -> str:
    return f"[0-9]{{{least},{most}}}"


def numeric(item: Item | Compound, calendar: Calendar) -> Numeric:
    if isinstance(item, Compound):
        first, *others = (numeric(each, calendar).slot for each in item.items)
        digits = _from_to(2 * len(others) + 1, 2 * len(others) + 2)
        return Numeric(Digits(first, tuple((slot, 2) for slot in others)), digits, digits, digits)
    field, width = item.field, item.width
    if field in _YEARS:
        return _year(item, calendar)
    if field in OFFSET_FIELDS:
        return _offset(item)
    if field is Field.FRACTION:
        slot = Number(field, fraction)
        if width <= 3 or item.token.startswith("%"):
            return Numeric(slot, _from_to(width, width), _ANY, _from_to(1, max(width, 3)), True)
        return Numeric(slot, _ANY, _ANY, _ANY)
    if field is Field.UNIX_SECONDS:
        exact = _SIGNED + r"(?:\.[0-9]{1,3})?"
        return Numeric(Number(field, _seconds), exact, _SIGNED + r"(?:\.[0-9]+)?", exact)
    if field is Field.UNIX_MILLISECONDS:
        return Numeric(Number(Field.UNIX_SECONDS, _milliseconds), _SIGNED, _SIGNED, _SIGNED)
    if field in _UNBOUNDED:
        return Numeric(Number(field), _ANY, _ANY, _ANY)
    if field is Field.DAY_OF_YEAR:
        exact = _from_to(width, 3)
        return Numeric(Number(field), exact, _from_to(1, 3), exact, width == 3)
    up_to_2 = _from_to(1, 2)
    if field is Field.QUARTER and width == 1:
        return Numeric(Number(field), "[0-9]", _FREE_STANDING, "[0-9]", True)
    if item.style is FieldStyle.SPACED:
        return Numeric(Number(field), "[ 0-9][0-9]", _FREE_STANDING, up_to_2)
    if width == 2:
        return Numeric(Number(field), "[0-9]{2}", _FREE_STANDING, up_to_2, True)
    unpadded = _UNPADDED_FROM_1 if field in _FROM_1 else _UNPADDED_FROM_0
    exact = up_to_2 if field in _WEEKDAYS else unpadded
    return Numeric(Number(field), exact, _FREE_STANDING, up_to_2)


def _year(item: Item, calendar: Calendar) -> Numeric:
    field, width = item.field, item.width
    if item.style is FieldStyle.LAST_TWO:
        digits = _from_to(width, 2)
        return Numeric(Year(field, is_doubted=False), digits, digits, _from_to(1, 2), width == 2)
    up_to_4 = _from_to(1, 4)
    if field is Field.YEAR and calendar is not GREGORIAN:
        loose = up_to_4 if has_short_years(calendar) else "[0-9]{4}|[0-9]{2}"
        return Numeric(Year(), _from_to(1, max(width, 5)), loose, up_to_4)
    if field is Field.BUDDHIST_YEAR:
        return Numeric(Number(field), "10[0-9]{3}|[0-9]{4}", _from_to(4, 5), up_to_4)
    if item.style is FieldStyle.ANY_LENGTH:
        return Numeric(Number(field), _SIGNED, _SIGNED, _SIGNED)
    if width > 4:
        # Moment reads six digits where it writes five.
        exact = "[+-]?[0-9]{6}" + ("" if item.style is FieldStyle.SIGNED else f"|[0-9]{{{width}}}")
        most = max(width, 6)
        return Numeric(Number(field), exact, f"[+-]?{_from_to(4, most)}", "[+-]?[0-9]{1,6}")
    slot = Year() if field is Field.YEAR else Number(field)
    return Numeric(slot, _from_to(width, 4), "[0-9]{4}", up_to_4, width == 4)


def _offset(item: Item) -> Numeric:
    seconds = "(?::?[0-9]{2})?" if item.width == 3 else ""
    exact = f"[Zz]|[+-][0-9]{{2}}(?::?[0-9]{{2}}{seconds})?"
    return Numeric(UtcOffset(), exact, f"z|[+-][0-9]{{1,2}}(?::?[0-9]{{2}}{seconds})?", exact)


def _seconds(text: str) -> int:
    whole, _, digits = text.partition(".")
    return (abs(int(whole)) * 1_000_000 + fraction(digits)) * (-1 if text[0] == "-" else 1)


def _milliseconds(text: str) -> int:
    return int(text) * 1000
