"""`prefer`: placing a two-digit year, and the fields that a pattern lacks."""

from datetime import UTC, datetime

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)  # a Wednesday


@pytest.mark.parametrize(
    ("text", "pattern", "unasked", "past", "future", "nearest"),
    [
        ("22.04.55", "DD.MM.YY", "2055-04-22", "1955-04-22", "2055-04-22", "2055-04-22"),
        ("22.04.90", "DD.MM.YYYY", "1990-04-22", "1990-04-22", "2090-04-22", "1990-04-22"),
        ("22.04.70", "DD.MM.YY", "1970-04-22", "1970-04-22", "2070-04-22", "2070-04-22"),
        ("18.06.26", "DD.MM.YY", "2026-06-18", "1926-06-18", "2026-06-18", "2026-06-18"),
        ("17.06.26", "DD.MM.YY", "2026-06-17", "2026-06-17", "2026-06-17", "2026-06-17"),
        ("29.02.00", "DD.MM.YY", "2000-02-29", "2000-02-29", "2400-02-29", "2000-02-29"),
        ("24 Dec", "D MMM", "2026-12-24", "2025-12-24", "2026-12-24", "2025-12-24"),
        ("1 May", "D MMM", "2026-05-01", "2026-05-01", "2027-05-01", "2026-05-01"),
        ("29 Feb", "D MMM", None, "2024-02-29", "2028-02-29", "2028-02-29"),
        ("June", "MMMM", "2026-06-01", "2026-06-01", "2026-06-01", "2026-06-01"),
        ("31", "D", None, "2026-05-31", "2026-07-31", "2026-05-31"),
        ("Monday", "dddd", "2026-06-15", "2026-06-15", "2026-06-22", "2026-06-15"),
        ("Wednesday", "dddd", "2026-06-17", "2026-06-17", "2026-06-17", "2026-06-17"),
        ("23:00", "HH:mm", "2026-06-17T23", "2026-06-16T23", "2026-06-17T23", "2026-06-16T23"),
        ("09:00", "HH:mm", "2026-06-17T09", "2026-06-17T09", "2026-06-18T09", "2026-06-17T09"),
        ("1.1.2030", "D.M.YYYY", "2030-01-01", "2030-01-01", "2030-01-01", "2030-01-01"),
    ],
)
def test_each_preference(text, pattern, unasked, past, future, nearest):
    for prefer, expected in {
        None: unasked,
        "past": past,
        "future": future,
        "nearest": nearest,
    }.items():
        found = mp.try_parse(text, pattern, now=NOW, prefer=prefer)
        assert found == (expected and datetime.fromisoformat(expected)), prefer


def test_every_parsing_call_takes_it():
    options, expected = {"now": NOW, "prefer": "past"}, datetime(1955, 4, 22)
    pattern = mp.compile("DD.MM.YY")
    assert mp.parse("22.04.55", "DD.MM.YY", mode="strict", **options) == expected
    assert mp.parse("born 22.04.55", "DD.MM.YY", mode="lenient", **options) == expected
    assert mp.parse_details("22.04.55", ["LL", "DD.MM.YY"], **options).value == expected
    assert pattern.parse("22.04.55", **options) == expected
    assert pattern.parse_many(["22.04.55"], **options) == [expected]


def test_a_weekday_must_agree_with_the_year_that_was_preferred():
    assert mp.parse("Wed 24 Dec", "ddd D MMM", now=NOW, prefer="past") == datetime(2025, 12, 24)
    with pytest.raises(mp.ParseError) as caught:
        mp.parse("Wed 24 Dec", "ddd D MMM", now=NOW, prefer="future")
    assert caught.value.code == "conflict"


def test_now_is_seen_from_the_zone():
    now = datetime(2026, 6, 17, 23, tzinfo=UTC)  # 08:00 on the 18th in Tokyo
    found = mp.parse("09:00", "HH:mm", tz="Asia/Tokyo", now=now, prefer="past")
    assert found.isoformat() == "2026-06-17T09:00:00+09:00"


def test_an_unknown_preference_names_the_known_ones():
    with pytest.raises(ValueError, match="past, future, nearest"):
        mp.parse("09:00", "HH:mm", prefer="latest")


@pytest.mark.parametrize("this_year", [1955, 2026, 2051, 2099])
def test_two_digits_are_the_nearest_year_that_ends_in_them(this_year):
    now = datetime(this_year, 6, 17)
    for digits in range(100):
        choices = [datetime(century + digits, 3, 5) for century in range(1800, 2300, 100)]
        value = mp.parse(f"5 Mar {digits:02}", "D MMM YY", now=now, prefer="nearest")
        assert value == min(choices, key=lambda each: abs(each - now))
