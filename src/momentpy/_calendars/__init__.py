"""Calendars: a day as an era, a year, a month and a day, and back. Nothing here knows a locale."""

from __future__ import annotations

from functools import cache
from importlib import import_module

from .base import Calendar

# Where each calendar is defined. A family is imported when it is first asked for.
_HOMES = {
    "gregory": ("gregorian", "GREGORIAN"),
    "persian": ("solar", "PERSIAN"),
    "islamic-umalqura": ("hijri", "UMM_AL_QURA"),
    "islamic-civil": ("hijri", "CIVIL"),
    "hebrew": ("hebrew", "HEBREW"),
    "buddhist": ("gregorian", "BUDDHIST"),
    "roc": ("eras", "ROC"),
    "japanese": ("eras", "JAPANESE"),
    "ethiopic": ("solar", "ETHIOPIC"),
    "coptic": ("solar", "COPTIC"),
    "indian": ("solar", "INDIAN"),
    "chinese": ("lunar", "CHINESE"),
    "dangi": ("lunar", "DANGI"),
}
LUNAR_NAMES = tuple(name for name, (module, _) in _HOMES.items() if module == "lunar")
CALENDAR_NAMES = tuple(_HOMES)
CALENDAR_ALIASES = {"islamic": "islamic-umalqura"}


@cache
def get_calendar(name: str) -> Calendar:
    """The calendar that a tag's `-u-ca-` calls by this name. Raises ValueError."""
    home = _HOMES.get(CALENDAR_ALIASES.get(name, name))
    if home is None:
        raise ValueError(f"unknown calendar {name!r}; use one of {', '.join(CALENDAR_NAMES)}")
    module, constant = home
    calendar: Calendar = getattr(import_module(f"{__name__}.{module}"), constant)
    return calendar
