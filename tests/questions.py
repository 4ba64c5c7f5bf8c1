"""Questions that both Moment and momentpy can answer, and momentpy's answers to them."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from dateutil.relativedelta import relativedelta

import momentpy as mp

ROOT = Path(__file__).parents[1]
BUNDLED = sorted(path.stem for path in (ROOT / "locales").glob("*.toml"))
MACROS = ["LT", "LTS", "L", "LL", "LLL", "LLLL", "l", "ll", "lll", "llll"]
# Moment's tokens, as its documentation and behaviour show them.
TOKENS = (
    "M Mo MM MMM MMMM Q Qo D Do DD DDD DDDo DDDD d do dd ddd dddd e E w wo ww W Wo WW "
    "Y YY YYYY YYYYY YYYYYY y yo yy yyy yyyy N NN NNN NNNN NNNNN gg gggg ggggg GG GGGG GGGGG "
    "A a H HH h hh k kk m mm s ss S SS SSS SSSS SSSSS SSSSSS SSSSSSS SSSSSSSS SSSSSSSSS "
    "z zz Z ZZ X x hmm Hmm hmmss Hmmss eHHmm"
).split()
# Patterns in which some language changes the form of a name.
CONTEXTS = [
    *("MMMM", "D MMMM", "Do MMMM", "D. MMMM", "D, MMMM", "D [de] MMMM", "MMMM D", "MMMM D MMMM"),
    *("MMM", "D MMM", "D-MMM-YYYY", "dddd", "[в] dddd", "[У мінулую] dddd", "[Минулої] dddd"),
    *("dddd HH:mm", "[წინა] dddd", "ddd", "dd"),
]
SECONDS_KEY = {"ss": 0, "s": 400}
WEEKS = {"d": 7, "w": 400}


def answer(locale, question):
    operation, *arguments = question
    if operation == "format":
        value, pattern = arguments
        return mp.format(datetime.fromisoformat(value).replace(tzinfo=UTC), pattern, locale)
    if operation == "humanize":
        parts, suffix, thresholds = arguments
        delta = timedelta(**parts) if "seconds" in parts else relativedelta(**parts)
        return mp.humanize(delta, locale, suffix=suffix, thresholds=thresholds)
    value, now = map(datetime.fromisoformat, arguments[:2])
    if operation == "from":
        return mp.from_now(value, locale, now=now, suffix=arguments[2])
    return mp.calendar(value, locale, now=now)


def formats(values, pattern):
    return [("format", value.isoformat(), pattern) for value in values]


def durations(unit, numbers, thresholds=None):
    """Each number in all four states: with and without a suffix, ahead and ago."""
    return [
        ("humanize", {unit: sign * number}, suffix, thresholds)
        for number in numbers
        for suffix in (True, False)
        for sign in (1, -1)
    ]


def calendars(now, days, hours):
    today = now.replace(hour=0, minute=30)
    values = (today + timedelta(days=day, hours=hour) for day in days for hour in hours)
    return [("calendar", value.isoformat(), now.isoformat()) for value in values]


def survey():
    """The questions of a snapshot, by the label of their line."""
    spring = datetime(2026, 3, 5, 14, 30, 7, 89_000)
    months = [datetime(2024, month, month + 2, 2 * month - 1, 5) for month in range(1, 13)]
    week = [datetime(2024, 1, day) for day in range(1, 8)]
    lines = {macro: formats([spring, months[0]], macro) for macro in MACROS}
    lines["every token"] = [("format", spring.isoformat(), token) for token in TOKENS]
    for pattern in CONTEXTS:
        is_main = pattern in ("MMMM", "D MMMM", "MMM", "dddd", "ddd", "dd")
        values = months if "M" in pattern else week
        lines[pattern] = formats(values if is_main else values[2:5:2], pattern)
    lines["Do"] = formats([datetime(2024, 1, day) for day in range(1, 32)], "Do")
    days = (40, 60, 100, 101, 111, 113, 122, 170, 203, 366)
    lines["DDDo"] = formats([datetime(2023, 12, 31) + timedelta(day) for day in days], "DDDo")
    lines["week"] = formats([datetime(year, 1, 1) for year in range(2021, 2028)], "gggg wo e")
    lines["A a"] = formats([spring.replace(hour=hour, minute=45) for hour in range(24)], "A a")
    lines["seconds"] = durations("seconds", [5]) + durations("seconds", [1, 2, 21], SECONDS_KEY)
    for unit in ("minutes", "hours", "days"):
        lines[unit] = durations(unit, [1, 2, 5, 21])
    lines["weeks"] = durations("days", [7, 14], WEEKS)
    lines["months"] = durations("months", [1, 2, 5])
    lines["years"] = durations("years", [1, 2, 3, 5, 11, 22, 101])
    lines["calendar"] = calendars(spring, range(-7, 8), [14]) + calendars(
        spring, [0, -4], [0, 1, 11]
    )
    return lines
