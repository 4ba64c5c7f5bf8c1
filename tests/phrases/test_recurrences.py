"""`parse_recurrence`. Today is Wednesday 17 June 2026, at 10:00."""

from datetime import UTC, datetime
from itertools import islice

import pytest
import pytz
from dateutil.rrule import rrule, rrulestr

import momentpy as mp

from .test_periods import NOW, listed, options_of


def first(text, count=3, **options):
    rule = mp.parse_recurrence(text, **{"now": NOW} | options)
    texts = (each.isoformat(" ", "minutes") for each in islice(rule, count))
    return ", ".join(texts).replace(" 00:00", "").replace("2026-", "")


@listed("recurrences")
def test_listed(case):
    try:
        rule = mp.parse_recurrence(case["text"], case["locale"], **options_of(case))
    except mp.ParseError:
        assert case["expected"] is None
    else:
        assert isinstance(rule, rrule)
        assert [each.isoformat() for each in islice(rule, 3)] == case["expected"]
        assert [*islice(rrulestr(str(rule)), 3)] == [*islice(rule, 3)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("every Wednesday", "06-24, 07-01, 07-08"),
        ("every Wednesday at 10am", "06-24 10:00, 07-01 10:00, 07-08 10:00"),
        ("every Wednesday at 11am", "06-17 11:00, 06-24 11:00, 07-01 11:00"),
        ("every weekend", "06-20, 06-21, 06-27"),
        ("every Monday and Thursday at 9am and 5pm", "06-18 09:00, 06-18 17:00, 06-22 09:00"),
        ("every Friday to Monday", "06-19, 06-20, 06-21"),
        ("every 15 minutes", "06-17 10:15, 06-17 10:30, 06-17 10:45"),
        ("every third day", "06-18, 06-21, 06-24"),
        ("quarterly", "09-17, 12-17, 2027-03-17"),
        ("the 31st of every month", "07-31, 08-31, 10-31"),
        ("the last day of every month", "06-30, 07-31, 08-31"),
        ("every first Monday of the month", "07-06, 08-03, 09-07"),
        ("every February 29", "2028-02-29, 2032-02-29, 2036-02-29"),
        ("every Thanksgiving", "11-26, 2027-11-25, 2028-11-23"),
        ("every evening at 8", "06-17 20:00, 06-18 20:00, 06-19 20:00"),
        ("daily at 8:30am, 2 times", "06-18 08:30, 06-19 08:30"),
        ("every day from July 1 until July 2", "07-01, 07-02"),
        ("every day at 5pm until tomorrow", "06-17 17:00, 06-18 17:00"),
        ("every day at 5pm before Friday", "06-17 17:00, 06-18 17:00"),
        ("every Monday for 2 weeks", "06-22, 06-29"),
        ("every 1.5 hours", "06-17 11:30, 06-17 13:00, 06-17 14:30"),
        ("every half minute, 2 times", "06-17 10:00, 06-17 10:01"),
        ("every second week", "07-01, 07-15, 07-29"),
        ("every fortnight on Friday", "06-19, 07-03, 07-17"),
        ("every last Friday at 5pm", "06-26 17:00, 07-31 17:00, 08-28 17:00"),
        ("every year on July 4", "07-04, 2027-07-04, 2028-07-04"),
        ("every day from July 1 to July 2", "07-01, 07-02"),
        ("every day for 2 days starting July 1", "07-01, 07-02"),
        ("every hour until tomorrow", "06-17 11:00, 06-17 12:00, 06-17 13:00"),
        ("every day at 5pm until tomorrow at 5pm", "06-17 17:00, 06-18 17:00"),
        ("every day until tomorrow", "06-18"),
        ("every day at 9am JST", "06-18 09:00+09:00, 06-19 09:00+09:00, 06-20 09:00+09:00"),
        ("every 10000 days, 1 times", "06-18"),
        ("every 1 day", "06-18, 06-19, 06-20"),
        ("every other fortnight", "07-15, 08-12, 09-09"),
        ("every second fortnight", "07-15, 08-12, 09-09"),
        ("every third Friday", "06-19, 07-10, 07-31"),
        ("every 12 hours on Friday", "06-19, 06-19 12:00, 06-26"),
        ("every day on Friday", "06-19, 06-26, 07-03"),
        ("nightly", "06-17 18:00, 06-18 18:00, 06-19 18:00"),
        ("every Monday at 9am and Friday at 9am", "06-19 09:00, 06-22 09:00, 06-26 09:00"),
        ("every year on the 28th day of February", "2027-02-28, 2028-02-28, 2029-02-28"),
        ("the 31st day of every month", "07-31, 08-31, 10-31"),
        ("every day from today", "06-18, 06-19, 06-20"),
        ("every 2 hours from today at 10am", "06-17 12:00, 06-17 14:00, 06-17 16:00"),
        ("every 2 days at 5pm", "06-17 17:00, 06-19 17:00, 06-21 17:00"),
        ("every day for the next 3 days", "06-18, 06-19, 06-20"),
        ("every day at 5pm until today at 5pm", "06-17 17:00"),
        ("every 12 hours from May 17, 2026 at 10am, 1 times", "06-17 22:00"),
        ("every other Monday starting June 1, 2026", "06-29, 07-13, 07-27"),
    ],
)
def test_occurrences(text, expected):
    assert first(text) == expected


@pytest.mark.parametrize("tz", ["Europe/Berlin", pytz.timezone("Europe/Berlin")])
def test_the_wall_clock_is_kept_across_a_change_of_clocks(tz):
    now = datetime(2026, 10, 23, 22, tzinfo=UTC)
    expected = "10-24 09:00+02:00, 10-25 09:00+01:00"
    assert first("every day at 9am until October 25", now=now, tz=tz) == expected


def test_a_rule_is_in_the_zone_of_now_and_starts_on_a_whole_second():
    now = datetime(2026, 6, 17, 10, 0, 0, 250_000, UTC)
    assert mp.parse_recurrence("every second", now=now)[0] == now.replace(second=1, microsecond=0)


def test_a_recurrence_is_text():
    with pytest.raises(TypeError, match="bytes"):
        mp.parse_recurrence(b"daily")


def test_hours_say_which_half_of_the_day():
    assert first("every day at 7", 1, hours=(8, 20)) == "06-17 19:00"


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        ("every February 30", "out_of_range", "never has a day 30"),
        ("every sixth Monday of the month", "out_of_range", "at most five"),
        ("every day at 7", "ambiguous", "which half"),
        ("biweekly", "ambiguous", "which days"),
        ("twice a week", "ambiguous", "which days"),
        ("every Monday until June 1, 2026", "conflict", "before its first"),
        ("every day at 9am and 5:30pm", "unexpected", "no one rule"),
        ("every Easter", "unexpected", "no one rule"),
        ("every 10001 days", "out_of_range", "10,000 units"),
        ("every April 31", "out_of_range", "never has a day 31"),
        ("every hour from January 1, 2026", "out_of_range", "at most a month ago"),
        ("every hour at 5pm", "unexpected", "no one rule"),
        ("every Monday at 9am and Friday at 5pm", "incomplete", "recurrence"),
        ("every March 5 and July 4", "unexpected", "no one rule"),
        ("every 12 hours from May 17, 2026 at 9am", "out_of_range", "at most a month ago"),
        ("every 5 ms", "out_of_range", "from a second"),
        ("every day for 9000 years", "out_of_range", "9999"),
        ("the 32nd day of every month", "unexpected", "no one rule"),
        ("every Friday night at 12", "ambiguous", "on the next day"),
        ("every Friday night at 1am", "ambiguous", "on the next day"),
        *(
            (text, "unexpected", "recurrence")
            for text in (
                *("every 0 days", "every 1.5 days", "every month on Friday", "every day 0 times"),
                *("every day until Friday 3 times", "every day for 2 weeks until Friday"),
                *("every day 3 times 4 times", "every day 3 times for 2 weeks"),
                "every first day",
                "every day on the 5th",
                *("every day from July 1 from July 2 to July 5", "every 2 days 3 hours"),
                *("every day 3 times from July 2 to July 5", "every day for the last 3 days"),
                *("every day from July 1, 2 days starting July 3", "every day tomorrow"),
                "every 0.5 seconds",
                *("every day at 9am at 5pm", "every day from July 1 from July 2"),
            )
        ),
        *(
            (text, "incomplete", "only part of a recurrence")
            for text in ("every 2027", "every March", "every March 5, 2027", "every since Monday")
        ),
        ("tomorrow", "unexpected", "does not repeat"),
        ("every blue moon", "unknown_word", '"blue"'),
    ],
)
def test_refusals(text, code, message):
    with pytest.raises(mp.ParseError, match=message) as caught:
        first(text)
    assert caught.value.code == code
