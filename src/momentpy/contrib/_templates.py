"""What the template filters share."""

from __future__ import annotations

import datetime as dt
import inspect
from collections.abc import Callable
from typing import Any, TypeVar

import momentpy as mp

from .._calendars.base import NoSuchDayError
from .._format.values import Zone, as_datetime, is_plain_date, locale_for
from .._locale.lookup import Tags
from .._notation.patterns import OtherNotation, style_named
from .._time.zones import get_zone, in_zone

_Notation = TypeVar("_Notation", bound=OtherNotation)


def text_or_nothing(write: Callable[..., str], value: Any, *arguments: Any, **options: Any) -> str:
    """None renders as nothing, as does the empty text that Django gives for a missing variable."""
    if not is_date(value) and is_missing(value := plain(value)):
        return ""
    return in_some_calendar(write, value, *map(plain, arguments), **(options and plain(options)))


def in_some_calendar(write: Callable[..., str], value: Any, *arguments: Any, **options: Any) -> str:
    """A visitor's calendar must not break a page, so a day that it lacks is written Gregorian."""
    try:
        return write(value, *arguments, **options)
    except mp.PatternError as error:
        if not isinstance(error.__cause__, NoSuchDayError):
            raise
    call = inspect.signature(write).bind(value, *arguments, **options)
    locale = locale_for(value, call.arguments.get("locale"))
    call.arguments["locale"] = locale.with_options(calendar="gregory")
    return write(*call.args, **call.kwargs)


def is_missing(value: object) -> bool:
    if isinstance(value, dt.date):
        return not is_date(value)
    return value is None or (isinstance(value, str) and not value)


def is_date(value: object) -> bool:
    # pandas' NaT is a datetime that differs from itself.
    return (isinstance(value, dt.date) and value == value) or isinstance(value, mp.Moment)


def plain(argument: Any) -> Any:
    """An argument with its lazy translations, and its texts that are marked safe, as str."""
    if argument is None or type(argument) is str:
        return argument
    if isinstance(argument, dict):
        return {key: plain(each) for key, each in argument.items()}
    if isinstance(argument, list | tuple):
        return [plain(each) for each in argument]
    # Each framework has its own class of lazy text, and all of them have str's methods.
    return str.__str__(str(argument)) if hasattr(argument, "casefold") else argument


def capitalize(text: Any, locale: Tags = None) -> str:
    """The engines' own filters know no language's rules, and Jinja's lowers the other letters."""
    return mp.get_locale(locale).capitalize(str(text))


def format_skeleton(
    value: Any, skeleton: str | mp.Skeleton | None = None, locale: Tags = None, *, tz: Zone = None
) -> str:
    """`format` with a skeleton's text, since a template cannot make a Skeleton."""
    return mp.format(value, _in_notation(mp.Skeleton, skeleton or "yMMMd"), locale, tz=tz)


def format_strftime(value: Any, pattern: str, locale: Tags = None, *, tz: Zone = None) -> str:
    return mp.format(value, _in_notation(mp.StrftimePattern, pattern), locale, tz=tz)


def format_cldr(value: Any, pattern: str, locale: Tags = None, *, tz: Zone = None) -> str:
    return mp.format(value, _in_notation(mp.CldrPattern, pattern), locale, tz=tz)


def _in_notation(notation: type[_Notation], pattern: Any) -> _Notation:
    return pattern if isinstance(pattern, notation) else notation(pattern)


def format_style(
    value: Any,
    date: str | None = None,
    time: str | None = None,
    locale: Tags = None,
    *,
    tz: Zone = None,
) -> str:
    """With no lengths, it shows what the value has: a medium date, a short time or both."""
    if not date and not time:
        date = None if isinstance(value, dt.time) else "medium"
        time = None if is_plain_date(value) else "short"
    return mp.format(value, make_style(date, time), locale, tz=tz)


def make_style(date: str | mp.Style | None = None, time: str | None = None) -> mp.Style:
    """`date` may hold both lengths, as in "medium,short", since Django gives a filter one text."""
    if isinstance(date, mp.Style):
        return date
    return style_named(f"{date or ''},{time}" if time else str(date or ""))


def format_range(
    start: Any, end: Any, skeleton: Any = None, locale: Tags = None, *, tz: Zone = None
) -> str:
    """A range with no end renders as nothing, like one with no start."""
    if is_missing(end):
        return ""
    if is_plain_date(start) != is_plain_date(end) and is_date(start) and is_date(end):
        if locale is None:
            locale = locale_for(start, None)
        start, end = _as_datetimes(start, end, tz)
        skeleton = skeleton or "yMMMd"
    return mp.format_range(start, end, skeleton, locale, tz=tz)


def _as_datetimes(start: Any, end: Any, tz: Zone) -> tuple[dt.datetime, dt.datetime]:
    """A date beside a datetime is a day in the zone that is shown."""
    timed = as_datetime(end if is_plain_date(start) else start)
    if tz is not None:
        timed = in_zone(timed, get_zone(tz))
    day = start if is_plain_date(start) else end
    midnight = as_datetime(day)
    if timed.tzinfo is not None:
        midnight = in_zone(midnight, timed.tzinfo)
    if day is start:
        return midnight, timed
    return timed, timed if day == timed.date() else midnight
