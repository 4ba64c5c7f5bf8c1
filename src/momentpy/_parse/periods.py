"""The hour that a 12-hour time means, given its day period."""

from __future__ import annotations

from collections.abc import Iterable

from .._locale.grammar import MINUTES_A_DAY

Span = tuple[int, int]

_NOON = MINUTES_A_DAY // 2
_NIGHT_STARTS, _NIGHT_ENDS = 17 * 60, 6 * 60
# Moment's boundaries are sharp and people's are not, so a word reaches this far past its own.
_REACH = 4 * 60


def hour_in(spans: Iterable[Span], hour: int, minute: int) -> int | None:
    """The hour from 0 to 23 that fits a period's spans of minutes best, if any fits."""
    fits = sorted(
        (distance, candidate)
        for span in spans
        for candidate in (hour % 12, hour % 12 + 12)
        if (distance := _distance(span, candidate * 60 + minute)) is not None
    )
    return fits[0][1] if fits else None


def _distance(span: Span, minute: int) -> int | None:
    start, end = span
    if start <= minute < end:
        return 0
    distance = min((start - minute) % MINUTES_A_DAY, (minute - end + 1) % MINUTES_A_DAY)
    is_night = (start == 0 and end <= _NIGHT_ENDS) or (
        end == MINUTES_A_DAY and start >= _NIGHT_STARTS
    )
    if is_night or start < _NOON < end:
        return distance if distance <= _REACH else None
    # Any other word names its half of the day, as AM and PM do.
    return distance if (minute < _NOON) == (start < _NOON) else None
