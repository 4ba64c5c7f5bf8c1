"""A spreadsheet's count of days, in which 1 is 1 January 1900 and a fraction is the time."""

from __future__ import annotations

from datetime import datetime, timedelta

# Spreadsheets take 1900 for a leap year, so every later count is one too high.
FALSE_LEAP_DAY = 60
LAST_COUNT = 2_958_465
_DAY_ZERO, _AFTER_FALSE_DAY = datetime(1899, 12, 31), datetime(1900, 3, 1)
_DAY = timedelta(days=1)
_MILLISECONDS_A_DAY = 86_400_000


def from_day_count(days: int, fraction: float) -> datetime:
    """Spreadsheets keep milliseconds, so anything finer is a float's error."""
    clock = timedelta(milliseconds=round(fraction * _MILLISECONDS_A_DAY))
    return _DAY_ZERO + timedelta(days - (days > FALSE_LEAP_DAY)) + clock


def to_day_count(wall: datetime) -> float:
    return (wall - _DAY_ZERO) / _DAY + (wall >= _AFTER_FALSE_DAY)
