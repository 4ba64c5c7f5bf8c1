"""Texts that are written for known values, and which of them `interpret` does not read back."""

import warnings
from collections import defaultdict
from datetime import datetime, timedelta
from itertools import product
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)  # a Wednesday
STYLES = ("long", "short", "narrow")
UNITS = ("second", "minute", "hour", "day", "week", "month", "quarter", "year")
COUNTS = (1, 2, 3, 4, 5, 7, 10, 11, 12, 20, 21, 22, 25, 44, 100, 101)
# With these, `from_now` keeps to each unit for as long as it can.
_THRESHOLDS = {
    "second": {"ss": 0, "s": 400},
    "minute": {"m": 400},
    "hour": {"h": 400},
    "day": {"d": 400},
    "week": {"d": 7, "w": 400},
    "month": {"M": 400},
    "year": {},
}
_MOST = {"day": 25, "week": 4}
_DATE_SKELETONS = {
    "year": "y Gy",
    "quarter": "yQQQ yQQQQ QQQ QQQQ",
    "month": "yM yMM yMMM yMMMM GyMMM MMM MMMM",
    "week": "yw",
    "day": "Md MMdd MEd MMMd MMMMd MMMEd MMMMEEEEd Ed EEEEd E EEEE yMd yMMMd",
    "hour": "j h Bh",
    "minute": "jm Hm hm Bhm Ejm EEEEjm Mdjm MMMdjm MMMEdHm MMMMdjm",
    "second": "jms Hms hms",
}
SKELETONS = {each: unit for unit, listed in _DATE_SKELETONS.items() for each in listed.split()}
_START = datetime(2027, 3, 5, 14, 30)
_DAYS = (datetime(2027, 3, 8), datetime(2027, 4, 8), datetime(2028, 4, 18))
# Each skeleton's smallest unit, and ends that differ from the start in each of its fields.
RANGES = {
    **dict.fromkeys(("yMMMd", "yMMMMd", "yMd", "MMMd", "yMMMEd"), ("day", _DAYS)),
    **dict.fromkeys(("yMMM", "yMMMM"), ("month", _DAYS[1:])),
    "y": ("year", _DAYS[2:]),
    "jm": ("minute", [_START.replace(hour=16, minute=45)]),
    "yMMMdjm": ("minute", [_START.replace(hour=16, minute=45), datetime(2027, 3, 6, 9, 15)]),
}


class Case(NamedTuple):
    text: str
    value: datetime
    now: datetime = NOW
    prefer: str = "nearest"


def shifted(n, unit):
    return NOW + (
        relativedelta(months=3 * n) if unit == "quarter" else relativedelta(**{unit + "s": n})
    )


def from_now_cases(tag, counts=COUNTS):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for style, sign in product((None, *STYLES), (-1, 1)):
            distances = [(sign * n, unit) for unit in _THRESHOLDS for n in counts]
            # Past a month, Moment's count of days is no longer exact.
            distances = [(n, unit) for n, unit in distances if abs(n) <= _MOST.get(unit, 400)]
            for n, unit in ((sign * 5, None), *distances):
                value = shifted(n, unit or "second")
                options = {"style": style, "thresholds": _THRESHOLDS.get(unit)}
                try:
                    text = mp.from_now(value, tag, now=NOW, **options)
                except mp.LocaleNotFoundWarning:
                    continue  # These would be another language's words.
                is_vague = unit is None and not any(map(str.isdigit, text))
                if unit or is_vague:
                    yield Case(text, NOW if is_vague else value)


def calendar_cases(tag, todays=range(7), hours=(0, 1, 8, 11, 12, 13, 21)):
    """A weekday's name alone does not say which way it lies, so `prefer` does."""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for today, days in product(todays, range(-7, 8)):
            now = NOW + timedelta(today)
            for hour in hours:
                value = (now + timedelta(days)).replace(hour=hour, minute=5 * (hour % 2))
                try:
                    text = mp.calendar(value, tag, now=now)
                except mp.LocaleNotFoundWarning:
                    continue
                if text == mp.format(value, "L", tag):
                    value = value.replace(hour=0, minute=0)
                yield Case(text, value, now, "past" if days < 0 else "future")


def skeleton_cases(tag, values):
    for value, (skeleton, unit) in product(values, SKELETONS.items()):
        text = mp.format(value, mp.Skeleton(skeleton), tag)
        if unit == "week":  # A skeleton's week starts on the day that CLDR has for it.
            days_in = int(mp.format(value, mp.CldrPattern("e"), tag)) - 1
            yield Case(text, start_of(value - timedelta(days_in), "day", tag), value)
        elif not text.isdigit() or unit == "year":
            yield Case(text, start_of(value, unit, tag), value)


def range_misses(tag):
    """Each text of `format_range` whose start and end are not read, with what came instead."""
    found = []
    for skeleton, (unit, lasts) in RANGES.items():
        for last in lasts:
            text = mp.format_range(_START, last, skeleton, tag)
            beyond = relativedelta() if unit == "minute" else relativedelta(**{f"{unit}s": 1})
            ends = start_of(_START, unit, tag), start_of(last, unit, tag) + beyond
            try:
                reading = mp.interpret(text, tag, now=_START)
            except mp.ParseError as error:
                is_offered = ends in [(each.start, each.end) for each in error.alternatives]
                found.append((text, f"{error.code}, and offered" if is_offered else error.code))
            else:
                if (reading.start, reading.end) != ends:
                    found.append((text, f"{reading.start} to {reading.end}"))
    return found


def start_of(value, unit, tag):
    start = mp.moment(value, locale=tag, tz="UTC").start_of(unit)
    return datetime.combine(start.date(), start.time())


def misses(tag, cases):
    """Each text with what came instead. One written for two values may be ambiguous."""
    cases = list(dict.fromkeys(cases))
    meanings = defaultdict(set)
    for case in cases:
        meanings[_spelling(case)].add(case.value)
    found = []
    for case in cases:
        try:
            value = mp.interpret(case.text, tag, now=case.now, prefer=case.prefer).value
        except mp.ParseError as error:
            if error.code != "ambiguous" or len(meanings[_spelling(case)]) == 1:
                found.append((case.text, error.code))
        else:
            if value != case.value:
                found.append((case.text, f"{value}, not {case.value}"))
    return found


def _spelling(case):
    return "".join(case.text.split()), case.now
