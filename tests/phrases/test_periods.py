"""A time has two ends. Today is Wednesday 17 June 2026, at 10:00."""

import json
import pickle
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp

from ..questions import ROOT

NOW = datetime(2026, 6, 17, 10)
BERLIN = ZoneInfo("Europe/Berlin")


def listed(*names):
    paths = [ROOT / "tests" / "cases" / f"{name}.jsonl" for name in names]
    rows = [json.loads(row) for path in paths for row in path.read_text("utf-8").splitlines()]
    return pytest.mark.parametrize("case", rows, ids=lambda case: case["text"][:40])


def options_of(case):
    options = case.get("options", {})
    return options | {"now": datetime.fromisoformat(options.get("now", NOW.isoformat()))}


def read(text, locale="en", **options):
    return mp.interpret(text, locale, **{"now": NOW} | options)


def ends(reading):
    texts = [each and each.isoformat(" ", "minutes") for each in (reading.start, reading.end)]
    return " .. ".join(text or "" for text in texts).replace(" 00:00", "").replace("2026-", "")


@listed("periods", "wordings")
def test_listed_period(case):
    try:
        reading = mp.interpret(case["text"], case["locale"], **options_of(case))
    except mp.ParseError:
        assert case["expected"] is None
    else:
        values = (reading.value, reading.start, reading.end)
        assert [each and each.isoformat() for each in values] == case["expected"]


@listed("finds")
def test_listed_find(case):
    found = mp.find_dates(case["text"], case["locale"], **options_of(case))
    allowed = [case["expected"]]
    if case.get("may_miss"):
        allowed += [[], [f"{each[:10]}T00:00:00" for each in case["expected"]]]
    assert [each.value.isoformat() for each in found] in allowed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1914", "1914-01-01 .. 1915-01-01"),
        ("Q3", "07-01 .. 10-01"),
        ("2 months ago", "04-01 .. 05-01"),
        ("2 weeks ago", "06-03 .. 06-04"),
        ("in 2 years", "2028-01-01 .. 2029-01-01"),
        ("1852–1911", "1852-01-01 .. 1912-01-01"),
        ("1947–54", "1947-01-01 .. 1955-01-01"),
        ("December 28 to January 2, 2024", "2023-12-28 .. 2024-01-03"),
        ("January 4 to 22, 1995", "1995-01-04 .. 1995-01-23"),
        ("from Monday to 5 July 2026", "06-15 .. 07-06"),
        ("Monday to Friday next week", "06-22 .. 06-27"),
        ("Monday 9am to Friday 5pm", "06-15 09:00 .. 06-19 17:00"),
        ("tomorrow 10:00–11:00 PM", "06-18 22:00 .. 06-18 23:00"),
        ("tomorrow from 8am until 6", "06-18 08:00 .. 06-18 18:00"),
        ("tonight from 7 to 7:30", "06-17 19:00 .. 06-17 19:30"),
        ("by 5pm", " .. 06-17 17:00"),
        ("after 5 July", "07-06 .. "),
        ("from May", "05-01 .. "),
        ("since Friday", "06-12 .. "),
        ("before the end of the year", " .. 2027-01-01"),
        ("within 2 days", "06-17 10:00 .. 06-19 10:00"),
        ("next 3 hours", "06-17 10:00 .. 06-17 13:00"),
        ("the rest of the month", "06-17 10:00 .. 07-01"),
        ("year to date", "01-01 .. 06-17 10:00"),
        ("last night", "06-16 18:00 .. 06-17 06:00"),
        ("tomorrow afternoon", "06-18 12:00 .. 06-18 18:00"),
        ("last weekend", "06-13 .. 06-15"),
        ("winter 2027", "2027-12-01 .. 2028-03-01"),
        ("the 19th century", "1800-01-01 .. 1900-01-01"),
        ("early July", "07-01 .. 07-11"),
        ("late February 2027", "2027-02-21 .. 2027-03-01"),
        ("early 2027", "2027-01-01 .. 2027-05-01"),
        ("mid 2027", "2027-05-01 .. 2027-09-01"),
        ("the first three days of July", "07-01 .. 07-04"),
        ("the week of 7 October", "10-04 .. 10-11"),
        ("the second last Monday in May", "05-18 .. 05-19"),
        ("two weeks from next Monday", "07-06 .. 07-07"),
        ("the Friday before Christmas 2026", "12-18 .. 12-19"),
        ("three days after Easter 2027", "2027-03-31 .. 2027-04-01"),
        ("Orthodox Easter 2027", "2027-05-02 .. 2027-05-03"),
        ("Chinese New Year 2027", "2027-02-06 .. 2027-02-07"),
        ("tonight at midnight", "06-18 .. 06-18"),
    ],
)
def test_ends(text, expected):
    assert ends(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("summer 2027", "en-au", "2027-12-01 .. 2028-03-01"),
        ("spring 2027", "en-nz", "2027-09-01 .. 2027-12-01"),
        ("this weekend", "en-il", "06-19 .. 06-21"),
        ("this weekend", "en-in", "06-21 .. 06-22"),
        ("Thanksgiving 2026", "en-ca", "10-12 .. 10-13"),
        ("Mother's Day 2026", "en-gb", "03-15 .. 03-16"),
        ("tomorrow at half 8 pm", "en-gb", "06-18 20:30 .. 06-18 20:30"),
    ],
)
def test_what_the_country_decides(text, locale, expected):
    assert ends(read(text, locale)) == expected


def test_a_named_day_that_the_country_lacks_is_refused():
    with pytest.raises(mp.ParseError):
        read("Thanksgiving", "en-gb")


@pytest.mark.parametrize(
    ("text", "prefer", "day"),
    [
        ("this Monday", "nearest", 15),
        ("this Monday", "future", 22),
        ("this Friday", "past", 12),
        ("this Sunday", "nearest", 21),
    ],
)
def test_this_weekday(text, prefer, day):
    assert read(text, prefer=prefer).value.day == day


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("next Friday", "en", ["2026-06-26T00:00:00"]),
        ("next Monday", "en", []),
        ("tomorrow 10:30", "en", ["2026-06-18T22:30:00"]),
        ("tomorrow 09:30", "en", []),
        ("demain 3:30", "fr", ["2026-06-18T15:30:00"]),
        ("tomorrow 3pm CET", "en", ["2026-06-18T15:00:00+02:00"]),
        ("1 December 3pm CET", "en", []),
    ],
)
def test_alternatives(text, locale, expected):
    others = read(text, locale, prefer="future").alternatives
    assert [each.value.isoformat() for each in others] == expected


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("tomorrow at 7", {"hours": (8, 20)}, "06-18 19:00"),
        ("tomorrow at 8", {"hours": (8, 20)}, "06-18 08:00"),
        ("tomorrow at 11", {"hours": (20, 6)}, "06-18 23:00"),
        ("at 9", {"prefer": "past"}, "06-17 09:00"),
        ("at 9", {"prefer": "future"}, "06-17 21:00"),
        ("at 11", {"prefer": "past"}, "06-16 23:00"),
    ],
)
def test_the_half_of_the_day(text, options, expected):
    assert f"{read(text, **options).value:%m-%d %H:%M}" == expected


@pytest.mark.parametrize("options", [{}, {"hours": (0, 24)}, {"prefer": "future"}])
def test_an_ambiguous_error_has_its_readings(options):
    with pytest.raises(mp.ParseError, match="which half of the day") as caught:
        read("tomorrow at 9", **options)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, [each.value.hour for each in error.alternatives]) == ("ambiguous", [9, 21])


@pytest.mark.parametrize(
    ("hours", "error"),
    [((8, 8), ValueError), ((8, 25), ValueError), (8, TypeError), ("8-20", TypeError)],
)
def test_bad_hours(hours, error):
    with pytest.raises(error, match="hours"):
        read("today", hours=hours)


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        ("in 3 working days", "out_of_range", "list of holidays"),
        ("the fifth Monday of July 2026", "out_of_range", "only 4"),
        ("5 July 2026 to 3 July 2026", "conflict", "does not follow"),
        ("every Monday", "incomplete", "parse_recurrence"),
        ("Monday and Friday", "unexpected", "find_dates"),
        ("1 " * 90, "incomplete|unexpected|too_long", ""),
    ],
)
def test_refusals(text, code, message):
    with pytest.raises(mp.ParseError, match=message or None) as caught:
        read(text)
    assert caught.value.code in code.split("|")


def test_periods_across_a_change_of_clocks():
    now = datetime(2026, 3, 29, 12, tzinfo=BERLIN)
    day, hours = read("today", now=now), read("the last 24 hours", now=now)
    assert day.end.timestamp() - day.start.timestamp() == timedelta(hours=23).total_seconds()
    assert hours.start.isoformat() == "2026-03-28T11:00:00+01:00"


def test_a_logs_stamp_is_past_unless_the_future_is_preferred():
    years = [read("Jul 26 14:42:00", prefer=each).value.year for each in ("nearest", "future")]
    assert years == [2025, 2026]


def test_find_periods_keeps_a_range_whole_and_takes_a_cued_year():
    text = "Closed March 3 to 7, and Friday 3-5pm, as in 2025."
    assert [(each.text, ends(each)) for each in mp.find_periods(text, now=NOW)] == [
        ("March 3 to 7", "03-03 .. 03-08"),
        ("Friday 3-5pm", "06-19 15:00 .. 06-19 17:00"),
        ("2025", "2025-01-01 .. 01-01"),
    ]
    assert [each.text for each in mp.find_dates(text, now=NOW)] == [
        "March 3",
        "7",
        "Friday 3",
        "5pm",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He was born on 28 December 1820 and baptised on 2 January.", "1821-01-02"),
        (
            "It sailed on 20 December 1820, the last ship in 1820, and sank on 4 January.",
            "1821-01-04",
        ),
        ("It opened on 3 November 1820, and was sold on 2 March of the same year.", "1820-03-02"),
        # After an aside, a date could go on from either time.
        ("It met on 9 May 1820, as it had on 1 March 1811. It rose on 2 July.", "1811-03-01"),
        ("It met on 9 May 1820. In eight years it would be gone.", "1820-05-09"),
        (
            "It began on 3 May 1944, went on in June 1944 and July 1944, and ended on 9 October.",
            "1944-10-09",
        ),
        ("1936\n\nThe siege was lifted on 27 September.", "1936-09-27"),
        ("The firm was founded on 5 May 1998. It will report on July 9.", "1998-05-05"),
        ("It opened in 1998, grew in 2004 and was sold in 2015. It shut yesterday.", "2026-06-16"),
        ("It fell on 3 May 1820. By the end of the year it was lost, on a Friday.", "1820-05-03"),
    ],
)
def test_the_last_date_of_a_story(text, expected):
    assert str(mp.find_periods(text, now=NOW)[-1].value.date()) == expected


@pytest.mark.parametrize(
    ("text", "prefer", "expected"),
    [
        ("two weeks after 10 June", "future", "2026-06-24"),
        ("two days after 10 June", "future", "2027-06-12"),
        ("two weeks before 20 June", "past", "2026-06-06"),
        ("two days before 20 June", "past", "2025-06-18"),
        ("a week from Monday", "future", "2026-06-29"),
    ],
)
def test_a_count_from_a_yearly_day_prefers_its_result(text, prefer, expected):
    assert str(read(text, prefer=prefer).value.date()) == expected


def test_a_storys_year_is_assumed():
    _, second = mp.find_dates("Born on 5 May 1820 and baptised on 9 May.", now=NOW)
    assert second.assumed == {"year"}


def test_a_long_paragraph_loses_no_date_where_it_is_cut():
    days = [NOW.date() + timedelta(count) for count in range(900)]
    text = " and then ".join(f"{day:%B} {day.day}, {day.year}" for day in days)
    assert [each.value.date() for each in mp.find_dates(text, now=NOW)] == days


def test_a_quarter_that_is_written_as_a_day_is_no_day():
    with pytest.raises(mp.ParseError) as caught:
        read("2026 1/4", "bal")
    assert caught.value.code == "ambiguous"


def test_two_bare_days_of_a_list_share_their_month():
    found = mp.find_dates("Are you free on the 23rd or the 24th?", now=NOW)
    assert [str(each.value.date()) for each in found] == ["2026-06-23", "2026-06-24"]
