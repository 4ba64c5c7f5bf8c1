"""Django filters and a tag that follow the active language and time zone."""

from __future__ import annotations

import inspect
from datetime import datetime
from typing import Any

from django import template
from django.conf import settings
from django.template.base import FilterExpression
from django.utils import timezone

import momentpy as mp

from ...._format.values import is_plain_date
from ...._locale.lookup import Tags
from ..._templates import format_range, format_skeleton, text_or_nothing
from .._active import active_tag

register = template.Library()


@register.filter(expects_localtime=True)
def moment_format(value: Any, pattern: Any = None) -> str:
    """`{{ value|moment_format:"LLL" }}`"""
    return text_or_nothing(mp.format, _shown(value), pattern, active_tag())


@register.filter(expects_localtime=True)
def moment_skeleton(value: Any, skeleton: Any = None) -> str:
    """`{{ value|moment_skeleton:"yMMMd" }}`"""
    return text_or_nothing(format_skeleton, _shown(value), skeleton, active_tag())


@register.filter(expects_localtime=True)
def from_now(value: Any, locale: Tags = None) -> str:
    """`{{ value|from_now }}`"""
    return text_or_nothing(mp.from_now, value, locale or active_tag(), now=_today_for(value))


@register.filter(expects_localtime=True)
def calendar(value: Any, locale: Tags = None) -> str:
    """`{{ value|calendar }}`"""
    return text_or_nothing(
        mp.calendar, _shown(value), locale or active_tag(), now=_today_for(value)
    )


@register.filter
def duration(value: Any, style: str | None = None) -> str:
    """`{{ value|duration:"short" }}`"""
    return text_or_nothing(mp.format_duration, value, active_tag(), style=style or "long")


@register.filter
def zone_name(value: Any, style: str | None = None) -> str:
    """`{{ value|zone_name:"city" }}`"""
    return text_or_nothing(mp.zone_name, value, active_tag(), style=style or "long")


@register.simple_tag(takes_context=True)
def moment_range(
    context: template.Context, start: Any, end: Any, skeleton: Any = None, locale: Tags = None
) -> str:
    """`{% moment_range start end "yMMMd" %}`"""
    is_aware = isinstance(start, mp.Moment) or (
        isinstance(start, datetime) and timezone.is_aware(start)
    )
    # The filters `utc` and `timezone` mark their results as not to be converted again.
    converts = is_aware and _uses_zone(context) and getattr(start, "convert_to_local_time", True)
    zone = timezone.get_current_timezone() if converts else None
    return text_or_nothing(
        format_range, start, end, skeleton or None, locale or active_tag(), tz=zone
    )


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


def _today_for(value: Any) -> Any:
    """A date has no zone to say which day it is now."""
    return timezone.localdate() if is_plain_date(value) and settings.USE_TZ else None
