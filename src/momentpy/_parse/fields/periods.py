"""The hour that a 12-hour time means, given its day period."""

from __future__ import annotations

from functools import lru_cache

from ..._locale.dialect import MINUTES_A_DAY

# The first minute of a part of the day, and the first after it.
MinuteRange = tuple[int, int]

NOON = MINUTES_A_DAY // 2
_NIGHT_STARTS, _LATE, _NIGHT_ENDS = 17 * 60, 23 * 60, 6 * 60
# Moment's boundaries are sharp and people's are not, so a word reaches this far past its own.
_REACH = 4 * 60
_NOON_HOUR, _NOON_REACH = (NOON, NOON + 60), 2 * 60


def hour_in(spans: tuple[MinuteRange, ...], hour: int, minute: int) -> int | None:
    """The hour from 0 to 23 that fits a period's spans of minutes best, if any fits."""
    candidates = [hour % 12, hour % 12 + 12]
    if candidates[0] * 60 >= _NIGHT_ENDS and _is_whole_night(spans):
        del candidates[0]  # "7 at night" is nearer to the night's end, but means the evening.
    fits = [
        (distance, candidate)
        for span in spans
        for candidate in candidates
        if (distance := _distance(span, candidate * 60 + minute)) is not None
    ]
    return min(fits)[1] if fits else None


@lru_cache(maxsize=256)
def certain_hours(spans: tuple[MinuteRange, ...]) -> dict[int, int]:
    """What each hour from 1 to 12 means in a period, where the minute makes no difference."""
    hours = {}
    for hour in range(1, 13):
        first, last = hour_in(spans, hour, 0), hour_in(spans, hour, 59)
        if first is not None and first == last:
            hours[hour] = first
    return hours


def _is_whole_night(spans: tuple[MinuteRange, ...]) -> bool:
    """Whether a period lies on both sides of midnight, and nowhere else."""
    early = [end <= _NIGHT_ENDS for _, end in spans]
    late = [start >= _NIGHT_STARTS for start, _ in spans]
    return any(early) and any(late) and sum(early) + sum(late) == len(spans)


def _distance(span: MinuteRange, minute: int) -> int | None:
    start, end = span
    if start <= minute < end:
        return 0
    distance = min((start - minute) % MINUTES_A_DAY, (minute - end + 1) % MINUTES_A_DAY)
    if end - start == 1:  # An instant's word goes only with its own hour.
        return distance if minute // 60 == start // 60 else None
    if span == _NOON_HOUR:
        return distance if minute > NOON and distance <= _NOON_REACH else None
    is_night = end <= _NIGHT_ENDS or (start >= _NIGHT_STARTS and end >= _LATE)
    if is_night or start < NOON < end:
        return distance if distance <= _REACH else None
    # Any other word names its half of the day, as AM and PM do.
    return distance if (minute < NOON) == (start < NOON) else None
