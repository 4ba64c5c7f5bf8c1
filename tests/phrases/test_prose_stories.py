"""What the dates before it say of a date's year. Today is Wednesday 17 June 2026, at 10:00."""

from datetime import date, timedelta

import pytest

import momentpy as mp

from ..prose_cases import NOW
from .test_prose_guards import assert_finds


def story(*days):
    return " ".join(f"Xq on {day.day} {day:%B %Y}." for day in days)


def last_find(text):
    return mp.find_periods(text, now=NOW)[-1]


TOLD = story(date(1980, 3, 1), date(1980, 4, 1))


@pytest.mark.parametrize(
    ("before", "last", "kept", "lost"),
    [
        pytest.param("", date(1980, 5, 15), (-10, 1, 35), (-11, 36), id="one date"),
        pytest.param("", date(1980, 12, 20), (35,), (36,), id="one date in December"),
        pytest.param("", date(1981, 1, 3), (-10,), (-11,), id="one date in January"),
        pytest.param(TOLD, date(1980, 4, 20), (-70, 1, 240), (-71, 241), id="a story"),
        pytest.param(TOLD, date(1980, 12, 20), (12, 100), (101,), id="into the next year"),
        pytest.param(TOLD, date(1981, 1, 10), (-11, -50), (-51,), id="into the year before"),
        pytest.param(TOLD, date(1990, 5, 15), (-10, 35), (-11, 36), id="after a leap"),
    ],
)
def test_a_date_continues_a_story_only_within_its_reach(before, last, kept, lost):
    for days in (*kept, *lost):
        day = last + timedelta(days)
        find = last_find(f"{before} {story(last)} Xq on {day.day} {day:%B}.")
        assert find.value.date() == (day if days in kept else last), days


def last(text, locale):
    return [str(last_find(text).value.date())]


def test_when_a_text_is_a_story():
    told = story(date(2000, 3, 1), date(2000, 4, 1), date(2000, 5, 1))
    assert_finds(
        {
            f"{story(date(2025, 6, 1))} Xq on 9 June.": "2026-06-09",
            f"{story(date(2025, 5, 1))} Xq on 9 May.": "2025-05-09",
            f"{story(date(2027, 7, 1))} Xq on 9 July.": "2026-07-09",
            f"{story(date(2027, 8, 1))} Xq on 9 August.": "2027-08-09",
            f"{story(date(2000, 5, 1), date(2026, 5, 1))} Xq on 9 May.": "2026-05-09",
            "Xq in the 1990s. Xq on 9 May.": "2026-05-09",
            "Xq in 1900. Xq on 9 May.": "1900-05-09",
            "Xq in 1900. Xq on 30 December.": "1900-12-30",
            "Xq in 1940. Xq on 9 May.": "1940-01-01",
            "Xq yesterday. Xq in 1900. Xq on 9 May.": "1900-01-01",
            "2024\n\nXq on 9 May.": "2024-05-09",
            "2025\n\nXq on 9 May.": "2026-05-09",
            "1000\n\nXq on 9 May.": "1000-05-09",
            "999\n\nXq on 9 May.": "2026-05-09",
            "1936 xq\n\nXq on 9 May.": "2026-05-09",
            f"{told}\n\nXq, 2010, xq.": "2010-01-01",
            f"{told}\n\nXq, 2011, xq.": "2000-05-01",
            f"{told} Xq on Friday.": "2000-05-01",
            f"{told} Xq by the end of the year.": "2000-05-01",
            f"{told} Xq next year.": "2027-01-01",
            f"{told} Xq tomorrow.": "2026-06-18",
            f"{story(date(2000, 4, 1), date(2000, 5, 1))} Xq on Friday.": "2026-06-19",
            f"{story(date(1990, 4, 1), date(1990, 5, 1))} Xq on Friday.": "1990-05-01",
            f"{story(date(1990, 5, 1))} Xq on Friday.": "2026-06-19",
        },
        last,
    )


def test_how_old_and_how_many_the_dates_of_a_story_are():
    told = story(date(2000, 3, 1), date(2000, 4, 1), date(2000, 5, 1))
    assert_finds(
        {
            # Within 400 days of now, a date is news.
            f"{story(date(2025, 5, 13))} Xq on 20 May.": "2026-05-20",
            f"{story(date(2025, 5, 12))} Xq on 20 May.": "2025-05-20",
            "Xq on 22 July 2027 at 10:00. Xq on 25 July.": "2026-07-25",
            "Xq on 22 July 2027 at 10:01. Xq on 25 July.": "2027-07-25",
            # One date makes a story beyond living memory, and two after a generation.
            f"{story(date(1936, 5, 1))} Xq on 9 October.": "1936-10-09",
            f"{story(date(1936, 8, 1))} Xq on 9 December.": "1936-08-01",
            f"{story(date(1996, 4, 1), date(1996, 5, 1))} Xq on Friday.": "1996-05-01",
            f"{story(date(1996, 7, 1), date(1996, 8, 1))} Xq on Friday.": "2026-06-19",
            # Each date near now takes three more to outweigh.
            f"{told} Xq on 9 October.": "2000-10-09",
            f"Xq today. {told} Xq on 9 October.": "2000-05-01",
            f"Xq today. {told} {told} Xq on 9 October.": "2000-10-09",
            f"{told} {told} {story(date(2026, 5, 1))} Xq on 9 May.": "2026-05-01",
            f"{told} {told} {story(date(2026, 5, 1))} Xq on Friday.": "2026-06-19",
            f"{told}\n\nXq, 1990, xq.": "1990-01-01",
            f"{told}\n\nXq, 1989, xq.": "2000-05-01",
            f"{told}\n\nXq, '01, xq.": "2000-05-01",
            f"{told}\n\nXq, 2001-03, xq.": "2000-05-01",
            f"{told} Xq by the end of the year 2001.": "2001-12-31",
            f"{told} Xq on the first day of 2001.": "2001-01-01",
            "2024\n\nXq on 2 January.": "2024-01-02",
            "2024\n\nXq on 30 December.": "2024-12-30",
            "2023\n\nXq on 29 February. Xq in 1900.": "1900-01-01",
            "Xq in 1900. Xq in 1903. Xq on 29 February.": "1903-01-01",
            "Xq in 1900. Xq from 1901 to 1902. Xq on 9 May.": "1902-05-09",
        },
        last,
    )


def test_a_story_goes_on_after_an_aside():
    told = story(date(1980, 3, 1), date(1980, 4, 1), date(1980, 5, 1))
    aside = f"{told} {story(date(1970, 5, 1))}"
    assert_finds(
        {
            f"{aside} Xq on 9 September.": "1970-05-01",
            f"{aside} {story(date(1980, 6, 1))} Xq on 9 September.": "1980-09-09",
            f"{aside} {story(date(1970, 6, 1))} Xq on 9 September.": "1970-09-09",
            f"{aside} {story(date(1960, 6, 1))} Xq on 9 September.": "1960-06-01",
            f"{aside} Xq in 1971. Xq on 9 September.": "1971-01-01",
            f"{aside} Xq in 1981. Xq on 9 September.": "1981-09-09",
            f"{told} {story(date(1980, 1, 5))} Xq on 9 July.": "1980-07-09",
            f"{told} {story(date(1983, 5, 1))} Xq on 9 September.": "1983-09-09",
            f"{told} {story(date(1983, 5, 2))} Xq on 9 September.": "1983-05-02",
            # A year says less than a day of it did.
            f"{told} Xq in 1980. Xq on 9 January.": "1980-01-01",
            f"{story(date(1980, 1, 1))} Xq in 1980. Xq on 30 December.": "1979-12-30",
            f"{story(date(1980, 12, 31))} Xq in 1980. Xq on 2 January.": "1981-01-02",
            # After a date that could not be placed, only a year finds the thread again.
            f"{told} Xq on 9 January. Xq on 9 September.": "1980-05-01",
            f"{told} Xq on 9 January. Xq in 1980. Xq on 9 January.": "1980-01-09",
            f"{told} Xq on 9 January. Xq on 9 September of that year.": "1980-05-01",
            f"{told} Xq on 9 January of that year.": "1980-01-09",
            "Xq on 9 May. Xq on 9 January of that year.": "2026-05-09",
            f"{story(date(1980, 12, 31))} Xq on 9 January of that year.": "1980-01-09",
            f"{told} Xq on 9 October. Xq on 9 January.": "1981-01-09",
        },
        last,
    )


def test_later_counts_from_now_only_if_no_other_day_was_named():
    assert_finds(
        {
            "Xq 2 days later.": "2 days later",
            "Xq today; xq 2 days later.": "today|2 days later",
            "Xq right now; xq 2 days later.": "right now|2 days later",
            "Xq yesterday; xq 2 days later.": "yesterday",
        }
    )
