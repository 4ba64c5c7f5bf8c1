"""Moment values against moment-timezone, around month ends and clock changes."""

from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp

pytestmark = [
    pytest.mark.oracle,
    pytest.mark.parametrize(
        "zone",
        [
            "America/New_York",
            "Europe/Berlin",
            "Australia/Lord_Howe",
            "America/Sao_Paulo",
            "Pacific/Apia",
        ],
    ),
]

UNITS = ["year", "quarter", "month", "week", "day", "hour", "minute", "second"]
MINUTE = 60_000
DAY = 1440 * MINUTE
CASES = 4000


@cache
def landmarks(zone):
    """The clock changes and some month ends of 2009 to 2020, in milliseconds."""
    hours = range(1_230_768_000, 1_609_459_200, 1800)
    offsets = [datetime.fromtimestamp(t, ZoneInfo(zone)).utcoffset() for t in hours]
    changes = [t for t, a, b in zip(hours[1:], offsets, offsets[1:], strict=False) if a != b]
    ends = [datetime(y, m, 1, tzinfo=UTC).timestamp() for y in (2011, 2016) for m in range(1, 13)]
    skipped_day = [t for t in changes if abs(t - 1_325_239_200) < 86_400] * 10
    return [int(t) * 1000 for t in changes + ends + skipped_day]


def near(rng, zone):
    days = rng.choice([0, 0, 0, 1, -1, 7, -7, -31, 31, -30, 365, -366, rng.randint(-3, 3)])
    minutes = rng.choice([15 * rng.randint(-10, 10), rng.randint(-1500, 1500)])
    return (
        rng.choice(landmarks(zone)) + days * DAY + minutes * MINUTE + rng.choice([0, 0, -1, 1234])
    )


def at(ms, zone, locale="en"):
    return mp.moment(
        datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=ms), locale=locale, tz=zone
    )


def stamp(value):
    return mp.format(value, "YYYY-MM-DDTHH:mm:ss.SSSZ", "en")


def compare(oracle, locale, cases):
    answers = oracle.ask(locale, [question for question, _ in cases])
    wrong = [
        (*case, theirs) for case, theirs in zip(cases, answers, strict=True) if case[1] != theirs
    ]
    assert wrong[:5] == []


def test_add_and_subtract(oracle, rng, zone):
    cases = []
    for _ in range(CASES):
        ms, method, unit = near(rng, zone), rng.choice(["add", "subtract"]), rng.choice(UNITS)
        amount = rng.choice([1, 1, 1, -1, 0, 0.5, 1.5, -2.5, 0.25, rng.randint(-40, 40)])
        ours = getattr(at(ms, zone), method)(amount, unit)
        cases.append((("move", ms, zone, method, amount, unit), stamp(ours)))
        parts = {"months": rng.randint(-2, 2), "days": rng.randint(-2, 2)}
        cases.append(
            (("move", ms, zone, method, parts), stamp(getattr(at(ms, zone), method)(**parts)))
        )
    compare(oracle, "en", cases)


@pytest.mark.parametrize("locale", ["en", "de", "ar"])
def test_start_end_and_week_numbers(oracle, rng, zone, locale):
    cases = []
    for _ in range(CASES):
        ms, unit = near(rng, zone), rng.choice([*UNITS, "isoWeek"])
        value = at(ms, zone, locale)
        cases.append((("move", ms, zone, "startOf", unit), stamp(value.start_of(unit))))
        cases.append((("move", ms, zone, "endOf", unit), stamp(value.end_of(unit))))
        if zone == "Pacific/Apia" and value.isoformat().startswith("2011-12-31"):
            continue  # Moment miscounts the day of the year after the skipped day.
        numbers = (value.week, value.week_year, value.iso_week, value.iso_week_year, value.quarter)
        ours = mp.format(value, " ".join(map(str, numbers)) + " Z z X")
        cases.append((("format_in", ms, zone, "w gggg W GGGG Q Z z X"), ours))
    compare(oracle, locale, cases)


def test_diff_and_comparisons(oracle, rng, zone):
    cases = []
    for _ in range(CASES):
        ms, unit = near(rng, zone), rng.choice(UNITS)
        other = rng.choice([near(rng, zone), ms + 15 * MINUTE * rng.randint(-100, 100)])
        a, b = at(ms, zone), at(other, zone)
        cases.append((("relate", ms, other, zone, "diff", unit), a.diff(b, unit)))
        exact = pytest.approx(a.diff(b, unit, exact=True), rel=1e-12, abs=1e-12)
        cases.append((("relate", ms, other, zone, "diff", unit, True), exact))
        cases.append((("from_in", ms, other, zone), a.from_now(now=b)))
        unit = rng.choice([unit, None])
        for theirs, ours in (
            ("isSame", a.is_same),
            ("isBefore", a.is_before),
            ("isAfter", a.is_after),
        ):
            cases.append((("relate", ms, other, zone, theirs, unit), ours(b, unit)))
        end, bounds = other + rng.randrange(2 * DAY), rng.choice(["()", "[]", "[)", "(]"])
        inside = a.is_between(b, at(end, zone), unit, bounds)
        cases.append((("between", ms, other, end, zone, unit, bounds), inside))
    compare(oracle, "en", cases)


def test_skipped_and_repeated_times(oracle, rng, zone):
    cases = []
    for _ in range(CASES):
        wall = at(near(rng, zone), zone).datetime.replace(tzinfo=None, microsecond=0, fold=0)
        text = (wall + timedelta(minutes=30 * rng.randint(0, 4))).isoformat()
        cases.append((("place", text, zone), stamp(mp.parse(text, tz=zone))))
    compare(oracle, "en", cases)


GETTERS = {
    "isDST": lambda value: value.is_dst,
    "isLeapYear": lambda value: value.is_leap_year,
    "weeksInYear": lambda value: value.weeks_in_year,
    "isoWeeksInYear": lambda value: value.iso_weeks_in_year,
    "isoWeekday": lambda value: value.isoweekday(),
    "day": lambda value: value.isoweekday() % 7,
    "utcOffset": lambda value: value.utcoffset() / timedelta(minutes=1),
    "zoneAbbr": lambda value: value.tzname(),
    "toJSON": lambda value: value.to_json(),
    "toISOString": lambda value: value.to_json(),
}


@pytest.mark.parametrize("locale", ["en", "de", "ar"])
def test_getters(oracle, rng, zone, locale):
    cases = []
    for _ in range(CASES // 16):
        ms = near(rng, zone)
        for name in (zone, rng.choice(["Europe/Dublin", "Africa/Casablanca", "Europe/Moscow"])):
            ours = [get(at(ms, name, locale)) for get in GETTERS.values()]
            cases.append((("getters", ms, name, list(GETTERS)), ours))
    compare(oracle, locale, cases)


@pytest.mark.parametrize("locale", ["en", "de", "ar"])
def test_setters(oracle, rng, zone, locale):
    setters = [
        ("quarter", "quarter", 4),
        ("week", "week", 52),
        ("isoWeek", "iso_week", 52),
        ("isoWeekday", "iso_weekday", 7),
        ("dayOfYear", "day_of_year", 365),
    ]
    cases = []
    for _ in range(CASES // 4):
        ms, (method, field, last) = near(rng, zone), rng.choice(setters)
        value, number = at(ms, zone, locale), rng.randint(1, last)
        if zone == "Pacific/Apia" and value.isoformat().startswith("2011-12-31"):
            continue  # Moment miscounts the day of the year after the skipped day.
        cases.append((("move", ms, zone, method, number), stamp(value.replace(**{field: number}))))
    compare(oracle, locale, cases)


def test_another_zone_with_the_same_clock(oracle, rng, zone):
    cases = []
    for _ in range(CASES // 4):
        ms, origin = near(rng, zone), rng.choice(["UTC", "Asia/Tokyo", "Europe/Paris", zone])
        ours = at(ms, origin).with_zone(zone, keep_clock=True)
        cases.append((("move", ms, origin, "tz", zone, True), stamp(ours)))
    compare(oracle, "en", cases)
