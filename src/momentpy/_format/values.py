"""Whatever can be formatted, as a datetime."""

from __future__ import annotations

from datetime import date, datetime, time, tzinfo
from functools import lru_cache
from typing import TypeAlias

from .._errors import PatternError
from .._locale.grammar import Grammar
from .._locale.lookup import Tags, find
from .._locale.model import Locale
from .._notation.items import TIME_FIELDS, Item
from .._notation.patterns import AnyPattern, Standard
from .._time.zones import combine, get_zone, in_zone
from .compiler import STANDARD_PATTERNS, Formatter, formatter_for, iso_text
from .layouts import layout_for

Zone: TypeAlias = tzinfo | str | None

_MIDNIGHT = time()


class Instant:
    """What the functions beneath Moment know of it: an aware datetime and a locale."""

    __slots__ = ("_datetime", "_locale")
    _datetime: datetime
    _locale: Locale


def locale_for(value: object, locale: Tags) -> Locale:
    """A Moment brings its own locale, unless another is asked for."""
    return value._locale if locale is None and isinstance(value, Instant) else find(locale)


def as_datetime(value: object, what: str = "value") -> datetime:
    """A plain datetime for a datetime, a date (its midnight) or a Moment."""
    if type(value) is datetime:
        return value
    if isinstance(value, Instant):
        return value._datetime
    # pandas' NaT is a datetime that differs from itself.
    if not isinstance(value, date) or value != value:
        raise TypeError(f"{what} is a datetime, a date or a Moment, not {type(value).__name__}")
    # Subclasses such as pandas' and Pendulum's have their own arithmetic.
    return datetime.combine(
        value, datetime.timetz(value) if isinstance(value, datetime) else time()
    )


def is_plain_date(value: object) -> bool:
    return isinstance(value, date) and not isinstance(value, datetime)


def format_value(value: object, pattern: AnyPattern | None, grammar: Grammar, tz: Zone) -> str:
    """Write anything that `format` takes. It never warns of a mistaken pattern."""
    return apply_formatter(formatter_for(pattern, grammar), value, pattern, grammar, tz)


def apply_formatter(
    formatter: Formatter, value: object, pattern: AnyPattern | None, grammar: Grammar, tz: Zone
) -> str:
    """`format_value`, for a caller that has the pattern's formatter already."""
    zone = None if tz is None else get_zone(tz)
    if type(value) is date:
        moment = combine(value, _MIDNIGHT)
    elif isinstance(value, time):
        if item := _first_date_item(pattern, grammar):
            raise PatternError(
                f'the token "{item.token}" needs a date, and the value is a time of day'
            )
        # A zone's offset depends on the day, and today is the one that can be meant.
        moment = combine(datetime.now(value.tzinfo or zone), value)
    else:
        moment = as_datetime(value)
    text = formatter(moment if zone is None else in_zone(moment, zone))
    if formatter is not iso_text:
        return text
    day, _, time_of_day = text.partition("T")
    return time_of_day if isinstance(value, time) else day if is_plain_date(value) else text


@lru_cache(maxsize=256)
def _first_date_item(pattern: AnyPattern | None, grammar: Grammar) -> Item | None:
    notated = STANDARD_PATTERNS[pattern] if isinstance(pattern, Standard) else pattern or ""
    items = layout_for(notated, grammar).items()
    return next((item for item in items if item.field not in TIME_FIELDS), None)
