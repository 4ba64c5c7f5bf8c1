"""Formatting, relative time and calendar text against Moment, in every locale."""

from datetime import datetime, timedelta

import pytest

from tools import snapshots

from ..differences import disagreements
from ..questions import (
    BUNDLED,
    CONTEXTS,
    MACROS,
    SECONDS_KEY,
    TOKENS,
    WEEKS,
    calendars,
    durations,
    formats,
)

# Some of the random patterns look like another notation's.
pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::momentpy.PatternWarning")]
every_locale = pytest.mark.parametrize("locale", BUNDLED)

GLUE = [
    " ",
    " ",
    " ",
    "",
    "",
    "-",
    ".",
    ". ",
    ", ",
    "/",
    "[",
    "]",
    "\\",
    "[of]",
    " [at 5] ",
    "|",
    "T",
]
GLUE += ["\t", "'", '"', "{}", "%s", "[]", "[в]", "[ У ]", "[LT]", "o", "g", "年", "😀"]


@pytest.fixture
def check(oracle, excused):
    def compare(locale, questions):
        assert disagreements(locale, questions, oracle.ask(locale, questions), excused)[:5] == []

    return compare


def instant(rng, first=1, last=9999):
    start = datetime(rng.choice([rng.randint(first, last), rng.randint(1860, 2100)]), 1, 1)
    return start + timedelta(milliseconds=rng.randrange(365 * 86_400_000))


def test_every_locale_of_moment_is_bundled(oracle):
    (files,) = oracle.ask("en", [("locales",)])
    assert sorted(["en", *(file.removesuffix(".js") for file in files)]) == BUNDLED


@every_locale
def test_snapshot_is_current(oracle, locale):
    assert snapshots.path(locale).read_text(encoding="utf-8") == snapshots.render(oracle, locale)


@every_locale
def test_every_token(check, rng, locale):
    values = [instant(rng) for _ in range(12)] + [datetime.min, datetime(9999, 12, 31, 23, 59)]
    check(locale, [q for token in TOKENS + MACROS for q in formats(values, token)])


@every_locale
def test_random_patterns(check, rng, locale):
    parts = TOKENS + MACROS + CONTEXTS + ["D", "Do", "MMM", "MMMM", "dddd"] * 8
    questions = []
    for _ in range(400):
        pattern = "".join(rng.choice(parts) + rng.choice(GLUE) for _ in range(rng.randint(1, 6)))
        questions += formats([instant(rng)], pattern)
    check(locale, questions)


@every_locale
def test_every_day_of_a_leap_year(check, locale):
    days = [datetime(2024, 1, 1) + timedelta(day) for day in range(366)]
    patterns = ["LLLL", "llll", "MMMM MMM dddd ddd dd", "Do DDDo Mo Qo do Wo e", "wo gggg"]
    check(locale, [q for pattern in patterns for q in formats(days, pattern)])


@every_locale
def test_every_minute(check, locale):
    minutes = [datetime(2024, 1, 1) + timedelta(minutes=minute) for minute in range(1440)]
    check(locale, formats(minutes, "A|a"))


def test_days_around_each_era(check):
    starts = ["1873-01-01", "1912-07-30", "1926-12-25", "1989-01-08", "2019-05-01"]
    days = [datetime.fromisoformat(day) + timedelta(n) for day in starts for n in (-1, 0, 1, 366)]
    check("ja", formats(days, "N NNNN NNNNN y yo"))


@every_locale
def test_relative_time(check, rng, locale):
    questions = durations("seconds", range(100)) + durations("minutes", range(1, 95))
    questions += durations("hours", range(1, 40)) + durations("days", range(1, 60))
    questions += durations("months", range(1, 20))
    questions += durations("years", [*range(1, 126), 200, 400, 411, 999, 1000, 1021, 4000])
    questions += durations("seconds", range(1, 125), SECONDS_KEY)
    questions += durations("days", range(5, 800, 7), WEEKS)
    for unit, key in (("minutes", "m"), ("hours", "h"), ("days", "d"), ("months", "M")):
        questions += durations(unit, range(20, 125), {key: 200})
    for _ in range(400):
        now = instant(rng, 200, 9000)
        value = now + timedelta(seconds=rng.choice([1, -1]) * round(10 ** rng.uniform(0, 9.5)))
        questions.append(("from", value.isoformat(), now.isoformat(), rng.random() < 0.7))
    check(locale, questions)


def test_relative_time_at_month_ends(check):
    nows = [
        datetime(2024, month, 1, 12) - timedelta(day) for month in range(1, 13) for day in (1, 3)
    ]
    gaps = [timedelta(hours=hours) for hours in range(-12 * 1200, 12 * 1200, 12)]
    check(
        "en",
        [("from", (n + g).isoformat(), n.isoformat(), True) for n in nows for g in gaps],
    )


@every_locale
def test_calendar(check, locale):
    nows = [datetime(2024, 12, 26, 15) + timedelta(day) for day in range(7)]
    check(locale, [q for now in nows for q in calendars(now, range(-8, 9), range(24))])
