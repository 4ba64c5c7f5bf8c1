"""Form fields that stand in for Django's, and read what people type in the active language."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time
from typing import Any

from django import forms
from django.conf import settings
from django.forms.fields import BaseTemporalField
from django.utils import timezone

import momentpy as mp

from ..._parse.free.calendars import RECENT_YEARS
from ._active import active_tag

__all__ = ["DateField", "DateTimeField", "TimeField"]

# What browsers send. Typed with a year far from ours, it may be in the language's own calendar.
_ISO_DATE = re.compile(r"(\d{4})-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?", re.ASCII)
_ISO_TIME = re.compile(r"([01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?", re.ASCII)
_LONGER_THAN_A_DAY = ("year", "quarter", "month", "week")
_ANY_DAY = date(2020, 1, 15)


class DateField(forms.DateField):
    """Reads a date in the active language, or as ISO 8601."""

    def to_python(self, value: Any) -> date | None:
        """Read the text. One that has a time of day is invalid, as in Django."""
        return super().to_python(_read(self, value, self._read_text))

    def _read_text(self, text: str) -> date:
        value = _iso_datetime(self, text) or _parse_day(text)
        if value.time() != time() or value.tzinfo is not None:
            raise mp.ParseError("a date has no time of day", text)
        return value.date()


class TimeField(forms.TimeField):
    """Reads a time of day in the active language, or as ISO 8601."""

    def to_python(self, value: Any) -> time | None:
        """Read the text. One that has a date or a zone is invalid, as in Django."""
        return super().to_python(_read(self, value, self._read_text))

    def _read_text(self, text: str) -> time:
        if _ISO_TIME.fullmatch(text):
            return time.fromisoformat(text)
        locale = mp.get_locale(active_tag())
        value = mp.try_parse(text, ["LT", "LTS"], locale, now=_ANY_DAY)
        has_time = True
        if value is None:
            # After a whole date, every way of writing a time is read, and no phrase.
            dated = f"{mp.format(_ANY_DAY, 'LL', locale)} {text}"
            value = mp.parse(dated, None, locale)
            has_time = mp.interpret(dated, locale).precision != "day"
        if not has_time or value.date() != _ANY_DAY or value.tzinfo is not None:
            raise mp.ParseError("it is not a time of day", text)
        return value.time()


class DateTimeField(forms.DateTimeField):
    """Reads a date and time in the active language and time zone, or as ISO 8601."""

    def to_python(self, value: Any) -> datetime | None:
        """Read the text. A time that the clocks skip or repeat is invalid, as in Django."""
        return super().to_python(_read(self, value, self._read_text))

    def _read_text(self, text: str) -> datetime:
        with suppress(mp.ParseError):
            value = _iso_datetime(self, text) or _parse_day(text)
            if value.tzinfo is None:
                return value  # Django places it.
        # The active zone settles an abbreviation such as CST.
        zone = timezone.get_current_timezone() if settings.USE_TZ else None
        return _parse_day(text, zone)


def _parse_day(text: str, zone: mp.Zone = None) -> datetime:
    """As `parse`, which would take ISO 8601's "2026" or "2026-03" for its first day."""
    value = mp.parse(text, None, active_tag(), tz=zone)
    if mp.interpret(text, active_tag(), tz=zone).precision in _LONGER_THAN_A_DAY:
        raise mp.ParseError("it has no day", text, code="incomplete")
    return value


def _read(field: BaseTemporalField, value: Any, read_text: Callable[[str], object]) -> Any:
    """Text as a value that Django's field takes. Anything else is left to that field."""
    if not isinstance(value, str):
        return value
    if not (text := value.strip()):
        return None
    # Formats that the program gave come first. Django's own would read some texts in US order.
    for pattern in vars(field).get("input_formats", ()):
        with suppress(ValueError):
            return field.strptime(text, pattern)
    try:
        return read_text(text)
    except mp.ParseError as error:
        code = error.code if error.code in field.error_messages else "invalid"
        raise forms.ValidationError(field.error_messages[code], code=code) from error


def _iso_datetime(field: BaseTemporalField, text: str) -> datetime | None:
    is_from_picker = getattr(field.widget, "input_type", None) in ("date", "datetime-local")
    if (iso := _ISO_DATE.fullmatch(text)) and (is_from_picker or int(iso[1]) in RECENT_YEARS):
        return mp.parse(text, mp.ISO_8601, "en", mode="strict")
    return None
