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
from ._formats import given_formats, stated_orders, widget_format

__all__ = ["DateField", "DateTimeField", "TimeField"]

# What browsers send. Typed with a year far from ours, it may be in the language's own calendar.
_ISO_DATE = re.compile(r"(\d{4})-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?", re.ASCII)
_ISO_TIME = re.compile(r"([01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?", re.ASCII)
_ENDS_IN_A_YEAR = re.compile(r"\d\d?[^\w:]+\d\d?[^\w:]+\d{4}")
_GREGORIAN = "[u-ca=gregory]"
_LONGER_THAN_A_DAY = ("year", "quarter", "month", "week")
_ANY_DAY = date(2020, 1, 15)


class DateField(forms.DateField):
    """Reads a date in the active language, or as ISO 8601."""

    def prepare_value(self, value: Any) -> Any:
        """Give the widget what will be read back as the same day."""
        return _readable(self, super().prepare_value(value), self._read_text)

    def to_python(self, value: Any) -> date | None:
        """Read the text. One that has a time of day is invalid, as in Django."""
        return super().to_python(_read(self, value, self._read_text))

    def _read_text(self, text: str) -> date:
        value = _iso_datetime(self, text) or _parse_day(self, text)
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

    def prepare_value(self, value: Any) -> Any:
        """Give the widget what will be read back as the same day."""
        return _readable(self, super().prepare_value(value), self._read_text)

    def to_python(self, value: Any) -> datetime | None:
        """Read the text. A time that the clocks skip or repeat is invalid, as in Django."""
        return super().to_python(_read(self, value, self._read_text))

    def _read_text(self, text: str) -> datetime:
        with suppress(mp.ParseError):
            value = _iso_datetime(self, text) or _parse_day(self, text)
            if value.tzinfo is None:
                return value  # Django places it.
        # The active zone settles an abbreviation such as CST.
        zone = timezone.get_current_timezone() if settings.USE_TZ else None
        return _parse_day(self, text, zone)


def _read(field: BaseTemporalField, value: Any, read_text: Callable[[str], object]) -> Any:
    """Text as a value that Django's field takes. Anything else is left to that field."""
    if not isinstance(value, str):
        return value
    if not (text := value.strip()):
        return None
    try:
        return _by_format(field, text) or read_text(text)
    except mp.ParseError as error:
        code = error.code if error.code in field.error_messages else "invalid"
        raise forms.ValidationError(field.error_messages[code], code=code) from error


def _by_format(field: BaseTemporalField, text: str) -> object:
    """The value of a text that fits `input_formats` or, if there are none, the widget's format."""
    given, shown = given_formats(field), widget_format(field)
    if shown and isinstance(field.widget, forms.SelectDateWidget):
        try:
            return field.strptime(text, shown)
        except ValueError:
            raise mp.ParseError("the lists name no day", text) from None
    for pattern in given or ([shown] if shown else []):
        with suppress(ValueError):
            value = field.strptime(text, pattern)
            if given or not isinstance(value, date) or _is_gregorian(field, value.year):
                return value
    return None


def _iso_datetime(field: BaseTemporalField, text: str) -> datetime | None:
    iso = _ISO_DATE.fullmatch(text.removesuffix(_GREGORIAN))
    if iso and (text.endswith(_GREGORIAN) or _is_gregorian(field, int(iso[1]))):
        return mp.parse(iso[0], mp.ISO_8601, "en", mode="strict")
    return None


def _is_gregorian(field: BaseTemporalField, year: int) -> bool:
    return year in RECENT_YEARS or _is_picker(field.widget)


def _is_picker(widget: forms.Widget) -> bool:
    is_from_browser = getattr(widget, "input_type", None) in ("date", "datetime-local")
    return is_from_browser or isinstance(widget, forms.SelectDateWidget)


def _parse_day(field: BaseTemporalField, text: str, zone: mp.Zone = None) -> datetime:
    """As `parse`, which would take ISO 8601's "2026" or "2026-03" for its first day."""
    locale = _locale_for(field, text, zone)
    value = mp.parse(text, None, locale, tz=zone)
    if mp.interpret(text, locale, tz=zone).precision in _LONGER_THAN_A_DAY:
        raise mp.ParseError("it has no day", text, code="incomplete")
    return value


def _locale_for(field: BaseTemporalField, text: str, zone: mp.Zone) -> mp.Locale:
    """The active language, with the first of the field's orders that fits the text."""
    locale, orders = mp.get_locale(active_tag()), stated_orders(field)
    # As a preference, year first would give way to any one order that fits.
    if "YMD" in orders and given_formats(field) and _ENDS_IN_A_YEAR.match(text):
        orders.remove("YMD")
        if not orders:
            raise mp.ParseError("the year comes first", text)
    *earlier, last = [locale.with_options(order=order) for order in orders] or [locale]
    return next((each for each in earlier if mp.try_parse(text, None, each, tz=zone)), last)


def _readable(field: BaseTemporalField, value: Any, read_text: Callable[[str], object]) -> Any:
    """A value, or ISO 8601 where the widget's text for it would be read as another day.

    That happens when `input_formats` has another order, when the widget cuts the year, and when
    the year could be one of the language's own calendar.
    """
    widget = field.widget
    if not isinstance(value, date) or _is_picker(widget) or isinstance(widget, forms.MultiWidget):
        return value
    keeps_time = isinstance(value, datetime) and isinstance(field, forms.DateTimeField)
    iso = str(value) if keeps_time else date.isoformat(value)
    for shown in (value, iso):
        with suppress(forms.ValidationError):
            read = _read(field, widget.format_value(shown), read_text)
            if not isinstance(read, date) or read.toordinal() == value.toordinal():
                return shown
    return iso + _GREGORIAN
