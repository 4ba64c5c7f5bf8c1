"""Whatever can be formatted, as a datetime."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, date, datetime, time, tzinfo
from typing import TypeAlias

from .._locale.lookup import Tags, find
from .._locale.model import Locale
from .._time.zones import combine

Zone: TypeAlias = tzinfo | str | None

MIDNIGHT = time()


class Instant:
    """The base of Moment, as the functions beneath it know it: an aware datetime and a locale."""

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
    if type(value) is date:
        return combine(value, MIDNIGHT)
    if isinstance(value, Instant):
        return value._datetime
    # pandas' NaT is a datetime that differs from itself.
    if not isinstance(value, date) or value != value:
        kind = type(value).__name__
        raise TypeError(f"{what} is a datetime, a date or a Moment, not {kind}{_cure(value)}")
    # Subclasses such as pandas' and Pendulum's have their own arithmetic.
    plain = combine(value, datetime.timetz(value) if isinstance(value, datetime) else MIDNIGHT)
    if plain.year != value.year:  # pandas keeps a year that no datetime can hold elsewhere.
        raise OverflowError(f"the year {value.year} is outside {MINYEAR} to {MAXYEAR}")
    return plain


def _cure(value: object) -> str:
    """What to do with a value that was mistaken for a date."""
    from .._time.deltas import is_delta

    if isinstance(value, str):
        return ": read the text first, with parse(text)"
    if isinstance(value, int | float):
        return ": for a Unix time, call unix(seconds) or unix(milliseconds / 1000)"
    if is_delta(value):
        return (
            ": add it to a datetime, or write the length with humanize(delta, suffix=True) "
            "or format_duration(delta)"
        )
    if isinstance(getattr(value, "value", None), date):  # as in a Reading
        return ": pass its .value"
    return ""


def is_plain_date(value: object) -> bool:
    return isinstance(value, date) and not isinstance(value, datetime)


def on_today(clock: time, zone: tzinfo | None) -> datetime:
    """A zone's offset depends on the day, and today is the one that a bare time can mean."""
    return combine(datetime.now(clock.tzinfo or zone), clock)
