"""Django filters and tags that follow the active language and time zone.

As with Django's own filters, a value of the wrong kind renders as nothing.
"""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, time, tzinfo
from typing import Any

from django import template
from django.conf import settings
from django.template.base import FilterExpression
from django.utils import timezone

import momentpy as mp

from ...._format.values import is_plain_date
from ...._locale.lookup import Tags
from ...._time.deltas import is_delta
from ... import _templates
from ..._templates import in_some_calendar, is_date, plain, text_or_nothing
from .._active import active_tag

register = template.Library()

_Words = dict[str, dict[str, Any]]  # the options that each word stands for

_STYLE_WORDS: _Words = {style: {"style": style} for style in ("long", "short", "narrow")}
_FROM_NOW_WORDS: _Words = {
    **_STYLE_WORDS,
    "auto": {"numeric": "auto"},
    "nosuffix": {"suffix": False},
    **{str(count): {"max_units": count} for count in range(1, 8)},
}
_HUMANIZE_WORDS = _STYLE_WORDS | {"suffix": {"suffix": True}}


@register.filter(expects_localtime=True)
def moment_format(value: Any, pattern: Any = None) -> str:
    """`{{ value|moment_format:"LLL" }}`"""
    return _by_pattern(mp.format, value, pattern)


@register.filter(expects_localtime=True)
def moment_style(value: Any, lengths: Any = None) -> str:
    """`{{ value|moment_style:"medium,short" }}`"""
    return _by_pattern(_templates.format_style, value, lengths)


@register.filter(expects_localtime=True)
def moment_skeleton(value: Any, skeleton: Any = None) -> str:
    """`{{ value|moment_skeleton:"yMMMd" }}`"""
    return _by_pattern(_templates.format_skeleton, value, skeleton)


@register.filter(expects_localtime=True)
def moment_strftime(value: Any, pattern: Any) -> str:
    """`{{ value|moment_strftime:"%d %B" }}`"""
    return _by_pattern(_templates.format_strftime, value, pattern)


@register.filter(expects_localtime=True)
def moment_cldr(value: Any, pattern: Any) -> str:
    """`{{ value|moment_cldr:"d MMMM y" }}`"""
    return _by_pattern(_templates.format_cldr, value, pattern)


@register.filter(expects_localtime=True)
def from_now(value: Any, words: Any = None) -> str:
    """`{{ value|from_now:"short,auto" }}`"""
    return _beside_now(mp.from_now, value, **_options(words, _FROM_NOW_WORDS))


@register.filter(expects_localtime=True)
def calendar(value: Any, locale: Tags = None) -> str:
    """`{{ value|calendar }}`"""
    return _beside_now(mp.calendar, value, locale=plain(locale) or active_tag())


@register.filter(expects_localtime=True)
def recent(value: Any, locale: Tags = None) -> str:
    """`{{ value|recent }}`"""
    return _beside_now(mp.format_recent, value, locale=plain(locale) or active_tag())


@register.filter
def duration(value: Any, style: str | None = None) -> str:
    """`{{ value|duration:"short" }}`"""
    if not is_delta(value):
        return ""
    return text_or_nothing(mp.format_duration, value, active_tag(), style=style or "long")


@register.filter
def humanize(value: Any, words: Any = None) -> str:
    """`{{ value|humanize:"short" }}`"""
    if not is_delta(value):
        return ""
    return text_or_nothing(mp.humanize, value, **_options(words, _HUMANIZE_WORDS))


@register.filter
def zone_name(value: Any, style: str | None = None) -> str:
    """`{{ value|zone_name:"city" }}`"""
    if isinstance(plain(value), str | tzinfo):
        with suppress(mp.ZoneNotFoundError):
            return text_or_nothing(mp.zone_name, value, active_tag(), style=style or "long")
    return ""


@register.filter
def moment_capitalize(text: Any) -> str:
    """`{{ value|moment_skeleton:"yMMMM"|moment_capitalize }}`"""
    return text_or_nothing(_templates.capitalize, text, active_tag())


@register.simple_tag(takes_context=True)
def moment_range(
    context: template.Context, start: Any, end: Any, skeleton: Any = None, locale: Tags = None
) -> str:
    """`{% moment_range start end "yMMMd" %}`"""
    ends = (start, end)
    if not all(map(is_date, ends)) and not all(isinstance(each, time) for each in ends):
        return ""
    # The filters `utc` and `timezone` mark their results as not to be converted again.
    aware = next(filter(_is_aware, ends), None)
    converts = aware and _uses_zone(context) and getattr(aware, "convert_to_local_time", True)
    zone = timezone.get_current_timezone() if converts else None
    return text_or_nothing(
        _templates.format_range, start, end, skeleton or None, locale or active_tag(), tz=zone
    )


@register.simple_tag(name="moment_style")
def _style(date: Any = None, time: Any = None) -> mp.Style:
    """`{% moment_style "medium" "short" as style %}`, for a range."""
    return _templates.make_style(date, time)


def _by_pattern(write: Callable[..., str], value: Any, pattern: Any) -> str:
    if is_date(value):
        return in_some_calendar(write, _shown(value), plain(pattern), locale=active_tag())
    if isinstance(value, time):
        with suppress(mp.PatternError):  # A time of day has no date to show.
            return write(value, plain(pattern), locale=active_tag())
    return ""


def _beside_now(write: Callable[..., str], value: Any, **options: Any) -> str:
    if not is_date(value):
        return ""
    # A date has no zone to say which day it is now.
    today = timezone.localdate() if is_plain_date(value) and settings.USE_TZ else None
    return in_some_calendar(write, _shown(value), now=today, **options)


def _options(argument: Any, known: _Words) -> dict[str, Any]:
    """A filter has one argument, so options are words in it. What is left is a locale."""
    if not argument:
        return {"locale": active_tag()}
    if not isinstance(argument := plain(argument), str | int):
        return {"locale": argument}
    words = re.findall(r"[^\s,]+", str(argument))
    options = {"locale": [word for word in words if word not in known] or active_tag()}
    for word in words:
        options |= known.get(word, {})
    return options


def _is_aware(value: object) -> bool:
    return isinstance(value, mp.Moment) or (isinstance(value, datetime) and bool(value.tzinfo))


def _shown(value: Any) -> Any:
    """Django itself moves datetimes to the active zone, but it does not know a Moment."""
    if isinstance(value, mp.Moment) and _uses_zone(_context_of_filter()):
        return value.with_zone(timezone.get_current_timezone())
    return value


def _uses_zone(context: template.Context | None) -> bool:
    """`{% localtime %}` overrides the setting."""
    return settings.USE_TZ if context is None or context.use_tz is None else context.use_tz


def _context_of_filter() -> template.Context | None:
    """Django gives a filter no context, so this takes it from the call that applies the filter."""
    frame = inspect.currentframe()
    while frame is not None and frame.f_code is not FilterExpression.resolve.__code__:
        frame = frame.f_back
    return None if frame is None else frame.f_locals.get("context")
