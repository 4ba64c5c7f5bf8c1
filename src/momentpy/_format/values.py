"""Whatever can be formatted, as a datetime."""

from __future__ import annotations

from datetime import date, datetime, time, tzinfo
from typing import TypeAlias

from .._errors import PatternError
from .._locale.grammar import Grammar
from .._locale.lookup import Tags, find
from .._locale.model import Locale
from .._time.zones import get_zone, in_zone
from .._tokens import DATE_TOKENS, Standard, expand_macros, tokenize
from .compiler import STANDARD_PATTERNS, formatter_for, iso_text

Zone: TypeAlias = "tzinfo | str | None"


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


def format_value(value: object, pattern: str | Standard | None, grammar: Grammar, tz: Zone) -> str:
    formatter = formatter_for(pattern, grammar)
    if isinstance(pattern, Standard):
        pattern = STANDARD_PATTERNS[pattern]
    zone = None if tz is None else get_zone(tz)
    if isinstance(value, time):
        _refuse_date_tokens(pattern or "", grammar)
        # A zone's offset depends on the day, and today is the one that can be meant.
        moment = datetime.combine(datetime.now(value.tzinfo or zone), value)
    else:
        moment = as_datetime(value)
    if zone is not None:
        moment = in_zone(moment, zone)
    if pattern or not (isinstance(value, time) or is_plain_date(value)):
        return formatter(moment)
    return iso_text(moment).partition("T")[2 if isinstance(value, time) else 0]


def _refuse_date_tokens(pattern: str, grammar: Grammar) -> None:
    for text, is_token in tokenize(expand_macros(pattern, grammar.formats)):
        if is_token and text in DATE_TOKENS:
            raise PatternError(f'the token "{text}" needs a date, and the value is a time of day')
