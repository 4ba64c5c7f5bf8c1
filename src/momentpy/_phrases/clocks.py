"""Times of day: which half of the day they are in, alone and as the ends of a range."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from .._parse.fields.periods import hour_in
from .expressions import Clock, DayPart, Grain, Half, Third

HOUR, HALF_DAY, DAY = timedelta(hours=1), timedelta(hours=12), timedelta(days=1)
_LAST_SMALL_HOUR = 5
_LONGEST_STEP = 9 * HOUR
DOUBTFUL = (Half.OPEN, Half.SPOKEN, Half.ONE_DIGIT, Half.LIKELY)


def _minutes(*hours: tuple[int, int]) -> tuple[tuple[int, int], ...]:
    return tuple((start * 60, end * 60) for start, end in hours)


PARTS = {
    "morning": DayPart(range(6, 12), _minutes((0, 12))),
    "afternoon": DayPart(range(12, 18), _minutes((12, 18))),
    "evening": DayPart(range(18, 24), _minutes((16, 24), (0, 1))),
    "night": DayPart(range(18, 30), _minutes((18, 24), (0, 6))),
    # Where the word for the night is also the evening's, "5 tonight" is not before dawn.
    "nighttime": DayPart(range(18, 30), _minutes((17, 24), (0, 5))),
    "am": DayPart(range(12), _minutes((0, 12)), is_period=False),
    "pm": DayPart(range(12, 24), _minutes((12, 24)), is_period=False),
}


def part_of_hours(hours: range) -> DayPart:
    before_midnight, after = (hours.start, min(hours.stop, 24)), (0, hours.stop - 24)
    return DayPart(hours, _minutes(before_midnight, *([after] if hours.stop > 24 else [])))


def third_of(hours: range, third: Third) -> range:
    size = max(len(hours) // 3, 1)
    if third is Third.EARLY:
        return hours[:size]
    if third is Third.LATE and hours.stop > 24:
        return hours[size:]  # Late at night starts before midnight.
    return (hours[size:-size] or hours) if third is Third.MIDDLE else hours[-size:]


def in_part(clock: Clock, part: DayPart, *, is_after_part: bool) -> Clock | None:
    """The clock with its half settled, or None if the two disagree.

    A small hour that is said after "night" is on the next day, but not as a clock shows it.
    """
    if clock.length and not is_after_part and clock.half in DOUBTFUL:  # 11-1 pm
        start = replace(clock, length=None)
        end = replace(start, time=(clock.time + clock.length) % HALF_DAY or HALF_DAY)
        return (last := in_part(end, part, is_after_part=False)) and hours_between(start, last)
    if clock.length and not (is_after_part or part.is_period) and clock.half is Half.STATED:
        return None  # The last word of "02 PM to 05 PM" belongs to the end alone.
    hour, minute = divmod(clock.time // timedelta(minutes=1), 60)
    settled = hour_in(part.spans, hour, minute)
    is_as_written = clock.half is Half.STATED or hour > 12
    if settled is None or (is_as_written and settled != hour % 24):
        return None
    time = clock.time if hour >= 24 else clock.time + (settled - hour) * HOUR
    is_spoken = is_after_part and not (part.is_meridiem and clock.grain <= Grain.MINUTE)
    if is_spoken and part.hours.start >= 18 and time // HOUR <= _LAST_SMALL_HOUR:
        time += DAY
    if part.is_period and part.hours.stop <= _LAST_SMALL_HOUR + 1 and 18 * HOUR <= time < DAY:
        time -= DAY  # 23:00 in the night that leads to Sunday is on Saturday.
    is_midnight = clock.is_midnight or part.spans == _minutes((0, 1))  # 12 midnight
    return replace(clock, time=time, half=Half.STATED, is_midnight=is_midnight)


def marked(clock: Clock) -> Clock:
    """An hour that something shows to be one, as "o'clock" does, no longer stands bare."""
    if clock.half is not Half.OPEN:
        return clock
    return replace(clock, half=Half.ONE_DIGIT if clock.time < 10 * HOUR else Half.LIKELY)


def moved(clock: Clock, minutes: int) -> Clock | None:
    """As in "quarter to 9". Its half is as open as the hour's was."""
    if clock.length or clock.grain is not Grain.HOUR or not 0 < abs(minutes) < 60:
        return None
    clock = marked(clock)
    time = clock.time + timedelta(minutes=minutes)
    if time < timedelta():
        time += DAY
    elif time < HOUR and clock.half in DOUBTFUL:
        time += HALF_DAY  # "Quarter to one" is 12:45 as written.
    half = Half.SPOKEN if clock.half is Half.ONE_DIGIT else clock.half
    return replace(clock, time=time, grain=Grain.MINUTE, half=half)


def in_turn(first: Clock, second: Clock) -> tuple[Clock, Clock] | None:
    """Two times of a list settle each other's half, as the ends of a range do: "2pm or 4".

    None if the second would come so much later that the list may as well go back.
    """
    halves = (first.half, second.half)
    if Half.PLAIN in halves or halves == (Half.STATED, Half.STATED):
        return first, second
    hours = hours_between(first, second)
    if hours is None or hours.length is None:
        return first, second
    if hours.length > _LONGEST_STEP:
        return (first, second) if second.half is Half.STATED else None
    first = replace(first, time=hours.time, half=hours.half)
    return first, replace(second, time=hours.time + hours.length, half=hours.half)


def hours_between(start: Clock, end: Clock) -> Clock | None:
    """The ends share a zone and a day period, and the end is after the start."""
    if start.length or end.length or (start.zone and end.zone and start.zone != end.zone):
        return None
    time, half = start.time, start.half
    if end.half in DOUBTFUL:
        length = (end.time - time) % HALF_DAY or HALF_DAY
        if half in DOUBTFUL:
            half = max(half, end.half, key=DOUBTFUL.index)
    elif half in DOUBTFUL and end.half is Half.STATED:
        length = (end.time - time) % HALF_DAY or HALF_DAY
        time, half = (end.time - length) % DAY, Half.STATED
    else:
        length = (end.time - time) % DAY or DAY
        half = Half.PLAIN if half in DOUBTFUL else half
    return Clock(time, min(start.grain, end.grain), half, length, start.zone or end.zone)
