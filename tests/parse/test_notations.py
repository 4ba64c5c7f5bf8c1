"""Reading by strftime and CLDR patterns, against the standard library and Babel."""

import random
from datetime import UTC, datetime, timedelta, timezone

import pytest
from babel.dates import format_datetime

import momentpy as mp

STRFTIME = [
    "%Y-%m-%d %H:%M:%S.%f",
    "%d/%m/%y %I:%M %p",
    "%A, %d %B %Y",
    "%a %b %d %H:%M:%S %Y",
    "%Y%m%d%H%M%S",
    "%Y-%j",
    "%G-W%V-%u",
    "%Y %U %w",
    "%Y %W %a",
    "%Y-%m-%dT%H:%M:%S%z",
    "%d %b %Y, 100%%",
]
CLDR = [
    "y-MM-dd'T'HH:mm:ss.SSSXXX",
    "EEEE, d MMMM y 'at' h:mm:ss a",
    "EEE d LLL yy, K:mm a",
    "d.M.y G kk:mm",
    "y D",
    "yyyyMMdd HHmm Z",
    "d MMM y H 'o''clock' m",
]


def values(count=40):
    rng = random.Random(12)
    for _ in range(count):
        zone = timezone(timedelta(minutes=rng.choice([0, 60, -210, 345])))
        yield datetime(1970, 1, 1, tzinfo=zone) + timedelta(seconds=rng.uniform(0, 3e9))


@pytest.mark.parametrize("mode", ["strict", "smart", "lenient"])
@pytest.mark.parametrize("pattern", STRFTIME)
def test_strftime_patterns_read_as_strptime_does(pattern, mode):
    for value in values():
        text = value.strftime(pattern)
        found = mp.parse(text, mp.StrftimePattern(pattern), "en", mode=mode)
        assert found.isoformat() == datetime.strptime(text, pattern).isoformat()


@pytest.mark.parametrize(
    ("text", "pattern", "locale", "expected"),
    [
        ("5. März 2026", "%-d. %B %Y", "de", "2026-03-05T00:00:00"),
        ("5 marca 2026", "%d %B %Y", "pl", "2026-03-05T00:00:00"),
        (" 5.03.2026", "%e.%m.%Y", "de", "2026-03-05T00:00:00"),
        ("2026-03-05 14:30:07", "%F %T", "en", "2026-03-05T14:30:07"),
        ("2026-03-05 14:30+05:30", "%F %R%:z", "en", "2026-03-05T14:30:00+05:30"),
        ("05.03.2026 14:30:07", "%x %X", "de", "2026-03-05T14:30:07"),
        ("86400", "%s", "en", "1970-01-02T00:00:00+00:00"),
        ("2026-03-05 14:30 CET", "%F %R %Z", "en", "2026-03-05T14:30:00+01:00"),
        ("٥/٣/٢٠٢٦", "%d/%m/%Y", "ar", "2026-03-05T00:00:00"),
    ],
)
def test_what_strptime_lacks(text, pattern, locale, expected):
    assert mp.parse(text, mp.StrftimePattern(pattern), locale).isoformat() == expected


@pytest.mark.parametrize("mode", ["strict", "smart"])
@pytest.mark.parametrize("locale", ["en", "de", "pl", "fi", "ja"])
@pytest.mark.parametrize("pattern", CLDR)
def test_cldr_patterns_read_what_babel_writes(pattern, locale, mode):
    for value in values(8):
        text = format_datetime(value, pattern, locale=locale)
        found = mp.parse(text, mp.CldrPattern(pattern), locale, mode=mode)
        assert found.date() == value.date()
        assert format_datetime(found, pattern, locale=locale) == text


def test_a_skeleton_reads_the_locales_order():
    assert mp.parse("3/5/2026", mp.Skeleton("yMd"), "en") == datetime(2026, 3, 5)
    assert mp.parse("3/5/2026", mp.Skeleton("yMd"), "en-gb") == datetime(2026, 5, 3)
    assert mp.parse("2026年3月", mp.Skeleton("yMMMM"), "ja") == datetime(2026, 3, 1)


def test_a_flexible_day_period_places_the_hour():
    pattern, now = mp.CldrPattern("h:mm B"), datetime(2026, 3, 5, tzinfo=UTC)
    assert mp.parse("3:08 in the afternoon", pattern, now=now).hour == 15
    assert mp.parse("11:30 nachts", pattern, "de", now=now).hour == 23


def test_an_error_keeps_the_pattern_and_names_the_directive():
    pattern = mp.StrftimePattern("%d.%m.%Y")
    with pytest.raises(mp.ParseError, match=r'"%d\.%m\.%Y".*%Y') as caught:
        mp.parse("5.3.", pattern)
    assert caught.value.pattern == pattern


@pytest.mark.parametrize(
    ("tag", "text", "hour"),
    [
        ("ja", "夜 1", 1),
        ("ja", "夜 9", 21),
        ("en", "in the evening 5", 17),
        ("ja", "夜 12", 0),
    ],
)
def test_a_night_that_ends_before_midnight_is_no_word_for_the_afternoon(tag, text, hour):
    value = mp.parse(f"2026-03-05 {text}", mp.CldrPattern("y-MM-dd B h"), tag)
    assert value.hour == hour
