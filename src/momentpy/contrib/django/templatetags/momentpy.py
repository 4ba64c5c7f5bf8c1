"""Django filters that follow the active language and time zone."""

from __future__ import annotations

from typing import Any

from django import template
from django.conf import settings
from django.utils import timezone, translation

import momentpy as mp

from ...._format.values import is_plain_date
from ...._locale.lookup import in_likely_script
from ..._templates import text_or_nothing

register = template.Library()


def _locale(asked: str | None = None) -> str | None:
    language = asked or translation.get_language()
    # Django's "sr" is Cyrillic, as CLDR's is, whatever Moment's is.
    return language if asked or language is None else in_likely_script(language)


def _shown(value: Any) -> Any:
    """Django itself moves datetimes to the active zone, but it does not know a Moment."""
    if isinstance(value, mp.Moment) and settings.USE_TZ:
        return value.with_zone(timezone.get_current_timezone())
    return value


@register.filter(expects_localtime=True)
def moment_format(value: Any, pattern: str | None = None) -> str:
    """`{{ value|moment_format:"LLL" }}`"""
    return text_or_nothing(mp.format, _shown(value), pattern, _locale())


@register.filter(expects_localtime=True)
def from_now(value: Any, locale: str | None = None) -> str:
    """`{{ value|from_now }}`"""
    return text_or_nothing(mp.from_now, value, _locale(locale), now=_today_for(value))


@register.filter(expects_localtime=True)
def calendar(value: Any, locale: str | None = None) -> str:
    """`{{ value|calendar }}`"""
    return text_or_nothing(mp.calendar, _shown(value), _locale(locale), now=_today_for(value))


def _today_for(value: Any) -> Any:
    """A date has no zone to say which day it is now."""
    return timezone.localdate() if is_plain_date(value) and settings.USE_TZ else None
