"""The stamp of a chat or an inbox."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)  # a Wednesday


@pytest.mark.parametrize(
    ("value", "english", "french"),
    [
        (datetime(2026, 6, 17), "12:00 AM", "00:00"),
        (datetime(2026, 6, 17, 14, 30), "2:30 PM", "14:30"),
        (date(2026, 6, 17), "Today", "Aujourd’hui"),
        (datetime(2026, 6, 16, 23, 59), "Yesterday", "Hier"),
        (datetime(2026, 6, 18), "Tomorrow", "Demain"),
        (datetime(2026, 6, 15), "Monday", "Lundi"),
        (datetime(2026, 6, 11), "Thursday", "Jeudi"),
        (datetime(2026, 6, 10, 23, 59), "Jun 10", "10 juin"),
        (datetime(2026, 6, 19), "Jun 19", "19 juin"),
        (datetime(2026, 1, 1), "Jan 1", "1 janv."),
        (datetime(2025, 12, 31), "Dec 31, 2025", "31 déc. 2025"),
        (datetime(2027, 1, 1), "Jan 1, 2027", "1 janv. 2027"),
    ],
)
def test_each_distance(value, english, french):
    assert [mp.format_recent(value, tag, now=NOW) for tag in ("en", "fr")] == [english, french]


def test_a_weekday_outranks_the_year():
    assert mp.format_recent(date(2025, 12, 30), now=datetime(2026, 1, 2)) == "Tuesday"


def test_the_year_is_the_calendars():
    """The Persian year 1405 began on 21 March."""
    texts = [mp.format_recent(date(2026, 3, d), "en-u-ca-persian", now=NOW) for d in (20, 21)]
    assert "1404" in texts[0] and texts[1] == "Farvardin 1"


def test_days_are_counted_in_the_zone_across_a_change_of_clocks():
    # In Berlin, 25 October has 25 hours. These are its first and last quarters of an hour.
    value, now = (
        datetime(2026, 10, 24, 22, 15, tzinfo=UTC),
        datetime(2026, 10, 25, 22, 45, tzinfo=UTC),
    )
    assert mp.format_recent(value, "de", now=now, tz="Europe/Berlin") == "00:15"
    assert mp.format_recent(value, "de", now=now) == "Gestern"
    in_berlin = mp.moment(value, locale="de", tz="Europe/Berlin")
    with time_machine.travel(now.astimezone(ZoneInfo("Asia/Tokyo"))):
        assert mp.format_recent(in_berlin) == "00:15"
